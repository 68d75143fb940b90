import type { Forecast } from '../../engine/odds/combat-line';
import type { Odds, PieceOdds } from '../../engine/odds/odds';
import type { Ruleset } from '../../engine/rules/ruleset';
import { emptyField, reckon, type MatchUp, type Terms } from '../calculator/match-up';
import { unplacedTable } from '../calculator/unplaced';

export type Chances = Pick<PieceOdds, 'hurt' | 'destroyed' | 'displaced'> & { loss: number };

/** What may befall the attacker and the defender; or why they cannot fight. */
export type Outlook = { chances: Chances[]; estimated: boolean } | { refused: string };

/** Sets a match-up on an empty field, at full strength, under a draft's rules and options. */
export function stageMatchUp(
  ruleset: Ruleset,
  terms: Terms,
  matchUp: MatchUp,
): { forecast: Forecast } | { refused: string } {
  const field = emptyField(ruleset, terms);
  const { pieces } = ruleset.look(field);
  const fighters = matchUp.fighters.map((it) => ({ ...it, strength: pieces[it.type]?.fullStrength ?? 1 }));
  const reckoning = reckon(field, { ...matchUp, fighters });
  const { attack } = reckoning;
  return 'refused' in attack ? { refused: unplacedTable(reckoning).say(attack.refused) } : attack;
}

export function outlookOf({ state }: Forecast, odds: Odds): Outlook {
  const chances = state.board.pieces.slice(0, 2).map(({ id, strength: full }) => {
    const { hurt = 0, destroyed = 0, displaced = 0, strength = {} } = odds.pieces.find((it) => it.piece === id) ?? {};
    const loss = Object.entries(strength).reduce((sum, [left, chance]) => sum + (full - Number(left)) * chance, 0);
    return { hurt, destroyed, displaced, loss };
  });
  return { chances, estimated: odds.estimated !== null };
}
