import type { Ruleset, Scenario } from '../../engine';
import { translator, typeName, type Translate } from '../../engine/text/wording';
import type { Shape } from '../../formats/json-schema';
import { valueAt, type Path } from '../../formats/places';
import { t } from './words';
import { branchesOf, branchFor, choicesOf, fieldsOf, isNullable, itemsOf } from './draft/shapes';

type Named = Pick<Scenario, 'typeNames'>;

const catalogues = new WeakMap<object, Translate>();

/** A game's words, with a draft's names for its own types. */
export function wordsOf(ruleset: Ruleset, { typeNames }: Named = {}): Translate {
  const owner = typeNames ?? ruleset;
  if (!catalogues.has(owner)) catalogues.set(owner, translator(ruleset.messages, typeNames));
  return catalogues.get(owner)!;
}

/** A key's name: the ruleset's message `field.WITHIN.KEY` or `field.KEY`, or else `moveAndFight` as "Move and fight". */
export function fieldName(ruleset: Ruleset, key: string | number, within?: string | number): string {
  if (typeof key === 'number') return String(key + 1);
  const known = [`field.${within}.${key}`, `field.${key}`].find((message) => Object.hasOwn(ruleset.messages, message));
  if (known) return wordsOf(ruleset)(known);
  const words = key.replaceAll(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The name of one of a table's entries, as the players see it. */
export function entryName(ruleset: Ruleset, { typeNames = {} }: Named, table: Path, key: string): string {
  if (Object.hasOwn(typeNames, key) && valueAt(ruleset.rules.standard, [...table, key]) === undefined)
    return typeNames[key]!;
  if (ruleset.rules.whole?.includes(String(table[0]))) return key;
  const kinds = [String(table.at(-1)).replace(/s$/, ''), 'piece'];
  const known = kinds.map((kind) => `${kind}.${key}`).find((message) => Object.hasOwn(ruleset.messages, message));
  return known ? wordsOf(ruleset)(known) : fieldName(ruleset, key);
}

export function pathName(ruleset: Ruleset, draft: Named, path: Path): string {
  const name = (step: string | number, depth: number): string =>
    typeof step === 'string' && depth === 1
      ? entryName(ruleset, draft, path.slice(0, 1), step)
      : fieldName(ruleset, step);
  return path.map(name).join(' · ');
}

export function ruleName({ triggers, typeNames }: Scenario, index: number): string {
  const id = triggers?.[index]?.id;
  return id === undefined ? t('rule.number', { number: index + 1 }) : typeName(id, typeNames);
}

/** What a path in a draft is about, in the designer's words. */
export function placeName(ruleset: Ruleset, draft: Scenario, path: Path): string {
  const [list, index] = path;
  const piece = list === 'pieces' ? draft.pieces[Number(index)] : undefined;
  if (piece) return piece.name ?? wordsOf(ruleset, draft)(`piece.${piece.type}`);
  if (list === 'triggers' && index !== undefined) return ruleName(draft, Number(index));
  if (list === 'sides') return draft.sides[Number(index)]?.name ?? '';
  return list === 'rules' ? pathName(ruleset, draft, path.slice(1)) : fieldName(ruleset, list ?? '');
}

/** What a cell takes. */
export function hintFor(outer: Shape): string {
  const shape = branchFor(outer);
  const blank = isNullable(outer) ? ` ${t('hint.blank')}` : '';
  const { minimum: least = 0, maximum: most = Infinity } = shape as { minimum?: number; maximum?: number };
  if (shape.type === 'integer' || shape.type === 'number')
    return t(most < 1e9 ? 'hint.range' : 'hint.least', { least, most }) + blank;
  if (shape.type !== 'array') return blank;
  const items = itemsOf(shape);
  if (branchFor(items).type !== 'object')
    return choicesOf(items) ? t('hint.some', { names: choicesOf(items)!.join(', ') }) : t('hint.list');
  const forms = branchesOf(items).map((branch) =>
    fieldsOf(branch).map(([key, field]) => choicesOf(field)?.join('/') ?? key.toUpperCase()),
  );
  return t('hint.forms', { forms: forms.map((form) => form.join(' ')).join('; ') });
}
