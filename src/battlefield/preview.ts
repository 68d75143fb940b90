import type { Scene } from './ground/plan';
import { Layout } from './geometry';
import { paintScene } from './picture';

/** Fills a canvas, at its current size, with a painted picture of the whole map and its pieces. */
export function paintPreview(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
  return paintScene(canvas, scene, new Layout(scene.map.grid), false);
}
