import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileError } from '../../src/formats/file-error';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadQuickGames } from '../../src/games/quick';
import { barTo, lackOf, listFor, shopped } from '../../src/quick/army';
import { scenarioOf } from '../../src/quick/battle';
import { codeOf, readCode } from '../../src/quick/code';
import { moved, postsOf, withoutTroop, withTroop } from '../../src/quick/deployment';
import { Field } from '../../src/quick/field';
import { withSeed, withSize } from '../../src/quick/plan';
import { SIZES } from '../../src/quick/recipe';
import { sampleOf } from './sample';

const games = await loadQuickGames();
const read = (code: string) => readCode(code, games);

describe('deploying', () => {
  const { recipe } = games[0];
  const field = new Field(recipe, 'small');
  const army = { ready: 'legion', troops: ['leader', 'heavy-infantry', 'archers'], posts: [3, 3, 5] };
  const move = (piece: number, to: number) => moved(recipe, field, army, piece, to).posts;

  test('a unit takes its leader along, and changes places with one in its way', () => {
    expect(move(1, 8)).toEqual([8, 8, 5]);
    expect(move(1, 5)).toEqual([5, 5, 3]);
    expect(move(2, 3)).toEqual([5, 5, 3]);
  });

  test('a leader moves alone', () => {
    expect(move(0, 5)).toEqual([5, 3, 5]);
  });

  test('buying and selling move nobody who was placed by hand', () => {
    const { troops, posts } = withTroop(recipe, field, army, 'warriors');
    expect(troops).toEqual(['leader', 'heavy-infantry', 'warriors', 'archers']);
    expect(posts.toSpliced(2, 1)).toEqual([3, 3, 5]);
    expect([3, 5]).not.toContain(posts[2]);
    expect(withoutTroop(army, 'heavy-infantry').posts).toEqual([3, 5]);
  });

  test('the ready way has light troops in front, horse on the wings, and the leader with the heavy foot', () => {
    const troops = ['leader', 'heavy-infantry', 'auxilia', 'auxilia', 'archers', 'camels', 'camels'];
    const hexes = postsOf(recipe, field, { ready: 'legion', troops }).map((post) => field.zones[0][post]);
    const [leader, heavy, , , archers] = hexes;
    expect(leader).toBe(heavy);
    expect(field.down(archers)).toBe(field.down(heavy) - 1);
    const line = [1, 2, 3, 5, 6].sort((a, b) => hexes[a] - hexes[b]).map((piece) => troops[piece]);
    expect(line).toEqual(['camels', 'auxilia', 'heavy-infantry', 'auxilia', 'camels']);
  });

  test('a leader stays with the line, though the horse on the wing is dearer', () => {
    const troops = ['leader', 'auxilia', 'cataphracts', 'cataphracts'];
    const [leader, auxilia] = postsOf(recipe, field, { ready: 'legion', troops });
    expect(leader).toBe(auxilia);
  });
});

test('an army stops at its budget, and at the most of a kind', () => {
  const { recipe } = games[0];
  const buy = (id: string) => shopped(recipe, 'small', { ready: 'legion', troops: [] }, Array(20).fill(id));
  const { budget } = recipe.sizes.small;
  expect(buy('heavy-infantry').troops).toHaveLength(Math.floor(budget / recipe.troops['heavy-infantry'].cost));
  expect(barTo(recipe, 'small', buy('leader'), 'leader')).toBe('most');
  expect(barTo(recipe, 'small', buy('light-cavalry'), 'light-cavalry')).toBe('full');
  expect(lackOf(recipe, buy('leader'))).toBe('unit');
});

