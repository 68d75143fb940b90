import { expose, transfer } from 'comlink';
import type { Patch } from '../themes/kit/sheet';
import { paintPatch } from './paint';
import type { Plan } from './plan';

async function paint(plan: Plan, patch: Patch): Promise<ImageBitmap> {
  const canvas = new OffscreenCanvas(patch.width, patch.height);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser cannot paint in a worker.');
  await paintPatch(pen, plan, patch);
  const bitmap = canvas.transferToImageBitmap();
  return transfer(bitmap, [bitmap]);
}

export type PaintInWorker = typeof paint;

expose(paint);
