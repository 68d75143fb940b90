import { Fragment, type ReactElement } from 'react';
import { effectSchema, same, triggerSchema, whenSchema } from '../../../engine';
import { shapeUnder, type Shape } from '../../../formats/json-schema';
import { valueAt, type Path } from '../../../formats/places';
import { Select, type Option } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import { NAMES_PIECES } from '../draft/groups';
import { choicesOf, shapeOf } from '../draft/shapes';
import { tryTerm, withTerm } from '../draft/special';
import { Entry } from '../Entry';
import { useWorkshop, type MapTool } from '../store';
import { t } from '../words';
import { ChangesForm } from './ChangesForm';
import { hexTool, namesFor, termName } from './terms';
import styles from './Special.module.css';

export function shapeAt(path: Path): Shape {
  const schema = path.length === 3 ? triggerSchema : path[2] === 'when' ? whenSchema : effectSchema;
  return shapeUnder(shapeOf(schema), String(path.at(-1)));
}

function MapButton({ tool, label }: { tool: MapTool; label: string }): ReactElement {
  const { store, tool: held } = useWorkshop();
  const pressed = same(tool, held);
  return (
    <Tool
      glyph="aim"
      label={t('pick', { field: label })}
      aria-pressed={pressed}
      onClick={() => store.set({ tool: pressed ? { kind: 'select' } : tool })}
    />
  );
}

/** One term of a rule, in the control that suits its shape. Without words for `blank`, it must have a value. */
function Slot({ path, blank }: { path: Path; blank?: string }): ReactElement {
  const { store, draft } = useWorkshop();
  const [shape, label, value, names] = [shapeAt(path), termName(path), valueAt(draft, path), namesFor(store, path)];
  if (shape.type === 'object') return <ChangesForm path={path} />;
  if (names) {
    const id = (value as string | undefined) ?? '';
    const options = names.map((name): Option<string> => [name.id, name.words, name.heading]);
    if (blank !== undefined || id === '') options.unshift(['', blank ?? '']);
    if (!options.some(([each]) => each === id)) options.unshift([id, id]);
    const choose = (chosen: string): void =>
      store.edit(withTerm(names.find((name) => name.id === chosen)?.draft ?? draft, path, chosen || undefined));
    return (
      <span className={styles.slot}>
        <Select label={label} value={id} options={options} onChange={choose} />
        {NAMES_PIECES.includes(String(path.at(-1))) && <MapButton tool={{ kind: 'name', path, label }} label={label} />}
      </span>
    );
  }
  const hexes = shape.type === 'array';
  return (
    <span className={styles.slot} data-wanted={(blank === undefined && same(value, [])) || undefined}>
      <Entry
        label={label}
        shape={shape}
        value={value}
        change={(before, given) =>
          given === undefined && blank === undefined
            ? { refused: { path, message: t('slot.needed') } }
            : tryTerm(before, path, given)
        }
        options={choicesOf(shape)
          ?.map((choice) => [choice, t(`choice.${choice as 'each'}`)] as const)
          .filter(([, words]) => words !== blank)}
        blank={blank ?? (hexes ? t('slot.hexes') : undefined)}
        patient={hexes}
      />
      {hexes && <MapButton tool={hexTool(path)} label={label} />}
    </span>
  );
}

interface SentenceProps {
  words: string;
  /** The condition, the effect or the rule whose terms it shows. */
  path: Path;
  /** Terms that another sentence cannot do without. */
  needed?: readonly string[];
}

/** Words, with a control in the place of each `[term|words for no value]`. */
export function Sentence({ words, path, needed = [] }: SentenceProps): ReactElement[] {
  const { draft } = useWorkshop();
  return words.split(/(\[.*?\])/).map((part, index) => {
    const [key = '', blank] = part.slice(1, -1).split('|');
    if (index % 2 === 0) return <Fragment key={index}>{part}</Fragment>;
    if (part !== '[within]')
      return <Slot key={index} path={[...path, key]} blank={needed.includes(key) ? undefined : blank} />;
    const near = valueAt(draft, [...path, 'near']) !== undefined;
    return <Fragment key={index}>{near && <Sentence words={t('then.within')} path={path} />}</Fragment>;
  });
}
