import type { HexId } from '../hex/grid';
import { seeded } from './chance';
import type { Preview } from './decision';
import { same } from './json';
import { oddsOf, type Odds } from './odds';
import { copyState, Play } from './play';
import { decisionOf } from './reduce';
import type { Setting } from './ruleset';
import { text, type Text } from './text';

/** With the dice and their reasons, as a player would be shown them. */
export type StagedOdds = Odds & { preview: Preview | undefined };

/** The odds of a plain attack between two hexes of a scenario, or why there can be none. */
export function stagedOdds(setting: Setting, from: HexId, to: HexId, evade = false): StagedOdds | { refused: Text } {
  const staged = setting.ruleset.stage?.(setting, from, to);
  if (!staged) return { refused: text('odds.unstaged') };
  if (!('state' in staged)) return { refused: staged.text };
  if (evade && !staged.evade) return { refused: text('odds.cannotEvade') };

  const { state, action } = staged;
  const odds = oddsOf({ setting, state, action, viewer: 'all', prefer: evade ? [staged.evade] : [] });
  const dealt = copyState(state);
  new Play(setting, dealt, seeded(0)).advance();
  const preview = decisionOf(setting, dealt)?.choices.find((choice) => same(choice.action, action))?.preview;
  return { ...odds, preview, assumes: [...staged.assumes, ...(evade ? [text('odds.evades')] : []), ...odds.assumes] };
}
