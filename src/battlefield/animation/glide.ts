import type { Camera } from '../camera';
import type { Box } from '../geometry';
import { easeInOut, type Motion } from './timeline';

/** The camera's way to bring a box into view, unless it is there already. */
export function glideTo(camera: Camera, box: Box): Motion | undefined {
  const needed = camera.panTo(box);
  if (Math.hypot(needed.x, needed.y) < 1) return undefined;
  let done = 0;
  const play = (share: number): void => {
    // Measured afresh each frame, so two glides at once do not overshoot.
    const { x, y } = camera.panTo(box);
    const part = done < 1 ? (easeInOut(share) - done) / (1 - done) : 0;
    camera.pan({ x: x * part, y: y * part });
    done = easeInOut(share);
  };
  return { duration: 320, play };
}
