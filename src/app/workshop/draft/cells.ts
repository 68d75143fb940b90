import type { Shape } from '../../../formats/json-schema';
import { asHex, asId, spelt } from '../../../formats/names';
import { t } from '../words';
import { branchesOf, branchFor, choicesOf, fieldsOf, isNullable, itemsOf } from './shapes';

const YES = ['yes', 'y', 'true', 'x', '1', '✓'];
const NO = ['no', 'n', 'false', '0', ''];

function readObject(text: string, shape: Shape): unknown {
  const words = text.split(/\s+/);
  const opens = (branch: Shape): boolean =>
    spelt(words[0]!, choicesOf(fieldsOf(branch)[0]?.[1] ?? {}) ?? []) !== undefined;
  const fields = fieldsOf(branchesOf(shape).find(opens) ?? shape).slice(0, words.length);
  // Words left over go to the last field, which refuses them.
  const wordsFor = (index: number): string =>
    words.slice(index, index + 1 < fields.length ? index + 1 : undefined).join(' ');
  return Object.fromEntries(fields.map(([key, field], index) => [key, readCell(wordsFor(index), field)]));
}

/** Among fractions, `1,5` is one and a half in many countries and two values in others. Only semicolons settle it. */
export function doubtIn(typed: string, shape: Shape): string | undefined {
  if (branchFor(itemsOf(shape)).type !== 'number' || typed.includes(';')) return undefined;
  const [, whole, part] = /(?:^|\s)(\d+),(\d+),?(?:\s|$)/.exec(typed) ?? [];
  return whole && t('cell.doubt', { whole, part: part! });
}

function readList(text: string, items: Shape): unknown[] {
  const { type } = branchFor(items);
  const spaced = type === 'integer' || type === 'number' || items.reads === 'hex';
  const fractions = type === 'number' && text.includes(';');
  const parts = text.split(type === 'object' || fractions ? ';' : spaced ? /[,;\s]/ : /[,;]/);
  return parts.filter((part) => part.trim() !== '').map((part) => readCell(part, items));
}

/** What was typed or pasted, as a value of a shape. What cannot be one is left as text, for the schema to refuse. */
export function readCell(typed: string, outer: Shape): unknown {
  const shape = branchFor(outer);
  // Copy table puts an apostrophe before what a spreadsheet would take for a formula.
  const text = typed.trim().replace(/^'(?=[=+@-])/, '');
  const word = text.toLowerCase();
  if (shape.type === 'array') return readList(text, itemsOf(shape));
  if (shape.type === 'boolean') return YES.includes(word) || (NO.includes(word) ? false : text);
  if (text === '') return isNullable(outer) ? null : undefined;
  if (shape.type === 'object') return readObject(text, outer);
  if (shape.type !== 'string') {
    // Spreadsheets write a decimal comma in many countries, and a proper minus sign in some. 1,000 is not 1.
    const number = text
      .normalize('NFKC')
      .replace(/,(?=\d\d?(e|$))/i, '.')
      .replace(/^[−–]/, '-');
    return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i.test(number)
      ? Number(number) + 0
      : (spelt(
          text,
          branchesOf(outer).flatMap((branch) => choicesOf(branch) ?? []),
        ) ?? text);
  }
  if (shape.reads) return shape.reads === 'hex' ? asHex(text) : asId(text);
  return spelt(text, choicesOf(shape) ?? []) ?? text;
}