describe('codes', () => {
  test.each(games.map((game) => [game.ruleset.id, game]))(
    '%s: any choices give a valid battle, which its code repeats',
    (_, game) => {
      const { recipe, ruleset } = game;
      const change = (plan, [kind, edge, a, b]) => {
        const [field, army] = [new Field(recipe, plan.size), plan.armies[edge]];
        const list = listFor(recipe, army);
        const id = list[a % list.length];
        const having = (next) => ({ ...plan, armies: plan.armies.with(edge, next) });
        if (kind === 'seed') return withSeed(plan, a);
        if (kind === 'size') return withSize(plan, SIZES[a % SIZES.length]);
        if (kind === 'buy')
          return barTo(recipe, plan.size, army, id) ? plan : having(withTroop(recipe, field, army, id));
        if (army.troops.length === 0) return plan;
        const piece = a % army.troops.length;
        if (kind === 'sell') return having(withoutTroop(army, army.troops[piece]));
        return having(moved(recipe, field, army, piece, b % field.zones[0].length));
      };
      const kinds = fc.constantFrom('seed', 'size', 'buy', 'buy', 'sell', 'sell', 'move', 'move', 'move');
      const changes = fc.array(fc.tuple(kinds, fc.nat(1), fc.nat(999), fc.nat(999)), { maxLength: 30, size: 'max' });
      const holds = fc.property(fc.constantFrom(...sampleOf(game, 12)), changes, (first, made) => {
        const plan = made.reduce(change, first);
        const scenario = scenarioOf(plan);
        expect(scenarioOf(read(codeOf(plan)))).toEqual(scenario);
        if (!plan.armies.some((army) => lackOf(recipe, army)))
          expect(checkScenario(ruleset, scenario).warnings).toEqual([]);
      });
      fc.assert(holds, { seed: 1, numRuns: 30 });
    },
  );

  // These digests say nothing of what is right. They notice a change that would give shared codes other battles.
  test('they give the maps and armies that they always have', () => {
    const digests = games.map((game) => {
      const battles = sampleOf(game, 15, 1).map((plan) => scenarioOf(plan));
      const text = JSON.stringify(battles.map(({ map, pieces }) => [map, pieces]));
      return `${game.ruleset.id} ${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;
    });
    expect(digests).toMatchInlineSnapshot(`
      [
        "ancients 7a6c10392b6b",
        "starfall 408cbdac1306",
        "napoleonic da047c338706",
        "medieval dd142b11a293",
      ]
    `);
  });

  test('one is read in any case, from a link, or as it was copied from a message', () => {
    const code = 'ancients-small-river-4821';
    for (const typed of [
      code,
      ` ${code.toUpperCase()}\n`,
      `https://example.org/#/quick/${code}`,
      `${code}.`,
      `“${code}”.`,
      `"${code},"\r\n`,
      `<https://example.org/#/quick/${code}/>`,
      `\ufeff${code.replace('-', '-\u200b')}`,
      code.replaceAll('-', '–'),
    ]) {
      expect(codeOf(read(typed))).toBe(code);
    }
  });

  test.each([
    ['', /not the code of a quick battle/],
    ['ancients-small-river', /One looks like ancients-small-plain-4821/],
    ['ancient-small-river-1', /Unknown game "ancient". Did you mean "ancients"/],
    ['ancients-huge-river-1', /Unknown size "huge"/],
    ['ancients-small-constructor-1', /Unknown country "constructor"/],
    ['ancients-small-river-1.legion', /two armies or none/],
    ['ancients-small-river-1.legion.navy', /Unknown army "navy"/],
    ['ancients-small-river-1.legion.tribes-b9', /more than it can pay for/],
    ['ancients-small-river-1.legion.tribes-a2', /more of one kind/],
    ['ancients-small-river-1.legion.tribes-z1', /not on its list/],
    ['ancients-small-river-1.legion.tribes-b2_00', /places 1 of 2 pieces/],
    ['ancients-small-river-1.legion.tribes-b2_00zz', /outside its zone/],
    ['ancients-small-river-1.legion.tribes-b2_0101', /too many pieces stand in one hex/],
    ['starfall-small-crater-1.swarm.wreckers', /one faction/],
    ['a'.repeat(601), /limit is 600/],
  ])('a bad one is refused with its cause: %#', (code, cause) => {
    expect(() => read(code)).toThrow(FileError);
    expect(() => read(code)).toThrow(cause);
  });
});
