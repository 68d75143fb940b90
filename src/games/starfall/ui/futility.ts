import { same, type PieceId } from '../../../engine';
import type { Battle } from '../rules/battle';
import type { Table } from '../rules/game';
import { canHit } from '../rules/units';
import type { Deciding } from '../../../app/panels';

type Futility = 'outOfReach' | 'noHelp' | 'cannotHit';

const IN_VAIN: Partial<Record<string, Futility>> = { 'do.pairInVain': 'outOfReach', 'do.supportInVain': 'noHelp' };

/** S6.4, S6.6: why picking this unit next would be in vain, or else that it cannot hit the one that it faces. */
export function futilityOf(
  at: Table,
  battle: Battle,
  deciding: Deciding | undefined,
  id: PieceId,
): Futility | undefined {
  const next = deciding?.decision.choices.find(({ picks }) => same(picks, [...deciding.picks, { piece: id }]));
  const foreseen = next && IN_VAIN[next.label.key];
  if (foreseen) return foreseen;
  const fronts = battle.skirmishes.map(({ lines }) => lines.map(({ front }) => front));
  const opponent = fronts.find((pair) => pair.includes(id))?.find((front) => front !== id);
  return opponent === undefined || canHit(at, id, opponent) ? undefined : 'cannotHit';
}
