import type { HexId } from '../../hex/grid';
import { seeded } from '../chance/chance';
import type { Forecast } from './combat-line';
import type { Preview } from '../rules/decision';
import { same } from '../state/json';
import { oddsOf, type Odds } from './odds';
import { copyState, Play } from '../rules/runner';
import { decisionOf } from '../rules/reduce';
import type { Given, Setting } from '../rules/ruleset';
import { text, type Text } from '../text/text';

/** An attack set up for its odds, with the dice and their reasons as a player would be shown them. */
export interface Staged {
  forecast: Forecast;
  preview: Preview | undefined;
  /** The game has evades, and so can say whether this defender may. */
  knowsEvades: boolean;
}

/** A plain attack on a hex of a scenario, from another or from several, or why there can be none. */
export function stageAttack(
  setting: Setting,
  from: HexId | readonly HexId[],
  to: HexId,
  evade = false,
  circumstances: Given = {},
): Staged | { refused: Text } {
  const [first, ...joining] = new Set([from].flat());
  if (first === undefined || (joining.length > 0 && !setting.ruleset.combines)) return { refused: text('odds.oneHex') };
  const staged = setting.ruleset.stage?.(setting, first, to, joining, circumstances);
  if (!staged) return { refused: text('odds.unstaged') };
  if (!('state' in staged)) return { refused: staged.text };
  if (evade && !staged.evade) return { refused: text('odds.cannotEvade') };
  if (evade && staged.evade && 'text' in staged.evade) return { refused: staged.evade.text };

  const { state, action } = staged;
  const dealt = copyState(state);
  new Play(setting, dealt, seeded(0)).advance();
  const preview = decisionOf(setting, dealt)?.choices.find((choice) => same(choice.action, action))?.preview;
  const given = [...staged.assumes, ...(evade ? [text('odds.evades')] : [])];
  const forecast: Forecast = { setting, state, action, viewer: 'all', prefer: evade ? [staged.evade] : [], given };
  return { preview, forecast, knowsEvades: staged.evade !== undefined };
}

export function stagedOdds(
  ...attack: Parameters<typeof stageAttack>
): (Odds & Pick<Staged, 'preview'>) | { refused: Text } {
  const staged = stageAttack(...attack);
  return 'refused' in staged ? staged : { ...oddsOf(staged.forecast), preview: staged.preview };
}
