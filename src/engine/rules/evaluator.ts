import type { HexId } from '../../hex/grid';
import type { StepCost } from '../../hex/ways';
import type { Generator } from '../chance/chance';
import type { Piece, SideId, ZoneId } from '../state/board';
import type { Game, Position } from './ruleset';

/** A choice that is not worth a thought. */
export const NEVER = -Infinity;

/** How a piece gets over the ground, whoever stands on it. */
export interface Gait {
  /** Pieces whose gaits have the same name pay the same for every step. */
  name: string;
  /** What it can spend in a turn. */
  pace: number;
  cost: StepCost;
}

/** What the computer makes of a scenario's special rules, for an evaluator to add to its own figures. */
export interface Aims {
  /** What a hex is worth to a piece, for its objectives, exits and stance. */
  pull(piece: Piece, hex: HexId): number;
  /** What to multiply its usual urge towards the enemy by. */
  keenness(piece: Piece): number;
  /** What its loss would cost its side, beyond its usual worth. */
  stake(piece: Piece): number;
  /** The next hex on its way, if it has somewhere to go. */
  heading(piece: Piece, hex: HexId): HexId | undefined;
}

/** Named figures. Training scales each, or moves it by twentieths where it is 0. */
export type Tuning = Readonly<Record<string, number>>;

/** One thing in a position, such as a unit or an objective, in figures that lie near 0 to 1. */
export interface Row {
  /** Rows of one kind have the same figures, and are valued alike. Kinds count from 0. */
  kind: number;
  /** 1 if it belongs to the side that is asking, and -1 if to the other; more or less where more or less is at stake. */
  weight: number;
  figures: number[];
}

/** A position as a side sees it, as if the turn under way had no more moves in it. */
export interface Description {
  /** Self-play learns what these add to `of` in the turns that follow. */
  rows: readonly Row[];
  /** The same in more figures, for a wider net. Only Hard uses it. */
  detailedRows?(): readonly Row[];
  /** What the blows that are yet to be struck in this turn should gain, by the odds. */
  due?: number;
  /** What draws the side on to the enemy and to its aims. Self-play leaves this out, or it would learn to undo it. */
  urge?: number;
}

/** What a search may spend on planning. A step is one position valued. */
export interface Thought {
  steps: number;
  luck: Generator;
}

/** For each kind of row, some neurons. A neuron is its share of the sum, its bias, and a weight for each figure. */
export type Net = readonly (readonly (readonly number[])[])[];

/** What `hexfield train` has learned. */
export interface Weights {
  /** For turning a position into a chance of winning. */
  readonly chance: readonly number[];
  /** For valuing the rows that the game describes. */
  readonly net?: Net;
  /** The same for its detailed rows. */
  readonly detailedNet?: Net;
  /** What the search plays by, in place of the guesses. */
  readonly tuning?: Tuning;
}

/** What a ruleset tells the computer players. Its figures are estimates, in which a unit destroyed is worth about 1. */
export interface Evaluator<G extends Game = Game> {
  /** How well a side stands. */
  of(at: Position<G>, side: SideId): number;
  /** With this, `of` need only count what has been won and lost. */
  describe?(at: Position<G>, side: SideId): Description;
  /**
   * What each choice should add to the decider's value, reckoned from the odds without playing it. It may read only
   * the cards that the decider sees. Where it gives nothing, the choices are tried by the rules.
   */
  scoreChoices?(at: Position<G>, step: G['step'], choices: readonly G['action'][]): number[] | undefined;
  /** Scores that take the rest of the turn into account. Where it gives any, a search takes the best and plays nothing out. */
  plan?(at: Position<G>, step: G['step'], choices: readonly G['action'][], thought: Thought): number[] | undefined;
  /**
   * What `of` should come to when the turn is over, less anything that is described as `due`, if that can be reckoned from
   * the odds once play has come to a step. A search stops there, and is spared the dice.
   */
  foresee?(at: Position<G>, step: G['step'], side: SideId): number | undefined;
  /** Whether a step is one of the moves that come before the turn can be foreseen. Hard plans those all at once. */
  isMove?(step: G['step']): boolean;
  /** Where a step's promises are only a rule of thumb: the turns that Hard plays its likeliest choices out for, as in `horizon`. */
  testedFor?(at: Position<G>, step: G['step']): number | undefined;
  /** The steps before which nothing is half done, so that a position can be valued. Left out, any question will do. */
  readonly rests?: readonly G['step']['kind'][];
  /** How many turns a search plays out, counting the one under way. With 0 it stops at the next rest. */
  horizon(step: G['step']): number;
  /** How far wrong the difference between two promises tends to be; 0.2 if left out. A search weighs them by it. */
  readonly doubt?: number;
  /** The most that `greedy` adds to a promise at random, by the kind of decision. With few dice it would always play one game. */
  readonly caprice?: Partial<Record<G['step']['kind'], number>>;
  /** The share of a search's budget that each kind of decision deserves, where it is not 1. */
  readonly effort?: Partial<Record<G['step']['kind'], number>>;
  /** The kinds of decision whose choices are whole deeds. A search tries many of them singly, before it plays the best out. */
  readonly singly?: readonly G['step']['kind'][];
  /** The figures of its judgement that self-play may improve. It reads them from a position's `tuning`, if that has any. */
  readonly guesses?: Tuning;
  readonly weights?: Weights;
  /** Figures for it to learn from, beyond the value, the scores, the strengths and the time that any game has. */
  features?(at: Position<G>, side: SideId): number[];
  /** What a point scored by a special rule is worth; 1 if left out. `of` counts them. */
  readonly point?: number;
  /** For finding the way to objectives and exits. Left out, a piece goes anywhere at a hex a turn. */
  gait?(at: Position<G>, piece: Piece): Gait;
  /** How likely the other side is to have chosen each face for a hidden card in a zone, where that can be told. */
  suspect?(at: Position<G>, zone: ZoneId, owner: SideId): ((face: string) => number) | undefined;
}
