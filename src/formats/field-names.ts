// What a scenario's fields and tables are called, in a designer's words.
import type { Ruleset, Scenario } from '../engine';
import { translator, type Translate } from '../engine/text/wording';
import { valueAt, type Path } from './places';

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
  const known = kinds
    .map((kind) => `${kind}.${key}`)
    .find((message) => Object.hasOwn(ruleset.messages, message) && !ruleset.messages[message]!.includes('{{'));
  return known ? wordsOf(ruleset)(known) : fieldName(ruleset, key);
}

export function pathName(ruleset: Ruleset, draft: Named, path: Path): string {
  const name = (step: string | number, depth: number): string =>
    typeof step === 'string' && depth === 1
      ? entryName(ruleset, draft, path.slice(0, 1), step)
      : fieldName(ruleset, step);
  return path.map(name).join(' · ');
}
