import { scenarioSchema, type Ruleset, type Setting } from '../../engine';
import { emptyField } from '../calculator/match-up';
import { Refused } from '../common/refused';
import { t } from '../words';

const termsSchema = scenarioSchema.pick({ rules: true, options: true, typeNames: true });

/** The game under the house rules that `ruleBookFor` wrote into an address. */
export function settingWith(ruleset: Ruleset, written: string | null): Setting {
  try {
    return emptyField(ruleset, termsSchema.parse(JSON.parse(written ?? '{}')));
  } catch {
    throw new Refused(t('book.damaged'));
  }
}
