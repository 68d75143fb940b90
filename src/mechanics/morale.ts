import type { Roll, TableLookup } from '../engine/state/events';
import type { Turn } from '../engine/rules/ruleset';
import type { Text } from '../engine/text/text';
import { sumOf, type Modifier } from './modifiers';

/** The result of a test that is not failed. */
export const PASS = 'pass';

/**
 * One die, which passes at or below the morale and its modifiers (N8.1). A book that adds stress to the roll instead
 * (M15.6, A16.1) gives it here as a negative modifier.
 */
export interface MoraleTest<Failure extends string> {
  faces: number;
  morale: number;
  modifiers: readonly Modifier[];
  /** Each failure with the least margin that brings it, the mildest first. The first covers any smaller margin too. */
  failures: readonly (readonly [margin: number, result: Failure])[];
  /** The lowest face always passes, and the highest always fails. */
  naturals?: boolean;
}

/** The highest roll that passes, naturals aside. */
export function needed({ morale, modifiers }: MoraleTest<string>): number {
  return morale + sumOf(modifiers);
}

/** What each face of the die would mean. */
export function outcomes<Failure extends string>(test: MoraleTest<Failure>): (Failure | typeof PASS)[] {
  const { faces, failures, naturals } = test;
  const target = needed(test);
  const results: (Failure | typeof PASS)[] = [];
  for (let roll = 1; roll <= faces; roll++) {
    let margin = roll - target;
    if (naturals && roll === 1) margin = 0;
    if (naturals && roll === faces) margin = Math.max(1, margin);
    results.push(margin <= 0 ? PASS : (failures.findLast(([least]) => least <= margin) ?? failures[0]!)[1]);
  }
  return results;
}

export function testMorale<Failure extends string>(
  turn: Pick<Turn, 'roll'>,
  test: MoraleTest<Failure>,
  roll: Omit<Roll, 'count' | 'meanings'>,
): Failure | typeof PASS {
  return turn.roll({ ...roll, count: 1, meanings: outcomes(test) })[0]!;
}

/** The rolls that bring each result, as the inspector shows them, with the one that came. */
export function moraleLookup(title: Text, test: MoraleTest<string>, result: string): TableLookup {
  const results = outcomes(test);
  const columns = [PASS, ...test.failures.map(([, failure]) => failure)];
  const rolls = columns.map((column) => {
    const [first, last] = [results.indexOf(column) + 1, results.lastIndexOf(column) + 1];
    if (first === 0) return '–';
    return first === last ? String(first) : `${first}–${last}`;
  });
  return { title, columns, rows: [[`d${test.faces}`, ...rolls]], row: 0, column: columns.indexOf(result) };
}
