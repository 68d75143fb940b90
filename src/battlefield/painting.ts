// What a game’s theme paints with: its one way into the battlefield. It touches no page, so a worker can load it.
export * from './art/colour';
export * from './art/pen';
export type { PieceFace, PiecePainter } from './art/pieces';
export * from './geometry';
export { RIDER } from './stack';
export * from './themes/countryside/fields';
export * from './themes/countryside/heights';
export * from './themes/countryside/woods';
export * from './themes/kit/frame';
export type { Cell } from './themes/kit/land';
export * from './themes/kit/noise';
export * from './themes/kit/scenery';
export type { Sheet, Strewn } from './themes/kit/sheet';
export { palette } from './themes/meadow';
export type { Theme } from './themes/theme';
export * from './figures/figure';
export * from './figures/ranks';
export { oval } from './figures/parts';
