import type { Ruleset } from '../../engine/rules/ruleset';
import { loadRuleset, RULESET_IDS } from '../../games';
import { t } from '../words';
import { Refused } from './refused';

/** The ruleset that an address or a record names; the first if it names none. */
export async function rulesetAt(name: string): Promise<Ruleset> {
  const ruleset = await loadRuleset(name || RULESET_IDS[0]!);
  if (!ruleset) throw new Refused(t('trouble.noRuleset', { name }));
  return ruleset;
}
