import { oddsOf, type PieceOdds } from '../../engine/odds';
import type { Ruleset } from '../../engine/ruleset';
import type { Scenario } from '../../engine/scenario';
import { speaker, wordingOf } from '../../engine/wording';
import { FileError } from '../../formats/file-error';
import { checkScenario } from '../../formats/scenario-file';
import { reckon, type MatchUp } from '../calculator/match-up';

export type Chances = Pick<PieceOdds, 'hurt' | 'destroyed' | 'displaced'> & { loss: number };

/** What may befall the attacker and the defender; or why they cannot fight. */
export type Outlook = { chances: Chances[]; estimated: boolean } | { refused: string };

/** A match-up's odds on an empty field, under a draft's rules and options. */
export function outlookOf(
  ruleset: Ruleset,
  { rules, options }: Pick<Scenario, 'rules' | 'options'>,
  matchUp: MatchUp,
): Outlook {
  try {
    const model = checkScenario(ruleset, {
      ...(Object.values(ruleset.scenarios)[0] as Scenario),
      rules,
      options,
    }).setting;
    const fighters = matchUp.fighters.map((fighter) => ({
      ...fighter,
      strength: ruleset.look(model).pieces[fighter.type]?.fullStrength ?? 1,
    }));
    const { setting, board, attack } = reckon(model, { ...matchUp, fighters });
    if ('refused' in attack) {
      const names = { scenario: setting.scenario, grid: setting.map.grid, pieces: () => board.pieces };
      return { refused: speaker(wordingOf(ruleset).messages, names)(attack.refused) };
    }
    const odds = oddsOf(attack.forecast);
    const chances = [0, 1].map((side) => {
      const { id, strength: full } = board.pieces.find((piece) => piece.side === side)!;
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
  } catch (error) {
    if (error instanceof FileError) return { refused: error.problems[0]!.message };
    throw error;
  }
}
