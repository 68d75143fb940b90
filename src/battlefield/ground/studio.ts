import { wrap } from 'comlink';
import { newPen } from '../art/pen';
import type { Patch } from '../themes/kit/sheet';
import { paintPatch } from './paint';
import type { Plan } from './plan';
import type { PaintInWorker } from './worker';

export type Painting = ImageBitmap | HTMLCanvasElement;

/** Without a worker, the page paints squares of this many pixels and pauses after each. */
const SLICE = 130;

/** How many patches are worth painting at once. */
export const EASELS = Math.max(1, Math.min(3, (globalThis.navigator?.hardwareConcurrency ?? 2) - 1));

interface MapEditor {
  paint: PaintInWorker;
  close(): void;
}

function openEasel(): MapEditor {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let paint: PaintInWorker | undefined = wrap<PaintInWorker>(worker);
  const waiting = new Set<(error: Error) => void>();
  const close = (): void => {
    worker.terminate();
    // Comlink holds the worker, its listeners and its unanswered calls for as long as they hold the proxy.
    paint = undefined;
    for (const reject of waiting) reject(new Error('The painting worker has stopped.'));
    waiting.clear();
  };
  worker.addEventListener('error', close);
  return {
    close,
    paint: (plan, patch) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        if (!paint) return close();
        void paint(plan, patch)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}

const easels: MapEditor[] = [];
const studios = new Set<Studio>();
let jobs = 0;
/** Slices wait their turn, so that many pictures at once still leave the page time between them. */
let pause = Promise.resolve();

/** Paints ground off the page's thread where it can. All open studios share the same few workers. */
export class Studio {
  constructor() {
    studios.add(this);
  }

  async paint(plan: Plan, patch: Patch): Promise<Painting> {
    try {
      if (typeof OffscreenCanvas === 'undefined') return await this.paintInSlices(plan, patch);
      return await (easels[jobs++ % EASELS] ??= openEasel()).paint(plan, patch);
    } catch {
      return this.paintInSlices(plan, patch);
    }
  }

  close(): void {
    studios.delete(this);
    if (studios.size === 0) easels.splice(0).forEach((easel) => easel.close());
  }

  private async paintInSlices(plan: Plan, patch: Patch): Promise<Painting> {
    const whole = newPen(patch.width, patch.height);
    for (let y = 0; y < patch.height; y += SLICE) {
      for (let x = 0; x < patch.width && studios.has(this); x += SLICE) {
        await (pause = pause.then(() => new Promise((resolve) => setTimeout(resolve))));
        const pen = newPen(SLICE, SLICE);
        await paintPatch(pen, plan, { ...patch, x: patch.x + x, y: patch.y + y, width: SLICE, height: SLICE });
        whole.drawImage(pen.canvas, x, y);
      }
    }
    return whole.canvas;
  }
}

export function discard(painting: Painting): void {
  if ('close' in painting) painting.close();
}
