import {
  meaningText,
  text,
  type Meaning,
  type Piece,
  type Reason,
  type Roll,
  type RuleId,
  type TableLookup,
  type Text,
} from '../../../engine';
import { reasonFor, sumOf, type Modifier } from '../../../mechanics';
import type { MedievalTurn } from './game';
import { phrase, tellAll, why } from './words';

/** M1.1 */
export const D10 = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const D6 = D10.slice(0, 6);

/** The highest total that gives each result, from the lowest up. The last takes all the rest. */
export type Bands<R extends string> = readonly (readonly [upTo: number, result: R])[];

/** A d10 with its modifiers, read against bands (M1.2). `name` names the roll in the messages. */
export interface Attempt<R extends string> {
  name: string;
  rule: RuleId;
  terms: readonly Modifier[];
  bands: Bands<R>;
  title?: () => Text;
}

export function resultAt<R extends string>(bands: Bands<R>, total: number): R {
  let band = 0;
  while (band < bands.length - 1 && total > bands[band]![0]) band++;
  return bands[band]![1];
}

export function meaningsOf<R extends string>({ terms, bands }: Attempt<R>): R[] {
  const modifier = sumOf(terms);
  return D10.map((face) => resultAt(bands, face + modifier));
}

/** The chance of each result of a d10, in words. */
export function chances(rule: RuleId, meanings: readonly string[]): Reason {
  const each = [...new Set(meanings)].map((meaning) =>
    text('chance', { result: meaningText(meaning), percent: 10 * meanings.filter((it) => it === meaning).length }),
  );
  return why(rule, 'chances', { each });
}

export function forecast(attempt: Attempt<string>): Reason[] {
  return [...attempt.terms.map(reasonFor), chances(attempt.rule, meaningsOf(attempt))];
}

function lookup({ bands }: Attempt<string>, title: Text, result: string): TableLookup {
  const totals = bands.map(([upTo], index) => {
    const from = (bands[index - 1]?.[0] ?? -Infinity) + 1;
    if (index === bands.length - 1) return `${from}+`;
    if (index === 0) return `≤${upTo}`;
    return from < upTo ? `${from}–${upTo}` : from === upTo ? `${upTo}` : '–';
  });
  const columns = bands.map(([, heading]) => heading);
  return {
    title,
    columns,
    rows: [['d10', ...totals]],
    row: 0,
    column: columns.indexOf(result),
  };
}

/** A man who rolls for himself, or a side that rolls for something in a hex. */
export type Roller = Piece | Pick<Piece, 'side' | 'hex'>;

/** What a roll is for, and for whom. */
function purposeOf(name: string, roller: Roller): Text {
  return phrase(`roll.${name}`, 'id' in roller ? { man: roller } : { side: { side: roller.side } });
}

/** A roll of dice that have a meaning for each face. */
export function rollOf<M extends Meaning>(
  name: string,
  rule: RuleId,
  roller: Roller,
  meanings: readonly M[],
  count = 1,
): Roll<M> {
  const { side, hex } = roller;
  const die = meanings.length === D6.length ? 'd6' : 'd10';
  return { die, side, purpose: purposeOf(name, roller), rule, hex: hex >= 0 ? hex : undefined, count, meanings };
}

/** Rolls it, and shows the working. */
export function attempt<R extends string>(turn: MedievalTurn, roller: Roller, roll: Attempt<R>): R {
  tellAll(turn, () => roll.terms.map(reasonFor));
  const result = turn.roll(rollOf(roll.name, roll.rule, roller, meaningsOf(roll)))[0]!;
  turn.explain?.(
    why(roll.rule, 'total', { total: turn.faces[0]! + 1 + sumOf(roll.terms), result: meaningText(result) }),
    lookup(roll, roll.title?.() ?? purposeOf(roll.name, roller), result),
  );
  return result;
}

/** The sum of some dice. */
export function rollSum(
  turn: MedievalTurn,
  name: string,
  rule: RuleId,
  roller: Roller,
  count = 1,
  faces = D10,
): number {
  return turn.roll(rollOf(name, rule, roller, faces, count)).reduce((sum, face) => sum + face, 0);
}
