import type { Pen } from '../art/pen';
import { loadTheme } from '../themes';
import { Sheet, type Patch } from '../themes/kit/sheet';
import type { Plan } from './plan';

/** Fills the pen's canvas with one patch of ground. */
export async function paintPatch(pen: Pen, plan: Plan, patch: Patch): Promise<void> {
  const theme = await loadTheme(plan.theme);
  theme.paint(new Sheet(pen, plan, patch));
}
