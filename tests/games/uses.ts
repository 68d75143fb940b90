import { describe, expect, test } from 'vitest';

/** Plays the case of each name in a ruleset's list, and fails for a name that has none. */
export function eachUsed(what, names, cases, play = (_name, use) => use()) {
  describe(`every ${what} is used in play`, () => {
    test('none lacks a case', () => {
      expect(new Set(Object.keys(cases))).toEqual(new Set(names));
    });

    test.each(Object.entries(cases))('%s', (name, use) => void play(name, use));
  });
}

/** For a case `[probe, with, without]`: the probe plays once with the thing in force, and once without it. */
export function contrast(layoutFor) {
  return (name, [probe, on, off]) => {
    expect([probe(layoutFor(name, true)), probe(layoutFor(name, false))]).toEqual([on, off]);
  };
}

export const byOption = contrast((option, on) => ({ options: { [option]: on } }));

/** Without a trait, no type of unit has it. */
export function byTrait(units, field = 'traits') {
  return contrast((trait, on) => {
    const types = Object.entries<any>(units).map(([type, unit]) => [
      type,
      { [field]: unit[field].filter((it) => on || it !== trait) },
    ]);
    return { rules: { units: Object.fromEntries(types) } };
  });
}
