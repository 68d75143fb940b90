import { distance } from 'fastest-levenshtein';

/** What is left of a name without its case, spaces, hyphens and underscores. */
export function squash(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_\p{Pd}\p{Cf}]/gu, '');
}

/** `" Heavy Infantry"` is `heavy-infantry`. */
export function asId(name: string): string {
  const bare = name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll(/\p{Cf}/gu, '');
  const words = bare.split(/[\s_\p{Pd}]+/u).filter(Boolean);
  return words.length > 0 ? words.join('-') : bare.trim();
}

/** `" f 06"` is `F6`, and `101` is `0101`. What is no hex is left as it was typed, for the error to quote. */
export function asHex(label: string): string {
  // A spreadsheet drops the first zero.
  const [, digits] = /^'?(\d{3,6})$/.exec(squash(label)) ?? [];
  if (digits) return (digits.length & 1 ? `0${digits}` : digits).replace(/^0(\d\d)0(\d\d)$/, '$1$2');
  const [, column, row] = /^([a-z]+)0*(\d+)$/.exec(squash(label)) ?? [];
  return column ? column.toUpperCase() + row : label;
}

/** The name among `names` that was meant, however it was typed. */
export function spelt(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const bare = squash(typed);
  return names.find((name) => squash(name) === bare);
}

/** The value under a key, however the key was typed. */
export function lookUp(object: Record<string, unknown>, name: string): unknown {
  const key = spelt(name, Object.keys(object));
  return key === undefined ? undefined : object[key];
}

const LONGEST_QUOTE = 60;

export function nearest(typed: string, names: readonly string[]): string | undefined {
  const bare = squash(typed.slice(0, LONGEST_QUOTE));
  // A name that holds the other whole, as "broken-ground" does "broken", counts as one slip.
  const slips = (name: string): number =>
    Math.min(bare.length, name.length) > 2 && (name.includes(bare) || bare.includes(name))
      ? 1 + Math.abs(name.length - bare.length) / LONGEST_QUOTE
      : distance(bare, name);
  const scores = names.map((name) => slips(squash(name)));
  return names[scores.indexOf(scores.reduce((a, b) => Math.min(a, b), Infinity))];
}

/** A value from a file, short and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** `Unknown terrain "forrest". Did you mean "forest"?` */
export function unknownName(what: string, typed: string, names: readonly string[]): string {
  const guess = nearest(typed, names);
  const advice = guess === undefined ? 'There are none to choose from.' : `Did you mean ${quote(guess)}?`;
  return `Unknown ${what} ${quote(typed)}. ${advice}`;
}
