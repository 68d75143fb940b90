import type { MatchRecord } from '../../engine/record/record';
import type { Setting } from '../../engine/rules/ruleset';
import { rulesetOf } from '../../formats/record-game';
import { RULESETS } from '../../games';
import { checkRecord } from '../../formats/record-file';
import { Refused } from '../common/refused';
import { protect } from '../common/Trouble';
import { t } from '../words';
import { MatchStore } from './match-store';
import { readMatch } from './matches';

/** A saved match, checked and brought up to today's format as a file would be. */
export async function reopen(id: string): Promise<{ setting: Setting; record: MatchRecord; matchStore: MatchStore }> {
  const saved = await readMatch(id);
  if (!saved) throw new Refused(t('trouble.noMatch'));
  protect(saved.record);
  const ruleset = await rulesetOf({ ...saved.record }, RULESETS);
  return { ...checkRecord(ruleset, saved.record), matchStore: new MatchStore(saved) };
}
