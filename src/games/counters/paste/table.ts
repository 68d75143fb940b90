import type { Pasted } from 'hexfield/game';
import { columnOf, faultInColumns } from '../rules/columns';
import type { Counters, Field } from '../rules/game';
import { codeIn } from '../rules/survey';
import type { Fate, Result } from '../rules/tables';
import { plainDashes, quote, refuseDate, titlesOf, Unreadable, type Cells } from './cells';

const NO_EFFECT = /^(-+|[•·.*]|ne|nr|n\/?a|no ?effect|none|0|)$/i;

/** A heading as the file spells it. A spreadsheet turns `3:1` into the time `03:01:00`. */
function headingIn(cell: string): string | undefined {
  const bare = plainDashes(cell)
    .replace(/^0?(\d\d?):0(\d)(:00)?( AM)?$/, '$1:$2')
    .replace(/^([+-]\d+)\s*(,| to |\.\.)\s*[+-]?\d+$/, (_, first: string, __, ___, whole: string) =>
      first.startsWith('-') ? `-${Math.max(...whole.match(/\d+/g)!.map(Number))}` : first,
    )
    .replace(/ or (more|less|better|worse)$/i, '');
  const column = columnOf(bare);
  const figures = bare.match(/\d+(?:[.,]\d+)?/g)?.map((figure) => figure.replace(',', '.'));
  return column && (column.kind === 'ratio' ? figures!.join(':') : `${column.least > 0 ? '+' : ''}${column.least}`);
}

function fateIn(letters: string): Fate | undefined {
  const [, lose, eliminated, retreats, hexes, thenLoses, disrupted] =
    /^(\d|L)?(E|ELIM)?(R|B|BACK)?(\d)?(L)?(D)?$/.exec(letters) ?? [];
  if (!letters || !(lose ?? eliminated ?? retreats ?? disrupted)) return undefined;
  if (letters === '0') return undefined;
  const steps = eliminated ? 'all' : lose === 'L' || thenLoses ? 1 : Number(lose ?? 0);
  return {
    ...(steps && { lose: steps }),
    ...(retreats && { retreat: Number(hexes ?? 1) }),
    ...(disrupted && { disrupted: true }),
  };
}

/** What a code usually means: `DR2`, `AE`, `D1R`, `EX`, or `1/2` for the steps of attacker and defender. */
function usualMeaning(code: string): Result | undefined {
  const bare = code.toUpperCase().replaceAll(/[\s.]/g, '');
  if (NO_EFFECT.test(code)) return {};
  if (/^(EX|EE|X|EXCH|EXCHANGE)$/.test(bare)) return { defender: { lose: 'all' }, attacker: { lose: 'match' } };
  const halves = /^([^/]+)\/([^/]+)$/.exec(bare)?.slice(1) ?? [
    /^A(.+)/.exec(bare)?.[1] ?? '-',
    /^D(.+)/.exec(bare)?.[1] ?? '-',
  ];
  const [attacker, defender] = halves.map((half) => fateIn(half.replace(/^[AD](?=.)/, '')));
  const understood = halves.every((half, index) => [attacker, defender][index] ?? NO_EFFECT.test(half));
  return understood && (attacker ?? defender)
    ? { ...(attacker && { attacker }), ...(defender && { defender: defender as Result['defender'] }) }
    : undefined;
}

/** The rolls that a row is for: `3`, `1-2`, `7+` or `0 or less`. */
function rollsIn(label: string): number[] | undefined {
  const [, first, last = first] =
    /^[<>≤≥=\s]*(-?\d+)(?:\s*[-,]\s*(\d+))?\s*(?:\+|or \w+)?$/i.exec(plainDashes(label)) ?? [];
  const length = Number(last) - Number(first) + 1;
  return length >= 1 && length <= 100 ? Array.from({ length }, (_, index) => Number(first) + index) : undefined;
}

function diceFor(least: number, most: number, was: { dice: number; sides: number }): { dice: number; sides: number } {
  if (least === 2 && most >= 12) return { dice: 2, sides: 6 };
  if (least === 3 && most >= 18) return { dice: 3, sides: 6 };
  if (least === 1 && [6, 8, 10, 12, 20].includes(most) && (most !== 8 || was.sides === 8))
    return { dice: 1, sides: most };
  return least === 0 && most === 9
    ? { dice: 1, sides: 10 }
    : { dice: least === was.dice ? was.dice : 1, sides: was.sides };
}

