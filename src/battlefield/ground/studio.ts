import { newPen } from '../art/pen';
import { Sheet, type Patch } from '../themes/kit/sheet';
import type { Theme } from '../themes/theme';
import type { Plan } from './plan';

export type PaintPatch = (plan: Plan, patch: Patch) => Promise<ImageBitmap>;

/** The battlefield knows no game, so it is handed the themes, and workers that can paint in them. */
export interface Themes {
  load(name: string): Promise<Theme>;
  worker(): { ask(job: (paint: PaintPatch) => Promise<ImageBitmap>): Promise<ImageBitmap>; stop(): void };
}

export type Painting = ImageBitmap | HTMLCanvasElement;

/** Without a worker, the page paints squares of this many pixels and pauses after each. */
const SLICE = 130;

/** How many patches are worth painting at once. */
export const WORKERS = Math.max(1, Math.min(3, (globalThis.navigator?.hardwareConcurrency ?? 2) - 1));

const workers: ReturnType<Themes['worker']>[] = [];
const studios = new Set<Studio>();
let jobs = 0;
/** Slices wait their turn, so that many pictures at once still leave the page time between them. */
let pause = Promise.resolve();

/** Paints ground off the page's thread where it can. All open studios share the same few workers. */
export class Studio {
  constructor(private readonly themes: Themes) {
    studios.add(this);
  }

  async paint(plan: Plan, patch: Patch): Promise<Painting> {
    try {
      if (typeof OffscreenCanvas === 'undefined') return await this.paintInSlices(plan, patch);
      return await (workers[jobs++ % WORKERS] ??= this.themes.worker()).ask((paint) => paint(plan, patch));
    } catch {
      return this.paintInSlices(plan, patch);
    }
  }

  close(): void {
    studios.delete(this);
    if (studios.size === 0) workers.splice(0).forEach((worker) => worker.stop());
  }

  private async paintInSlices(plan: Plan, patch: Patch): Promise<Painting> {
    const theme = await this.themes.load(plan.theme);
    const whole = newPen(patch.width, patch.height);
    for (let y = 0; y < patch.height; y += SLICE) {
      for (let x = 0; x < patch.width && studios.has(this); x += SLICE) {
        await (pause = pause.then(() => new Promise((resolve) => setTimeout(resolve))));
        const pen = newPen(SLICE, SLICE);
        theme.paint(new Sheet(pen, plan, { ...patch, x: patch.x + x, y: patch.y + y, width: SLICE, height: SLICE }));
        whole.context.drawImage(pen.context.canvas, x, y);
      }
    }
    return whole.context.canvas;
  }
}

export function discard(painting: Painting): void {
  if ('close' in painting) painting.close();
}
