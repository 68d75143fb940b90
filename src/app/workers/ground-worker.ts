import { expose, transfer } from 'comlink';
import type { PaintPatch } from '../../battlefield/ground/studio';
import { paintPatch } from './paint-patch';

const paint: PaintPatch = async (plan, patch) => {
  const bitmap = await paintPatch(plan, patch);
  return transfer(bitmap, [bitmap]);
};

expose(paint);
