import { same, type Scenario, type Setting } from '../../engine';
import { cellText } from '../../formats/differences';
import { differences } from '../../formats/differences';
import { fieldName, pathName, wordsOf } from '../../formats/field-names';
import { t } from './words';

/** What no bot reads, and what is compared value by value instead. */
const APART = ['$schema', 'title', 'subtitle', 'briefing', 'author', 'sources', 'rules', 'options', 'typeNames'];

function inPlay(scenario: Scenario): Record<string, unknown> {
  const { picture: _, ...map } = scenario.map;
  return { ...scenario, map };
}

/** Each way in which a variant is not the scenario, in a few words. */
export function changesBetween(scenario: Setting, variant: Setting): string[] {
  const { ruleset } = scenario;
  const named = { typeNames: { ...scenario.scenario.typeNames, ...variant.scenario.typeNames } };
  const shown = (value: unknown): string => cellText(value) || t('lab.blank');
  const rules = differences(scenario.rules, variant.rules).map(({ path, standard, value }) =>
    standard === undefined && path.length === 2
      ? t('lab.added', { name: pathName(ruleset, named, path) })
      : t('lab.changed', { name: pathName(ruleset, named, path), from: shown(standard), to: shown(value) }),
  );
  const removed = differences(variant.rules, scenario.rules)
    .filter(({ standard }) => standard === undefined)
    .map(({ path }) => t('lab.removed', { name: pathName(ruleset, named, path) }));
  const options = Object.keys(ruleset.options)
    .filter((option) => scenario.options[option] !== variant.options[option])
    .map((option) => t(variant.options[option] ? 'lab.on' : 'lab.off', { name: wordsOf(ruleset)(`option.${option}`) }));
  const [before, after] = [inPlay(scenario.scenario), inPlay(variant.scenario)];
  const parts = Object.keys({ ...before, ...after })
    .filter((key) => !APART.includes(key) && !same(before[key], after[key]))
    .map((key) => t('lab.differs', { name: fieldName(ruleset, key) }));
  return [...parts, ...options, ...rules, ...removed];
}
