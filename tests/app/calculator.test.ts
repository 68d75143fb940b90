import { describe, expect, test } from 'vitest';
import { emptyField, fieldsFor, foesOf, groundFor, reckon, suited } from '../../src/app/calculator/match-up';
import { unplacedTable } from '../../src/app/calculator/unplaced';
import { loadRuleset, loadRulesets } from '../../src/games';
import { outlookFor } from './outlook';

const [ancients, medieval, napoleonic, starfall] = await Promise.all(
  ['ancients', 'medieval', 'napoleonic', 'starfall'].map(loadRuleset),
);

function matchUp(ruleset, attacker, defender, distance = 1) {
  const fighters = [attacker, defender].map((it) => ({
    strength: 1,
    terrain: ruleset.openGround,
    leader: '',
    ...(typeof it === 'string' ? { type: it } : it),
  }));
  return { fighters, distance, evade: false };
}

describe.each(await loadRulesets())('$id', (ruleset) => {
  const field = emptyField(ruleset);
  const look = ruleset.look(field);
  const types = Object.keys(look.pieces).filter((type) => look.pieces[type]!.shape === 'block');

  test('every type can be reckoned, near and far, and no words name a hex', () => {
    const said = types.flatMap((type) =>
      [1, 3].flatMap((distance) => {
        const reckoning = reckon(field, matchUp(ruleset, type, foesOf(look, type)[0], distance));
        const { attack } = reckoning;
        if ('refused' in attack) expect(attack.refused.key).not.toBe('verbatim');
        const texts = 'refused' in attack ? [attack.refused] : (attack.preview?.reasons ?? []).map(({ text }) => text);
        return texts.map(unplacedTable(reckoning).say);
      }),
    );
    expect(said.length).toBeGreaterThan(types.length);
    // A rule id has a dot, and a result's code is in quotation marks.
    expect(said.filter((words) => /\b[A-Z]{1,2}\d+\b(?!\.\d|”)/.test(words))).toEqual([]);
  });
});

test('M2.7: a knight is on foot unless mounted, and each pair of values moves its own odds', () => {
  const field = emptyField(medieval!);
  expect(fieldsFor(field, 'knight').map(([key]) => key)).toContain('mounted');
  expect(fieldsFor(field, 'peasant').map(([key]) => key)).not.toContain('mounted');
  const odds = (knight, mounted) =>
    outlookFor(
      medieval!,
      { rules: { profiles: { knight } } },
      matchUp(medieval, { type: 'knight', fields: { mounted } }, 'knight'),
    );
  expect(odds({ att: 60 }, undefined)).not.toEqual(odds({}, undefined));
  expect(odds({ mounted: { att: 60 } }, undefined)).toEqual(odds({}, undefined));
  expect(odds({ mounted: { att: 60 } }, true)).not.toEqual(odds({}, true));
});

test('house rules that no shipped scenario could bear still have odds', () => {
  const none = Object.fromEntries(
    Object.keys((ancients!.rules.standard as any).cards).map((card) => [card, { copies: 0 }]),
  );
  for (const [ruleset, rules, attacker, defender] of [
    [napoleonic, { units: { 'light-horse': { strength: 7 } } }, 'light-horse', 'regulars'],
    [napoleonic, { units: { 'light-horse': { strength: 1 }, 'heavy-horse': { strength: 1 } } }, 'regulars', 'regulars'],
    [ancients, { cards: none }, 'heavy-infantry', 'archers'],
    [starfall, { units: { picket: { pool: 1 } } }, 'picket', 'mite'],
  ] as const) {
    expect(outlookFor(ruleset!, { rules }, matchUp(ruleset, attacker, defender))).toHaveProperty('chances');
  }
});

test('N7.1: weaker light horse do less harm', () => {
  const loss = (strength) =>
    (
      outlookFor(
        napoleonic!,
        { rules: { units: { 'light-horse': { strength } } } },
        matchUp(napoleonic, 'light-horse', 'regulars'),
      ) as any
    ).chances[1].loss;
  expect(loss(7)).toBeLessThan(loss(10));
});

test('N1.6: regulars in square in a wood, changed to light horse, are reckoned on clear ground', () => {
  const field = emptyField(napoleonic!);
  const wooded = { type: 'regulars', terrain: 'wood', fields: { formation: 'square', shaken: true } };
  expect(suited(field, matchUp(napoleonic, 'regulars', wooded)).fighters[1]).toMatchObject(wooded);
  const changed = matchUp(napoleonic, 'regulars', { ...wooded, type: 'light-horse' });
  const { terrain, fields } = suited(field, changed).fighters[1]!;
  expect([terrain, fields]).toEqual(['clear', { shaken: true }]);
  expect(reckon(field, suited(field, changed)).attack).toHaveProperty('forecast');
  expect(outlookFor(napoleonic!, {}, changed)).toEqual({ refused: 'That unit cannot stand on that ground.' });
});

test('A13.2: a rampart is offered, with its wall, and a lake is not', () => {
  const ground = groundFor(emptyField(ancients!), { type: 'archers' });
  expect([ground.includes('rampart'), ground.includes('lake')]).toEqual([true, false]);
});
