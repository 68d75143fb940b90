import type { SideId } from './board';
import type { Game, Position } from './ruleset';

/** A choice that is not worth a thought. */
export const FOLLY = -Infinity;

/** What a ruleset tells the computer players. Its figures are estimates, in which a unit destroyed is worth about 1. */
export interface Appraisal<G extends Game = Game> {
  /** How well a side stands. */
  of(at: Position<G>, side: SideId): number;
  /**
   * What each choice should add to the decider's value, reckoned from the odds without playing it. It may read only
   * the cards that the decider sees. Where it gives nothing, the choices are tried by the rules.
   */
  promise?(at: Position<G>, step: G['step'], choices: readonly G['action'][]): number[] | undefined;
  /** The steps before which nothing is half done, so that a position can be valued. Left out, any question will do. */
  readonly rests?: readonly G['step']['kind'][];
  /** How many turns a search plays out, counting the one under way. */
  readonly horizon: number;
}
