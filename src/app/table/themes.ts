import type { PaintPatch, Themes } from '../../battlefield/ground/studio';
import { loadTheme } from '../../games/themes';
import { Background } from '../common/background';

/** What every battlefield and preview is painted with. */
export const themes: Themes = {
  load: loadTheme,
  worker: () =>
    new Background<PaintPatch>(() => new Worker(new URL('./ground-worker.ts', import.meta.url), { type: 'module' })),
};
