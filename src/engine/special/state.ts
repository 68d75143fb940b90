import { NOWHERE, type HexId } from '../../hex/grid';
import type { Scenario } from '../scenario/scenario';
import type { Board, Piece, PieceId, SideId } from '../state/board';
import type { Effect, Trigger } from './vocabulary';

/** Where pieces lie before they enter, and after they have left by an exit. */
export const WAITING = 'waiting';
export const EXITED = 'exited';

/** An effect, by its trigger's place in the scenario and its own in the trigger. */
export interface Clause {
  readonly trigger: number;
  readonly effect: number;
}

/** What the special rules have done so far. All of it is public, and its parts are replaced, never changed. */
export interface Special {
  /** How often each trigger has fired. */
  readonly fired: Readonly<Record<number, number>>;
  /** The turn in which a repeating trigger last fired, until its condition has ceased to hold. */
  readonly met: Readonly<Record<number, number>>;
  /** The triggers whose lasting effects are in force, oldest first, each with the last turn or round of them. */
  readonly standing: readonly { trigger: number; turn?: number; round?: number }[];
  /** The groups that have been called, and are not all on the map yet. */
  readonly due: readonly (Clause & { side: SideId })[];
  /** Secrets that are out, for whoever was given a scenario without them. */
  readonly shownTriggers: Readonly<Record<number, Trigger>>;
  readonly shownPieces: Readonly<Record<PieceId, Scenario['pieces'][number]>>;
  readonly terrain: Readonly<Record<HexId, string>>;
  /** Who has scored each objective, by `prizeKey`. */
  readonly holders: Readonly<Record<string, SideId>>;
  /** What has been added to each side's score, and to its hand. */
  readonly score: readonly number[];
  readonly hand: readonly number[];
}

export const UNTOUCHED: Special = {
  fired: {},
  met: {},
  standing: [],
  due: [],
  shownTriggers: {},
  shownPieces: {},
  terrain: {},
  holders: {},
  score: [0, 0],
  hand: [0, 0],
};

/** An objective that scores hex by hex has a key for each. */
export function prizeKey({ trigger, effect }: Clause, part = 0): string {
  return `${trigger}.${effect}.${part}`;
}

/** The effects of every trigger that is in force, oldest first. The scenario must have its fired secrets in it. */
export function inForce(at: { scenario: Scenario; board: Pick<Board, 'special'> }): [Effect, Clause][] {
  const found: [Effect, Clause][] = [];
  // This runs after every action, and `flatMap` is many times slower.
  for (const { trigger } of at.board.special?.standing ?? []) {
    at.scenario.triggers?.[trigger]?.then.forEach((it, effect) => found.push([it, { trigger, effect }]));
  }
  return found;
}

export function isWaiting({ zone, hidden, hex }: Piece): boolean {
  return zone === WAITING || (hidden === true && hex === NOWHERE);
}

/** It has yet to enter, or has left by an exit: it is neither in the battle nor lost. */
export function isOffstage(piece: Piece): boolean {
  return piece.hex === NOWHERE && (piece.zone === EXITED || isWaiting(piece));
}

/** X3.1: a game that works its score out afresh adds this. */
export function specialScore({ special }: Board, side: SideId): number {
  return special?.score[side] ?? 0;
}

/** X5.3 */
export function extraCards({ special }: Board, side: SideId): number {
  return special?.hand[side] ?? 0;
}

/** X2.4: whether a side is not to be beaten for having nobody on the map. */
export function isSpared({ special, pieces }: Board, side: SideId): boolean {
  if (!special) return false;
  const absent = pieces.filter((piece) => piece.side === side && piece.hex === NOWHERE);
  if (special.due.some((group) => group.side === side) || absent.some(({ zone }) => zone === EXITED)) return true;
  return absent.length > 0 && absent.every(isWaiting);
}

/** X1.5: whether a name in a special rule means this piece. `side` narrows a type, or stands in for a missing name. */
export function isNamed(scenario: Scenario, piece: Piece, name: string | undefined, side?: string): boolean {
  const own = scenario.sides[piece.side]?.id;
  const sided = side === undefined || side === own;
  if (name === undefined) return sided;
  if (name === own) return true;
  const listed = scenario.pieces[piece.id];
  if (listed?.type === '') return false;
  return listed?.id === name || listed?.group === name || (sided && piece.type === name);
}