/** C6.4 to C6.7 */
export function readTable(cells: Cells, { scenario, rules }: Field): Pasted<Counters> {
  const isHeader = (row: readonly string[]): boolean => {
    const filled = row.slice(1).filter(Boolean);
    return filled.length > 1 && filled.filter(headingIn).length > filled.length / 2;
  };
  const top = cells.findIndex(isHeader);
  for (const cell of cells
    .slice(0, top < 0 ? 3 : top + 1)
    .flatMap((row) => (row.filter(Boolean).length > 2 ? row : [])))
    refuseDate(cell);
  if (top < 0) throw new Unreadable('No row has the odds, such as 1:2, 1:1, 2:1 or −1, 0, +1. Copy the headings too.');
  const below = cells.slice(top + 1).filter((row) => row.some(Boolean));
  const body = below.filter(
    (row) => row.filter(Boolean).length > 1 && (rollsIn(row.find(Boolean)!) ?? row.filter(Boolean).length > 2),
  );
  if (body.length === 0) throw new Unreadable('There are no rows of results under the odds.');
  const heads = cells[top]!;
  const places = [...heads.keys()].filter((place) => headingIn(heads[place]!));
  const stray = heads.slice(places[0], places.at(-1)).find((head) => head && !headingIn(head));
  if (stray) throw new Unreadable(`${quote(stray)} is neither odds such as 3:1 nor a difference such as +3.`);
  // Headings that were copied without the corner above the rolls start one cell early.
  const early = Number(
    places[0] === 0 && body.every((row) => rollsIn(row[0]!)) && body.some((row) => row.length > heads.length),
  );
  const backwards =
    places.length > 1 &&
    columnOf(headingIn(heads[places[0]!]!)!)!.least > columnOf(headingIn(heads[places[1]!]!)!)!.least;
  if (backwards) places.reverse();
  const columns = places.map((place) => headingIn(heads[place]!)!);
  const fault = faultInColumns(columns);
  if (fault) throw new Unreadable(`${fault.message}.`);

  const rolled = body.flatMap((row, index) => {
    const label = row.slice(0, Math.min(...places) + early).findLast(Boolean);
    refuseDate(label ?? '');
    const rolls = label === undefined ? [index + 1] : rollsIn(label);
    if (!rolls) throw new Unreadable(`${quote(label!)} is not a roll of the dice.`);
    if (row.length <= Math.max(...places) + early)
      throw new Unreadable(`The row for ${rolls[0]} has too few cells for ${columns.length} columns.`);
    const codes = places
      .map((place) => plainDashes(row[place + early]!))
      .map((code) => (NO_EFFECT.test(code) ? '-' : code.normalize('NFKC').toUpperCase().replace(/\.$/, '')));
    for (const code of codes) refuseDate(code);
    return rolls.map((roll) => ({ roll, codes }));
  });
  rolled.sort((a, b) => a.roll - b.roll);
  const [least, most] = [rolled[0]!.roll, rolled.at(-1)!.roll];
  const skipped = rolled.findIndex(({ roll }, index) => roll !== least + index);
  if (skipped >= 0)
    throw new Unreadable(
      `The rolls do not run on one by one: after ${rolled[skipped - 1]!.roll} comes ${rolled[skipped]!.roll}.`,
    );
  const { dice, sides } = diceFor(least, most, rules.combat);
  // A ten-sided die may be read from 0.
  const first = least === 0 && most === 9 ? 1 : least;

  const own = scenario.rules?.results === undefined ? { results: {} } : rules;
  const codes = [...new Set(rolled.flatMap((row) => row.codes))];
  const meanings = codes.map((code) => [code, rules.results[codeIn(own, code) ?? ''] ?? usualMeaning(code)] as const);
  const unknown = meanings.flatMap(([code, result]) => (result ? [] : [quote(code)]));
  const results = Object.fromEntries(meanings.map(([code, result]) => [code, result ?? {}]));
  const combat = {
    columns,
    table: rolled.map((row) => row.codes),
    dice,
    sides,
    ...(first !== dice && { from: first }),
  };
  return {
    scenario: { ...scenario, rules: { ...scenario.rules, combat, results } },
    notes: [
      `${columns.length} columns, from ${columns[0]} to ${columns.at(-1)}, and rolls of ${least} to ${most} on ${dice === 1 ? 'one die' : `${dice} dice`} of ${sides} sides.`,
      ...(unknown.length > 0
        ? [`These have no effect until you give them one under Result codes: ${unknown.join(', ')}.`]
        : []),
      ...meanings.flatMap(([code, result]) => (result && code !== '-' ? [`${code}: ${inWords(result)}.`] : [])),
      ...titlesOf([...cells.slice(0, top), ...below.filter((row) => !body.includes(row))]),
    ],
  };
}

function inWords(result: Result): string {
  const parts = Object.entries(result).map(([part, { lose, retreat, disrupted }]) => {
    const losses =
      lose === 'all' ? 'is destroyed' : lose === 'match' ? 'loses as many factors' : lose && `loses ${lose}`;
    return `the ${part} ${[losses, retreat && `retreats ${retreat}`, disrupted && 'is disrupted'].filter(Boolean).join(' and ')}`;
  });
  return parts.join('; ') || 'no effect';
}
