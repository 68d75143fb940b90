import type { Grid } from '../hex/grid';
import type { Scene } from './ground/plan';
import { grown, Layout, type Box } from './geometry';
import { MARGIN, paintScene } from './picture';

/** Fills a canvas, at its current size, with a painted picture of the whole map and its pieces. */
export function paintPreview(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
  return paintScene(canvas, scene, new Layout(scene.map.grid), false);
}

/** What a preview of this shape shows, in the battlefield's own units, for drawing over it. */
export function previewBox(grid: Grid): Box {
  return grown(new Layout(grid).bounds, MARGIN);
}
