// The public library. docs/library.md lists every name here, and a test keeps the two alike.
export { BOTS } from './bots';
export type { Bot, Seat } from './bots/bot';
export type { Tally } from './bots/simulate';
export type { Board, Piece } from './engine/board';
export { seeded, type Chance } from './engine/chance';
export type { Choice, Decision } from './engine/decision';
export type { GameEvent } from './engine/events';
export { act, startMatch, type Match } from './engine/match';
export { oddsOf, type Odds } from './engine/odds';
export type { MatchRecord } from './engine/record';
export { decisionOf, IllegalAction, reduce } from './engine/reduce';
export type { Setting, State } from './engine/ruleset';
export type { Scenario } from './engine/scenario';
export type { Text } from './engine/text';
export { FileError } from './formats/file-error';
export { writeRecord } from './formats/record-text';
export { listScenarios, loadMatch, loadScenario } from './library/load';
export { attackOdds, logOf, say, simulate } from './library/play';
