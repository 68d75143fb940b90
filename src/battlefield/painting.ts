// What a game’s theme paints with: its one way into the battlefield. It touches no page, so a worker can load it.
export * from './art/colour';
export * from './art/pen';
export * from './art/pieces';
export * from './geometry';
export * from './stack';
export * from './themes/countryside/fields';
export * from './themes/countryside/heights';
export * from './themes/countryside/woods';
export * from './themes/kit/frame';
export * from './themes/kit/land';
export * from './themes/kit/noise';
export * from './themes/kit/sheet';
export * from './themes/meadow';
export * from './themes/theme';
