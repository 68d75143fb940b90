import { Pen } from '../../battlefield/art/pen';
import type { PaintPatch } from '../../battlefield/ground/studio';
import { Sheet } from '../../battlefield/themes/kit/sheet';
import { loadTheme } from '../../games/themes';

export const paintPatch: PaintPatch = async (plan, patch) => {
  const canvas = new OffscreenCanvas(patch.width, patch.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser cannot paint off the screen.');
  (await loadTheme(plan.theme)).paint(new Sheet(new Pen(context), plan, patch));
  return canvas.transferToImageBitmap();
};
