import { describe, expect, test } from 'vitest';
import { special } from '../../../src/app/messages/special';
import { withEnlisted, withGroupRenamed, withPieceNamed } from '../../../src/app/workshop/draft/groups';
import { readDraft } from '../../../src/app/workshop/draft/read';
import { changeableBy, CONDITIONS, tryTerm, unpickedIn, withTerm } from '../../../src/app/workshop/draft/special';
import { STARTERS, withStarter, type StarterKind } from '../../../src/app/workshop/draft/starters';
import { flawsIn, modelOf, viewOf } from '../../../src/app/workshop/draft/view';
import { effectSchema, VERBS, whenSchema, type Scenario } from '../../../src/engine';
import { ancients, GAMES, shipped } from './drafts';

const slotsIn = (words: string) => [...words.matchAll(/\[(\w+)/g)].map(([, key]) => key);

test('the sentences have a control for every term of the vocabulary', () => {
  for (const [verb, { needs, may }] of Object.entries(VERBS))
    expect(slotsIn(special[`then.${verb}`]).sort(), verb).toEqual([verb, ...needs, ...may].sort());
  const tests = Object.keys(CONDITIONS).flatMap((key) => [key, ...slotsIn(special[`when.${key}`])]);
  expect(new Set(tests)).toEqual(new Set(Object.keys(whenSchema.shape)));
  for (const key of [...tests, ...Object.keys(effectSchema.shape)]) expect(special).toHaveProperty([`name.${key}`]);
});

describe.each(GAMES.filter((game) => game.special))('$id', (ruleset) => {
  const view = viewOf(ruleset, { ...modelOf(ruleset), triggers: undefined });
  const kinds = (Object.keys(STARTERS) as StarterKind[]).filter((kind) => kind !== 'hand' || ruleset.special!.cards);

  test.each(kinds)('the starter "%s" can be shared at once, and played once it has its hexes and a change', (kind) => {
    let draft = withStarter(view, kind, 0);
    expect(readDraft(ruleset, JSON.parse(JSON.stringify(draft))).triggers).toEqual(draft.triggers);
    for (const path of unpickedIn(draft, 0)) {
      expect(flawsIn(ruleset, draft)).toContainEqual({ path, message: 'This needs at least one hex.' });
      draft = withTerm(draft, path, [draft.map.numbered ? '0303' : 'C3']);
    }
    for (const verb of ['unit', 'ground', 'rules'] as const) {
      if (!draft.triggers![0].then[0][verb]) continue;
      const leaves = changeableBy(verb, ruleset, view.setting.rules);
      const { path, shape } = leaves.find((it) => it.shape.type === 'integer' || it.shape.type === 'boolean')!;
      draft = withTerm(draft, ['triggers', 0, 'then', 0, verb, ...path], shape.type === 'boolean' || '+1');
    }
    expect(flawsIn(ruleset, draft)).toEqual([]);
  });
});

describe('editing a rule', async () => {
  const { draft: plain } = await shipped('skirmish');
  const [side] = plain.sides.map(({ id }) => id);
  const having = (...triggers: NonNullable<Scenario['triggers']>): Scenario => ({ ...plain, triggers });

  test('a term goes with what it belonged to', () => {
    const draft = having({
      when: { reached: ['C3'], by: 'leader', count: 1, side },
      then: [{ unit: { dice: 1 }, near: 'leader', within: 2, at: ['C3'] }, { end: 'draw' }],
      repeat: true,
      lasts: 'turn',
    });
    const without = (...path: (string | number)[]) => withTerm(draft, ['triggers', 0, ...path], undefined).triggers![0];
    expect(Object.keys(without('when', 'reached'))).toEqual(['then', 'lasts']);
    expect(without('then', 0, 'near').then[0]).toEqual({ unit: { dice: 1 }, at: ['C3'] });
    expect(without('then', 0)).not.toHaveProperty('lasts');
    expect(withTerm(draft, ['triggers', 0, 'then', 0, 'at'], []).triggers![0].then[0]).not.toHaveProperty('at');
  });

  test('a value that the vocabulary cannot take is refused', () => {
    const draft = having({ when: { roll: 4 }, then: [{ end: 'draw' }] });
    const attempt = tryTerm(draft, ['triggers', 0, 'when', 'roll'], 7);
    expect(attempt).toMatchObject({ refused: { message: '7 is too large: the limit is 6.' } });
  });

  test('X1.5: a piece picked on the map gets a name that is not its type’s', () => {
    const { setting } = viewOf(ancients, having({ when: { lost: side }, then: [{ end: 'draw' }] }));
    const index = plain.pieces.findIndex(({ id, name }) => !id && !name);
    const { pieces, triggers } = withPieceNamed(setting, ['triggers', 0, 'when', 'lost'], index);
    expect(pieces[index].id).toBe(`${pieces[index].type}-2`);
    expect(triggers![0].when!.lost).toBe(pieces[index].id);
  });

  test('a group keeps its rules when it is renamed', () => {
    const draft = having({ then: [{ enter: 'a', at: ['C3'] }] }, { when: { lost: 'a' }, then: [{ end: 'draw' }] });
    const renamed = withGroupRenamed(withEnlisted(draft, 0, 'a', true), 'a', 'b');
    expect(renamed.pieces[0]).toEqual({ ...plain.pieces[0], hex: undefined, group: 'b' });
    expect(flawsIn(ancients, renamed)).toEqual([]);
  });
});
