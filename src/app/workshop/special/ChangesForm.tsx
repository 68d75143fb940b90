import { useMemo, type ReactElement } from 'react';
import { same } from '../../../engine';
import { relative } from '../../../engine/special/changes';
import { valueAt, type Path } from '../../../formats/places';
import { leavesOf } from '../../../formats/special-check';
import { Select, type Option } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import { withPruned, withValue } from '../../../formats/paths';
import { branchFor, choicesOf, isNullable, itemsOf, plainValue } from '../draft/shapes';
import { changeableBy, type Leaf } from '../draft/special';
import { Entry } from '../Entry';
import { fieldName, pathName } from '../../../formats/field-names';
import { useWorkshop } from '../store';
import { t } from '../words';
import styles from './Special.module.css';

type Way = 'set' | 'more' | 'less' | 'gains' | 'loses';

/** X4.4: the ways in which a field can change, each with a value to begin from. The likeliest comes first. */
function waysFor({ shape, sample }: Leaf): [Way, unknown][] {
  const { type } = branchFor(shape);
  const set: [Way, unknown] = ['set', type === 'boolean' ? sample !== true : (sample ?? plainValue(shape))];
  const [item] = choicesOf(itemsOf(shape)) ?? [];
  if (item) return [['gains', `+${item}`], ['loses', `-${item}`], set];
  if (![type, itemsOf(shape).type].some((kind) => kind === 'integer' || kind === 'number')) return [set];
  const steps: [Way, unknown][] = [
    ['more', '+1'],
    ['less', '-1'],
  ];
  // No limit stays no limit, whatever is added to it.
  return isNullable(shape) ? [set, ...steps] : [...steps, set];
}

function Change({ path, leaf }: { path: Path; leaf: Leaf }): ReactElement {
  const { store, ruleset, draft } = useWorkshop();
  const [at, field, ways] = [[...path, ...leaf.path], pathName(ruleset, draft, leaf.path), waysFor(leaf)];
  const value = valueAt(draft, at);
  const by = relative(value);
  const [way = 'set'] = ways.find(([, start]) => by && relative(start)?.adds === by.adds) ?? [];
  const numeric = way === 'more' || way === 'less';
  return (
    <span className={styles.change}>
      <b>{field}</b>
      {ways.length === 1 && typeof value !== 'boolean' && t('change.set')}
      {ways.length > 1 && (
        <Select
          label={t('change.how', { field })}
          value={way}
          options={ways.map(([each]) => [each, t(`change.${each}`)])}
          onChange={(each) => store.edit(withValue(draft, at, new Map(ways).get(each)))}
        />
      )}
      <Entry
        key={way}
        label={field}
        shape={way === 'set' ? leaf.shape : numeric ? { type: 'number', minimum: 0 } : itemsOf(leaf.shape)}
        value={way === 'set' ? value : by!.what}
        change={(before, given) => {
          if (given === undefined || (numeric && !(Number(given) >= 0)))
            return { refused: { path: at, message: t(numeric ? 'change.amount' : 'slot.needed') } };
          return {
            scenario: withValue(before, at, way === 'set' ? given : `${by!.adds ? '+' : '-'}${given as string}`),
          };
        }}
      />
      <Tool
        glyph="close"
        label={t('form.remove', { name: field })}
        onClick={() => store.edit(withPruned(draft, at, undefined, path.length))}
      />
    </span>
  );
}

/** The changes that an effect makes to units, to ground or to the tables: a line for each field. */
export function ChangesForm({ path }: { path: Path }): ReactElement {
  const { store, ruleset, draft, view } = useWorkshop();
  const [verb, { rules }] = [path.at(-1) as 'unit' | 'ground' | 'rules', view.setting];
  const leaves = useMemo(() => changeableBy(verb, ruleset, rules), [verb, ruleset, rules]);
  const made = leavesOf(valueAt(draft, path));
  const options = leaves.flatMap(({ path: field }, index): Option<number>[] =>
    made.some((each) => same(each, field))
      ? []
      : [[index, pathName(ruleset, draft, field), field.length > 1 ? fieldName(ruleset, field[0]!) : undefined]],
  );
  const add = (leaf: Leaf): void => store.edit(withValue(draft, [...path, ...leaf.path], waysFor(leaf)[0]![1]));
  return (
    <span className={styles.changes} data-wanted={made.length === 0 || undefined}>
      {made.map((field) => (
        <Change
          key={field.join()}
          path={path}
          leaf={leaves.find((leaf) => same(leaf.path, field)) ?? { path: field, shape: {}, sample: undefined }}
        />
      ))}
      <Select
        label={t('rule.addChange')}
        value={-1}
        options={[[-1, t('rule.addChange')], ...options]}
        onChange={(index) => add(leaves[index]!)}
      />
    </span>
  );
}
