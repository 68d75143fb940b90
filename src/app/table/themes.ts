import type { PaintPatch, Themes } from '../../battlefield/ground/studio';
import { loadTheme } from '../../games/themes';
import { Background } from '../workers/background';

/** What every battlefield and preview is painted with. */
export const themes: Themes = {
  load: loadTheme,
  worker: () =>
    new Background<PaintPatch>(
      () => new Worker(new URL('../workers/ground-worker.ts', import.meta.url), { type: 'module' }),
    ),
};
