import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { isObject, same } from '../../engine/state/json';
import { shapeUnder, type Shape } from '../../formats/json-schema';
import { valueAt, type Path } from '../../formats/places';
import { Check } from '../common/Check';
import { Tool } from '../common/Tool';
import { t } from './words';
import { useWorkshop, type WorkshopStore } from './store';
import { withField } from './draft/overrides';
import { listAt, startsWith, withPruned, withValue } from '../../formats/paths';
import { choicesOf, compassFor, fieldsOf, itemsOf } from './draft/shapes';
import { Entry } from './Entry';
import { entryName, fieldName, wordsOf } from '../../formats/field-names';
import styles from './Form.module.css';
import shared from './shared.module.css';

/** What an id may name, told by its key: a side, a unit type, an entry of the table so called, or a piece of that type. */
function optionsFor({ ruleset, state: { draft, view } }: WorkshopStore, path: Path): [string, string][] | undefined {
  const key = String(path.at(-1));
  const { rules } = view.setting;
  if (key === 'side' || key === 'scores') return draft.sides.map(({ id, name }) => [id, name]);
  if (key === 'type')
    return ruleset.vocabulary(rules).pieces.map((type) => [type, wordsOf(ruleset, draft)(`piece.${type}`)]);
  const table = valueAt(rules, [`${key}s`]);
  if (isObject(table)) return Object.keys(table).map((id) => [id, entryName(ruleset, draft, [`${key}s`], id)]);
  const side = valueAt(draft, [...path.slice(0, -1), 'side']);
  const named = draft.pieces.filter((piece) => piece.type === key && piece.side === side && piece.id);
  return named.length > 0 ? named.map(({ id, name }) => [id!, name ?? id!]) : undefined;
}

interface FieldProps {
  path: Path;
  shape: Shape;
  label: string;
  /** The words for no value; undefined for a field that must have one. */
  blank?: string;
}

function PickButton({ path, many, label }: { path: Path; many: boolean; label: string }): ReactElement {
  const { store, tool } = useWorkshop();
  const picking = tool.kind === 'pick' && same(tool.path, path);
  return (
    <Tool
      glyph="aim"
      label={t('pick', { field: label })}
      aria-pressed={picking}
      onClick={() => store.set({ tool: picking ? { kind: 'select' } : { kind: 'pick', path, many, label } })}
    />
  );
}

/** A list of names from a fixed set. */
function Ticks({ path, shape, label }: FieldProps): ReactElement {
  const { store, ruleset, draft, flaws } = useWorkshop();
  const chosen = listAt<string>(draft, path);
  const toggle = (name: string): void =>
    store.edit(withPruned(draft, path, chosen.includes(name) ? chosen.filter((it) => it !== name) : [...chosen, name]));
  const problem = flaws.find((flaw) => startsWith(flaw.path, path))?.message;
  return (
    <details className={styles.ticks}>
      <summary>
        {label} <small>{chosen.map((name) => fieldName(ruleset, name)).join(', ')}</small>
        {problem && <small className={shared.fault}>{problem}</small>}
      </summary>
      {choicesOf(itemsOf(shape))!.map((name) => (
        <Check key={name} checked={chosen.includes(name)} onChange={() => toggle(name)}>
          {fieldName(ruleset, name)}
        </Check>
      ))}
    </details>
  );
}

/** Lists of hexes, such as roads. A new one is drawn on the map, or typed on the last line. */
function Courses({ path, shape, label }: FieldProps): ReactElement {
  const { store, draft } = useWorkshop();
  const { length } = listAt(draft, path);
  return (
    <fieldset className={styles.courses}>
      <legend>{label}</legend>
      {Array.from({ length: length + 1 }, (_, index) => (
        <div key={index} className={styles.course}>
          <Field
            path={[...path, index]}
            shape={itemsOf(shape)}
            label={`${label} ${index + 1}`}
            blank={t('form.course')}
          />
          {index < length && (
            <Tool
              glyph="bin"
              label={t('form.remove', { name: `${label} ${index + 1}` })}
              onClick={() => {
                store.set({ tool: { kind: 'select' } });
                store.edit(withPruned(draft, [...path, index], undefined));
              }}
            />
          )}
        </div>
      ))}
    </fieldset>
  );
}

export function ColourField({ side }: { side: number }): ReactElement {
  const { store, draft, view } = useWorkshop();
  const input = useRef<HTMLInputElement>(null);
  const { colour } = view.look.sides[side]!;
  const onChange = useEffectEvent(() => store.edit(withValue(draft, ['sides', side, 'colour'], input.current!.value)));
  // React's own `onChange` would repaint the whole board at each move of the picker.
  useEffect(() => {
    const element = input.current!;
    element.value = colour;
    element.addEventListener('change', onChange);
    return () => element.removeEventListener('change', onChange);
  }, [colour]);
  return (
    <input ref={input} className={styles.colour} type="color" aria-label={t('form.colour')} title={t('form.colour')} />
  );
}

/** One of the scenario's own fields, in the control that suits its shape. */
export function Field(props: FieldProps): ReactElement {
  const { path, shape, label, blank } = props;
  const { store, ruleset, draft, flaws } = useWorkshop();
  const items = itemsOf(shape);
  if (choicesOf(items)) return <Ticks {...props} />;
  if (items.type === 'array') return <Courses {...props} />;
  const hexes = (shape.reads ?? items.reads) === 'hex';
  const long =
    shape.type === 'array' || path.at(-1) === 'type' || (shape.type === 'string' && !shape.reads && !shape.enum);
  return (
    <div className={`${styles.setting} ${shape.type === 'boolean' ? styles.flag : long ? styles.long : ''}`}>
      <label>
        <span>{label}</span>
        <Entry
          label={label}
          shape={shape}
          value={valueAt(draft, path)}
          change={(before, value) => withField(ruleset, before, path, value)}
          options={
            shape.reads === 'id'
              ? optionsFor(store, path)
              : compassFor(shape, draft.map)?.map((name) => [name, fieldName(ruleset, name)])
          }
          blank={blank}
          patient={hexes}
          problem={flaws.find((flaw) => startsWith(flaw.path, path))?.message}
        />
      </label>
      {hexes && <PickButton path={path} many={shape.type === 'array'} label={label} />}
    </div>
  );
}

/** Fields come in their schema's order, but for these. */
const ORDER: Record<string, number> = { type: -2, name: -1, id: 1 };

interface FormProps {
  path: Path;
  shape: Shape;
  /** Fields that are edited elsewhere. */
  except?: readonly string[];
  /** What some fields come to when they are left out. */
  usual?: Record<string, string | undefined>;
}

/** The fields of one object in the scenario. Lists of objects have their own tools. */
export function Form({ path, shape, except = [], usual = {} }: FormProps): ReactElement {
  const { ruleset } = useWorkshop();
  const keys = fieldsOf(shape).filter(
    ([key, field]) => !except.includes(key) && field.type !== 'object' && itemsOf(field).type !== 'object',
  );
  return (
    <div className={styles.form}>
      {keys
        .sort(([a], [b]) => (ORDER[a] ?? 0) - (ORDER[b] ?? 0))
        .map(([key, field]) => (
          <Field
            key={[...path, key].join()}
            path={[...path, key]}
            shape={shapeUnder(shape, key)}
            label={fieldName(ruleset, key, path[0])}
            blank={
              shape.required?.includes(key)
                ? undefined
                : (usual[key] ?? (field.enum || field.type === 'integer' || field.reads ? t('form.usual') : ''))
            }
          />
        ))}
    </div>
  );
}
