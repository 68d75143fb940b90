import type { HexId } from '../hex/grid';
import { oddsOf, type Odds } from './odds';
import type { Setting } from './ruleset';
import { text, type Text } from './text';

/** The odds of a plain attack between two hexes of a scenario, or why there can be none. */
export function stagedOdds(setting: Setting, from: HexId, to: HexId, evade = false): Odds | { refused: Text } {
  const staged = setting.ruleset.stage?.(setting, from, to);
  if (!staged) return { refused: text('odds.unstaged') };
  if (!('state' in staged)) return { refused: staged.text };
  if (evade && !staged.evade) return { refused: text('odds.cannotEvade') };

  const { state, action } = staged;
  const odds = oddsOf({ setting, state, action, viewer: 'all', prefer: evade ? [staged.evade] : [] });
  return { ...odds, assumes: [...staged.assumes, ...(evade ? [text('odds.evades')] : []), ...odds.assumes] };
}
