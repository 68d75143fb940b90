// What a game’s own panels are made of: its one way into the app.
export type { Battlefield } from '../battlefield/contract';
export { choicesAfter, hexOf } from './play/picking';
export { BattlefieldContext } from './table/Field';
export { Icon, RuleText, Words } from './table/Words';
export type { Deciding, GameKit, Showing } from './table/kit';
export { useSpeed } from './table/preferences';
export { inColourOf, useTable, type Table } from './table/table';
export { Round } from './table/Round';
export { useDrag } from './common/drag';
export { useCarried } from './table/Carried';
