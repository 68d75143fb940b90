import type { ZodType } from 'zod';
import type { HexId } from '../../hex/grid';
import type { Game, Position, Setting, Turn } from '../rules/ruleset';
import type { Piece, SideId } from '../state/board';

/** What a game tells the engine, so that a scenario's special rules can work in it. */
export interface SpecialHooks<G extends Game = Game> {
  /** The steps before which no action or combat is half done. Triggers fire there, and pieces may come and go. */
  readonly rests: readonly G['step']['kind'][];
  /** The track that the game is won by. */
  readonly score: string;
  /** Ends the battle, if a change of score does that at once. */
  judge?(turn: Turn<G>): void;
  /** A `unit` holds ground. A `follower`, such as a leader, only moves. Anything else does neither. */
  roleOf(at: Position<G>, piece: Piece): 'unit' | 'follower' | undefined;
  /** Asked only of a piece that has entered, and has not left by an exit. */
  isLost(piece: Piece): boolean;
  /** Whether a waiting piece could be set down in a hex. */
  canStand(at: Position<G>, piece: Piece, hex: HexId): boolean;
  /** Finishes a piece's entry, once it stands on the map. */
  arrive?(turn: Turn<G>, piece: Piece): void;
  /** Left out, a piece takes an exit however it came there. */
  mayExit?(at: Position<G>, piece: Piece): boolean;
  /** Tidies up after a piece that has left by an exit. */
  depart?(turn: Turn<G>, piece: Piece): void;
  /** Takes away what cannot outlast a change of terrain. */
  clear?(turn: Turn<G>, hex: HexId): void;
  /** For a game with hands: the cards there are, and those that a side has lately played. */
  readonly cards?: { all(rules: G['rules']): string[]; played(at: Position<G>, side: SideId): readonly string[] };
  /** A side with nothing on the map can fight on. */
  readonly rebuilds?: true;
  /** The fields that `unit` may change, and a piece's plain row of them. The rules read it through `withOwn`. */
  readonly unit: { schema: ZodType; rowOf(this: void, at: Setting<G>, piece: Piece): object | undefined };
  /** The same for `ground`. The rules read it through `groundRow`. */
  readonly ground: { schema: ZodType; table(this: void, rules: G['rules']): Readonly<Record<string, object>> };
  /** Tables and fields, at any depth, that must stay as they are through a battle. */
  readonly fixed: readonly string[];
}
