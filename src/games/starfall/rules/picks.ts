import { because, type HexId, type Piece, type Refusal, type RuleId, type SideId, type Target } from '../../../engine';
import { canEnter, groundAt, isOpen } from './field';
import type { StarfallPosition } from './game';
import type { UnitType } from './tables/units';

// What a player last clicked, for saying why it led nowhere.

export function piecePicked(at: StarfallPosition, picks: readonly Target[]): Piece | undefined {
  const last = picks.at(-1);
  return last && 'piece' in last ? at.piece(last.piece) : undefined;
}

export function hexPicked(at: StarfallPosition, picks: readonly Target[]): HexId | undefined {
  const last = picks.at(-1);
  const hex = last && 'hex' in last ? last.hex : piecePicked(at, picks)?.hex;
  return hex !== undefined && at.map.grid.has(hex) ? hex : undefined;
}

/** The card last clicked, if it is one that a deck holds. */
export function cardPicked(at: StarfallPosition, picks: readonly Target[]): string | undefined {
  const last = picks.at(-1);
  return last && 'card' in last && Object.hasOwn(at.rules.cards, last.card) ? last.card : undefined;
}

/** Why none of some units can be set down in a hex, which must be `near` or beside it. */
export function refuseHex(
  at: StarfallPosition,
  rule: RuleId,
  { side, near, types }: { side: SideId; near: HexId; types: readonly UnitType[] },
  hex: HexId,
): Refusal {
  const place = { hex: { hex } };
  if (at.map.grid.distance(near, hex) > 1) return because(rule, 'no.notBeside', { ...place, near: { hex: near } });
  if (!isOpen(at, hex, side)) return because(rule, 'no.enemyThere', place);
  if (!types.some((type) => canEnter(at, type, hex))) return because('S1.1', 'no.airOnly', place);
  return because('S1.1', 'no.full', { ...place, count: groundAt(at, hex).limit });
}
