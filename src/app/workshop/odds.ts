import { oddsOf, type PieceOdds } from '../../engine/odds/odds';
import type { Ruleset } from '../../engine/rules/ruleset';
import { emptyField, reckon, type MatchUp, type Terms } from '../calculator/match-up';
import { unplacedTable } from '../calculator/unplaced';

export type Chances = Pick<PieceOdds, 'hurt' | 'destroyed' | 'displaced'> & { loss: number };

/** What may befall the attacker and the defender; or why they cannot fight. */
export type Outlook = { chances: Chances[]; estimated: boolean } | { refused: string };

/** A match-up's odds on an empty field, under a draft's rules and options. */
export function outlookOf(ruleset: Ruleset, terms: Terms, matchUp: MatchUp): Outlook {
  const field = emptyField(ruleset, terms);
  const { pieces } = ruleset.look(field);
  const fighters = matchUp.fighters.map((fighter) => ({
    ...fighter,
    strength: pieces[fighter.type]?.fullStrength ?? 1,
  }));
  const reckoning = reckon(field, { ...matchUp, fighters });
  const { attack } = reckoning;
  if ('refused' in attack) return { refused: unplacedTable(reckoning).say(attack.refused) };
  const odds = oddsOf(attack.forecast);
  const chances = fighters.map(({ strength: full }, id) => {
    const {
      hurt = 0,
      destroyed = 0,
      displaced = 0,
      strength = {},
    } = odds.pieces.find(({ piece }) => piece === id) ?? {};
    const loss = Object.entries(strength).reduce((sum, [left, chance]) => sum + (full - Number(left)) * chance, 0);
    return { hurt, destroyed, displaced, loss };
  });
  return { chances, estimated: odds.estimated !== null };
}
