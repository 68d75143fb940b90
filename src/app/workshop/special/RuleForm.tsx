import type { ReactElement, ReactNode } from 'react';
import { isLasting, LIMITS, VERBS, verbsIn, type Scenario, type Verb } from '../../../engine';
import { valueAt, type Path } from '../../../formats/places';
import { Select } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import { withValue } from '../../../formats/paths';
import { plainValue } from '../draft/shapes';
import { CONDITIONS, conditionsIn, tryTerm, withTerm, type Condition, type Terms } from '../draft/special';
import { Entry } from '../Entry';
import { useWorkshop } from '../store';
import { t } from '../words';
import { Group } from './Group';
import { Sentence, shapeAt } from './Sentence';
import { namesFor, sideFor, toolFor } from './terms';
import styles from './Special.module.css';

function Line({ name, path, children }: { name: string; path: Path; children: ReactNode }): ReactElement {
  const { store, draft } = useWorkshop();
  const remove = (): void => {
    store.set({ tool: { kind: 'select' } });
    store.edit(withTerm(draft, path, undefined));
  };
  return (
    <div className={styles.line} role="group" aria-label={name}>
      <div className={styles.sentence}>{children}</div>
      <Tool glyph="close" label={t('form.remove', { name })} onClick={remove} />
    </div>
  );
}

interface AdderProps {
  label: string;
  /** The conditions, or the place of the next effect. */
  path: Path;
  kinds: readonly (readonly [Condition | Verb, Terms])[];
}

/** Adds a condition or an effect, with a plain value for each term that it needs. */
function Adder({ label, path, kinds }: AdderProps): ReactElement {
  const { store, ruleset, draft } = useWorkshop();
  const filled = (before: Scenario, key: string): Scenario => {
    const at = [...path, key];
    if (valueAt(before, at) !== undefined) return before;
    const names = namesFor(store, at);
    const name = names?.find(({ id }) => id === sideFor(store, at)) ?? names?.[0];
    const value = name?.id ?? (shapeAt(at).type === 'boolean' || plainValue(shapeAt(at)));
    return withValue(name?.draft ?? before, at, value);
  };
  const add = (kind: string): void => {
    const { needs = [] } = new Map<string, Terms>(kinds).get(kind)!;
    const added = [kind, ...needs].reduce(filled, draft);
    store.edit(withTerm(added, path, valueAt(added, path)));
    store.set({ tool: toolFor(added, Number(path[1])) });
  };
  const possible = kinds.filter(
    ([kind]) => namesFor(store, [...path, kind])?.length !== 0 && (kind !== 'hand' || ruleset.special!.cards),
  );
  return (
    <Select
      label={label}
      value=""
      options={[['', label], ...possible.map(([kind]) => [kind, t(`name.${kind}`)] as const)]}
      onChange={add}
    />
  );
}

/** X1.7 */
function Lasts({ path }: { path: Path }): ReactElement {
  const { store, draft } = useWorkshop();
  const value = valueAt(draft, path);
  const starts = { ever: undefined, turn: 'turn', rounds: 2 };
  const kind = typeof value === 'number' ? 'rounds' : value ? 'turn' : 'ever';
  return (
    <div className={styles.sentence}>
      {t('rule.lasts')}{' '}
      <Select
        label={t('name.lasts')}
        value={kind}
        options={(['ever', 'turn', 'rounds'] as const).map((each) => [each, t(`lasts.${each}`)])}
        onChange={(each) => store.edit(withTerm(draft, path, starts[each]))}
      />{' '}
      {kind === 'rounds' && (
        <Entry
          label={t('name.rounds')}
          shape={{ type: 'integer', minimum: 1 }}
          value={value}
          change={(before, given) => tryTerm(before, path, given ?? 0)}
        />
      )}
    </div>
  );
}

/** One special rule, as sentences to fill in. */
export function RuleForm({ index }: { index: number }): ReactElement {
  const { store, draft } = useWorkshop();
  const { when, then } = draft.triggers![index]!;
  const path = ['triggers', index];
  const conditions = conditionsIn(when);
  const needed = conditions.flatMap((key) => (CONDITIONS[key] as Terms).needs ?? []);
  const unused = (Object.entries(CONDITIONS) as [Condition, Terms][]).filter(([key]) => !conditions.includes(key));
  return (
    <>
      <h3>{t('rule.when')}</h3>
      {conditions.length === 0 && <p className="faint">{t('rule.start')}</p>}
      {conditions.map((key) => (
        <Line key={key} name={t(`name.${key}`)} path={[...path, 'when', key]}>
          <Sentence words={t(`when.${key}`)} path={[...path, 'when']} needed={needed} />
        </Line>
      ))}
      <Adder label={t('rule.addWhen')} path={[...path, 'when']} kinds={unused} />
      <h3>{t('rule.then')}</h3>
      {then.map((effect, place) => {
        const [[verb], at] = [verbsIn(effect), [...path, 'then', place]];
        return (
          <Line key={`${place} ${verb}`} name={t(verb ? `name.${verb}` : 'rule.then')} path={at}>
            {verb && <Sentence words={t(`then.${verb}`)} path={at} />}
            {effect.enter !== undefined && <Group group={effect.enter} side={sideFor(store, at)} />}
          </Line>
        );
      })}
      {then.length < LIMITS.effects && (
        <Adder
          label={t('rule.addThen')}
          path={[...path, 'then', then.length]}
          kinds={Object.entries(VERBS) as [Verb, Terms][]}
        />
      )}
      <h3>{t('rule.more')}</h3>
      {then.some(isLasting) && <Lasts path={[...path, 'lasts']} />}
      {(['secret', 'say', ...(when ? ['repeat' as const] : [])] as const).map((key) => (
        <div key={key} className={styles.sentence}>
          <Sentence words={t(`rule.${key}`)} path={path} />
        </div>
      ))}
    </>
  );
}
