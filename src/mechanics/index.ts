// The mechanics that games share: a game’s one way into them.
export * from './cards';
export * from './dice-table';
export * from './falling-back';
export * from './leader-survival';
export * from './marching';
export * from './marks';
export * from './meeting';
export { LiveRow, rowsWorth, squashed } from '../engine/rules/net';
export * from './once';
export * from './modifiers';
export * from './morale';
export * from './result-table';
export * from './splash';
