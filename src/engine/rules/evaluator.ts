import type { SideId, ZoneId } from '../state/board';
import type { Game, Position } from './ruleset';

/** A choice that is not worth a thought. */
export const NEVER = -Infinity;

/** What a ruleset tells the computer players. Its figures are estimates, in which a unit destroyed is worth about 1. */
export interface Evaluator<G extends Game = Game> {
  /** How well a side stands. */
  of(at: Position<G>, side: SideId): number;
  /**
   * What each choice should add to the decider's value, reckoned from the odds without playing it. It may read only
   * the cards that the decider sees. Where it gives nothing, the choices are tried by the rules.
   */
  scoreChoices?(at: Position<G>, step: G['step'], choices: readonly G['action'][]): number[] | undefined;
  /** The steps before which nothing is half done, so that a position can be valued. Left out, any question will do. */
  readonly rests?: readonly G['step']['kind'][];
  /** How many turns a search plays out, counting the one under way. With 0 it stops at the next rest. */
  horizon(step: G['step']): number;
  /** How far wrong the difference between two promises tends to be; 0.2 if left out. A search weighs them by it. */
  readonly doubt?: number;
  /** The share of a search's budget that each kind of decision deserves, where it is not 1. */
  readonly effort?: Partial<Record<G['step']['kind'], number>>;
  /** How likely the other side is to have chosen each face for a hidden card in a zone, where that can be told. */
  suspect?(at: Position<G>, zone: ZoneId, owner: SideId): ((face: string) => number) | undefined;
}
