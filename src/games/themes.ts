import type { Theme } from '../battlefield/painting';

const OWN = import.meta.glob<Record<string, Theme>>('./*/theme/index.ts');

/** `GAME/NAME` is what that game's theme/index.ts exports as NAME. An unknown name gives the meadow. */
export async function loadTheme(name: string): Promise<Theme> {
  if (name === 'desert') return (await import('../battlefield/themes/desert')).theme;
  if (name === 'paper') return (await import('../battlefield/themes/paper')).theme;
  const [game, theme = ''] = name.split('/');
  return (await OWN[`./${game}/theme/index.ts`]?.())?.[theme] ?? (await import('../battlefield/themes/meadow')).theme;
}
