import { enemyOf, type Piece, type SideId } from '../engine/state/board';

/** The kind of hit that can fall on any unit. */
export const ANY = 'any';

/** One hit of splash damage, waiting to fall. */
export type Hit = {
  /** Who dealt it. */
  side: SideId;
  /** The sort of unit it can fall on, in the ruleset's words, or `ANY`. */
  kind: string;
  /** It found no enemy, and is now looking for one of its dealer's own units. */
  rebounding?: true;
};

/** Where the hits can fall. */
export interface Blast {
  /** The units within reach, of both sides. */
  units: readonly Piece[];
  /** Needed only where hits have kinds. */
  kindOf?(unit: Piece): string;
  /** Whether a hit that finds no enemy falls on its own side. */
  rebounds: boolean;
}

/** The side that a hit falls on. It is also the side that picks the victim. */
export function suffererOf(hit: Hit): SideId {
  return hit.rebounding ? hit.side : enemyOf(hit.side);
}

export function victimsOf(blast: Blast, hit: Hit): Piece[] {
  const side = suffererOf(hit);
  return blast.units.filter((unit) => unit.side === side && (hit.kind === ANY || blast.kindOf?.(unit) === hit.kind));
}

/** One side's hits, then the other's. `ANY` comes last, so that it cannot be used to waste a hit of one kind. */
export function inFallingOrder<H extends Hit>(hits: readonly H[], firstDealer: SideId): H[] {
  const rank = ({ side, kind }: Hit): number => (side === firstDealer ? 0 : 2) + (kind === ANY ? 1 : 0);
  return hits.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Passes over the hits that find nobody, until one does: that one heads `waiting`. A hit that rebounds goes to the
 * back, so every enemy is hit before any friend.
 */
export function aim<H extends Hit>(blast: Blast, hits: readonly H[]): { missed: H[]; waiting: H[] } {
  const missed: H[] = [];
  const waiting = [...hits];
  for (let [hit] = waiting; hit && victimsOf(blast, hit).length === 0; [hit] = waiting) {
    missed.push(hit);
    waiting.shift();
    if (blast.rebounds && !hit.rebounding) waiting.push({ ...hit, rebounding: true });
  }
  return { missed, waiting };
}

/** Whether some of one side's hits would fall on its own units, were they dealt now. */
export function backfires(blast: Blast, hits: readonly Hit[], side: SideId): boolean {
  let { units } = blast;
  let waiting = inFallingOrder(hits, side).filter((hit) => hit.side === side);
  for (;;) {
    const now = { ...blast, units };
    const [hit, ...rest] = aim(now, waiting).waiting;
    if (!hit || hit.rebounding) return hit !== undefined;
    const [victim] = victimsOf(now, hit);
    units = units.filter((unit) => unit !== victim);
    waiting = rest;
  }
}
