import { NOBODY, type SideId, type ZoneId } from '../../../engine';
import { battleOf } from '../rules/battle';
import { canBuildAt } from '../rules/field';
import type { StarfallPosition } from '../rules/game';
import { matches } from '../rules/sums';
import { combatCardAt, pileAt } from '../rules/zones';

/** What a player is likely to have put face down: an order that can do something, and a card that suits the unit. */
export function suspect(at: StarfallPosition, zone: ZoneId, side: SideId): ((face: string) => number) | undefined {
  if (side === NOBODY) return undefined;
  const hex = at.vars.piles.find((pile) => pileAt(pile) === zone);
  if (hex !== undefined) {
    const odds: Record<string, number> = canBuildAt(at, hex, side)
      ? { build: 6, resupply: 1 }
      : { build: 0.05, resupply: 0.3 };
    return (face) => odds[face] ?? 1;
  }
  const skirmishes = at.vars.battle === null ? [] : battleOf(at).skirmishes;
  const line = skirmishes.find((_, skirmish) => combatCardAt({ side, skirmish }) === zone)?.lines[side];
  return line && ((face) => (at.rules.cards[face]?.type !== 'combat' ? 0.001 : matches(at, face, line.front) ? 12 : 1));
}
