import type { Container } from 'pixi.js';
import type { Look } from '../../engine/view/look';
import type { Stamp } from '../art/pen';
import type { Camera } from '../camera';
import { Decal, type Press } from '../decals';
import type { Tokens } from '../tokens';
import type { Timeline } from './timeline';

/** What events are acted out with. */
export interface Theatre {
  look: Look;
  camera: Camera;
  press: Press;
  tokens: Tokens;
  timeline: Timeline;
  /** Missiles, dice and smoke, above the pieces. */
  effects: Container;
}

/** Shows a stamp for a while, after a delay, without holding up the story. */
export function effect(
  { effects, press, timeline }: Theatre,
  stamp: Stamp,
  { delay = 0, duration }: { delay?: number; duration: number },
  play: (decal: Decal, share: number) => void,
): void {
  const decal = effects.addChild(new Decal(press, stamp));
  timeline.flourish({
    duration: delay + duration,
    play(share) {
      const own = (share * (delay + duration) - delay) / duration;
      decal.visible = own >= 0;
      if (own >= 0) play(decal, Math.min(1, own));
    },
    end: () => decal.destroy(),
  });
}

/** How much to enlarge what must be read, so that it is legible however far out the camera is. */
export function legible({ camera }: Theatre): number {
  return Math.max(1, Math.round((0.7 / camera.zoom) * 4) / 4);
}
