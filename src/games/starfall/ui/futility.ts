import { same, type PieceId } from '../../../engine';
import { facing, lineOf, type Battle } from '../rules/battle';
import type { Action, Table } from '../rules/game';
import { canHit, canSupport } from '../rules/units';
import type { Deciding } from '../../../app/panels';

type Futility = 'outOfReach' | 'noHelp' | 'cannotHit';

/** S6.4, S6.6: why picking this unit next would be in vain, or else that it cannot hit the one that it faces. */
export function futilityOf(
  at: Table,
  battle: Battle,
  deciding: Deciding | undefined,
  id: PieceId,
): Futility | undefined {
  const next = deciding?.decision.choices.find(({ picks }) => same(picks, [...deciding.picks, { piece: id }]));
  const action = next?.action as Action | undefined;
  if (action?.kind === 'pair' && !canHit(at, action.piece, action.against)) return 'outOfReach';
  if (action?.kind === 'support') {
    const enemy = lineOf(battle, facing({ side: deciding!.decision.side, skirmish: action.skirmish }));
    if (!canSupport(at, action.piece, enemy.front)) return 'noHelp';
  }
  const fronts = battle.skirmishes.map(({ lines }) => lines.map(({ front }) => front));
  const opponent = fronts.find((pair) => pair.includes(id))?.find((front) => front !== id);
  return opponent === undefined || canHit(at, id, opponent) ? undefined : 'cannotHit';
}
