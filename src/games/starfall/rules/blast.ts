import type { PieceId, SideId } from '../../../engine';
import { ANY, backfires, type Blast } from '../../../mechanics';
import type { Battle, SplashHit } from './battle';
import type { Table } from './game';
import { splashOf, targetsOf } from './sums';
import { typeOf } from './units';

/** S7.3, S7.4: splash can fall on anyone who has not been defeated or left the battle. */
export function blastOf(at: Table, battle: Battle, without: readonly PieceId[] = []): Blast {
  const standing = battle.units.filter((unit) => !battle.fates[unit] && !without.includes(unit));
  return {
    units: standing.map((unit) => at.board.pieces[unit]!),
    kindOf: ({ id }) => typeOf(at, id).kind,
    rebounds: !at.options.enemyOnlySplash,
  };
}

/** S7.4: whether a side's own splash could fall on it, should every skirmish still to be fought go its way. */
export function risksOwnUnits(at: Table, battle: Battle, side: SideId): boolean {
  const toCome = battle.skirmishes.flatMap(({ stage }, skirmish) => (stage === 'fought' ? [] : [{ side, skirmish }]));
  const hits: SplashHit[] = [...battle.hits, ...toCome.flatMap((seat) => splashOf(at, battle, seat))];
  const wanted = (unit: PieceId): boolean =>
    hits.some((hit) => hit.side === side && hit.kind !== ANY && hit.kind === typeOf(at, unit).kind);
  // Where the enemy picks the loss, the worst is a unit that a hit was counting on.
  const fallen = toCome.flatMap((seat) => {
    const targets = targetsOf(at, battle, seat);
    return targets.find(wanted) ?? targets[0] ?? [];
  });
  return backfires(blastOf(at, battle, fallen), hits, side);
}
