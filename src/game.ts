// `hexfield/game`: all that a game from outside is written against. docs/adding-a-game.md lists every name here.
export * as z from './engine/scenario/schema-parts';
export { defineGame, type GameDefinition } from './engine/rules/define-game';
export type {
  Fact,
  Game,
  Ground,
  Handlers,
  Memo,
  Position,
  Procedure,
  Question,
  Setting,
  State,
  Turn,
} from './engine/rules/ruleset';
export type { Pasted, PasteReader, StagedAttack } from './engine/rules/ruleset';
export type { Offer, Preview, Refusal } from './engine/rules/decision';
export { NEVER, type Evaluator } from './engine/rules/evaluator';
export { beginPhase, beginRound, isLastRound, roundOf } from './engine/rules/rounds';
export { endBattle, sideAhead } from './engine/rules/victory';
export { enemyOf, newBoard, newPiece, NOBODY, SIDES, trackOf } from './engine/state/board';
export type { Board, Piece, PieceId, SideId } from './engine/state/board';
export type { TableLookup } from './engine/state/events';
export {
  hexLabel,
  idName,
  mapSchema,
  picturesField,
  pieceSchema,
  scenarioSchema,
  sideNamed,
  sideSchema,
} from './engine/scenario/scenario';
export type { Problem, Scenario } from './engine/scenario/scenario';
export { groundRow, withOwn } from './engine/special/changes';
export type { SpecialHooks } from './engine/special/hooks';
export { isOffstage, isSpared } from './engine/special/state';
export { because, text, who, type Reason, type Text } from './engine/text/text';
export type { Group, Hints, Pointing, Threat } from './engine/view/hints';
export type { Look } from './engine/view/look';
export { NOWHERE, type Grid, type HexId } from './hex/grid';
export { sightLine } from './hex/sight';
