import { NOWHERE, type HexId, type Piece, type SideId } from 'hexfield/game';
import type { At } from './game';
import { canBeIn, costsFor } from './ground';
import { classOf } from './units';
import { enemiesOf, HELD, isCancelled, ZONE } from './zones';

/** C8.1: how long a line of supply may be, if the battle has any. */
export function supplyLength({ rules: { supply } }: Pick<At, 'rules'>): number | undefined {
  return supply ? (supply.length ?? undefined) : undefined;
}

/**
 * C8.1: says whether a class of a side's units would be in supply in a hex, which may itself be in an enemy zone.
 * It traces no farther than it is asked.
 */
export function supplyLines(at: At, side: SideId, mover: string): (hex: HexId) => boolean {
  const [{ grid }, { roads, sides }] = [at.map, at.survey];
  const [enemies, costs, supplied] = [enemiesOf(at, side), costsFor(at, mover), new Uint8Array(grid.size)];
  const reached = sides[side]!.sources.filter((hex) => canBeIn(at, mover, hex) && !(enemies[hex]! & HELD));
  for (const hex of reached) supplied[hex] = 1;
  const spread = (hex: HexId, ways: number): void => {
    if (ways === 0 || (enemies[hex]! & ZONE && !isCancelled(at, hex, side))) return;
    for (let way = 0; way < 6; way++) {
      const next = ways & (1 << way) ? grid.neighbour(hex, way) : NOWHERE;
      if (next === NOWHERE || supplied[next] || enemies[next]! & HELD) continue;
      // The path runs from the unit, which is the other way.
      if (costs[6 * next + ((way + 3) % 6)] === Infinity) continue;
      supplied[next] = 1;
      reached.push(next);
    }
  };
  let [byRoad, left, rim, done] = [0, supplyLength(at) ?? 0, 0, 0];
  return (hex) => {
    for (; !supplied[hex] && byRoad < reached.length && done === 0; byRoad++)
      spread(reached[byRoad]!, roads[reached[byRoad]!]!);
    for (; !supplied[hex] && done < reached.length; done++) {
      if (done === rim) {
        if (left === 0) break;
        [left, rim] = [left - 1, reached.length];
      }
      spread(reached[done]!, 0b111111);
    }
    return supplied[hex] === 1;
  };
}

/** Says whether a unit would be in supply in a hex, and traces once for each class. */
export function supplyFor(at: At, side: SideId): (unit: Piece, hex?: HexId) => boolean {
  if (supplyLength(at) === undefined) return () => true;
  const traced = new Map<string, (hex: HexId) => boolean>();
  return (unit, hex = unit.hex) => {
    const mover = classOf(at, unit);
    if (!traced.has(mover)) traced.set(mover, supplyLines(at, side, mover));
    return traced.get(mover)!(hex);
  };
}
