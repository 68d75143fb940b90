import type { Theme } from './theme';

type Loader = () => Promise<{ theme: Theme }>;

const meadow: Loader = () => import('./meadow');

const THEMES = new Map<string, Loader>([
  ['meadow', meadow],
  ['desert', () => import('./desert')],
  ['starfield', () => import('../../games/starfall/theme')],
  ['campaign', () => import('../../games/napoleonic/theme')],
  ['manor', async () => ({ theme: (await import('../../games/medieval/theme')).byDay })],
  ['manor-by-night', async () => ({ theme: (await import('../../games/medieval/theme')).byNight })],
]);

/** An unknown name gives the meadow. */
export async function loadTheme(name: string): Promise<Theme> {
  return (await (THEMES.get(name) ?? meadow)()).theme;
}
