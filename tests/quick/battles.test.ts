import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../src/formats/scenario-file';
import { RULESET_IDS } from '../../src/games';
import { sectionsOf } from '../../src/games/ancients/rules/field';
import { loadQuickGames } from '../../src/games/quick';
import { connected } from '../../src/hex/paths';
import { budgetOf, costOf, lackOf, listFor, readyArmy, shopped } from '../../src/quick/army';
import { landOf, scenarioOf } from '../../src/quick/battle';
import { postsOf } from '../../src/quick/deployment';
import { Field } from '../../src/quick/field';
import { firstToMove, seededPlan } from '../../src/quick/plan';
import { SIZES } from '../../src/quick/recipe';
import { fight, sampleOf } from './sample';

const games = await loadQuickGames();

test('every game with armies of its own has quick battles', () => {
  expect(games.map(({ ruleset }) => ruleset.id)).toEqual(RULESET_IDS.filter((id) => id !== 'counters'));
});

describe.each(games.map((game) => [game.ruleset.id, game]))('%s', (_, game) => {
  const { ruleset, recipe } = game;
  const plans = sampleOf(game);
  const lands = plans.map(landOf);

  test('200 battles validate with no warning, and every blank in their words is filled', () => {
    for (const [index, plan] of plans.entries()) {
      const { setting, warnings } = checkScenario(ruleset, scenarioOf(plan, lands[index]));
      expect(warnings, `seed ${plan.seed}`).toEqual([]);
      expect(setting.scenario.title + setting.scenario.briefing).not.toMatch(/{{|undefined/);
    }
  });

  test('their ground is the same after half a turn, and all of it can be reached', () => {
    for (const { field, terrain, levels } of lands) {
      const { grid, zones } = field;
      const ground = (hex: number) => `${terrain.get(hex)} ${levels.get(hex)}`;
      // Half a turn reverses the order in which hexes are numbered.
      expect(grid.hexes.map(ground)).toEqual(grid.hexes.map(ground).reverse());
      const passable = (hex: number) => !recipe.obstacles.includes(terrain.get(hex));
      expect(zones.flat().every(passable)).toBe(true);
      expect(connected(grid, zones[1][0], passable).size).toBe(grid.hexes.filter(passable).length);
    }
    expect(new Set(lands.map(({ terrain }) => String([...terrain]))).size).toBeGreaterThan(plans.length * 0.8);
  });

  test('each river and road runs unbroken from edge to edge, and no site is left out', () => {
    for (const [index, { field, courses, sites }] of lands.entries()) {
      const { grid } = field;
      for (const course of Object.values(courses).flat()) {
        expect(course.slice(1).every((hex, step) => grid.distance(hex, course[step]) === 1)).toBe(true);
        expect(grid.around(course[0]).length).toBeLessThan(6);
      }
      const wanted = recipe.countries[plans[index].country].features.filter(({ site }) => site);
      const centred = wanted.filter(({ wide }) => wide[1] === 0).length;
      expect(Object.values(sites).flat()).toHaveLength(2 * wanted.length - centred);
    }
  });

  test('one army on both edges stands alike on each', () => {
    const plan = { ...plans[1], armies: [plans[1].armies[0], plans[1].armies[0]] };
    const { grid } = lands[1].field;
    const placesOf = (side: string) =>
      scenarioOf(plan).pieces.flatMap((it) => (it.side === side ? grid.hexes.indexOf(grid.parse(it.hex)) : []));
    expect(placesOf('north')).toEqual(placesOf('south').map((place) => grid.hexes.length - 1 - place));
  });

  test('a battle of each size finishes', () => {
    for (const plan of plans.slice(0, SIZES.length)) expect(fight(plan).unfinished).toBe(0);
  });

  test('each ready army can fight, and spends most of its budget and no more', () => {
    for (const size of SIZES) {
      for (const ready of Object.keys(recipe.armies)) {
        const army = readyArmy(recipe, size, ready);
        const share = costOf(recipe, army.troops) / budgetOf(recipe, size, army);
        expect([lackOf(recipe, army), share > 0.85 && share <= 1], `${size} ${ready}`).toEqual([undefined, true]);
      }
    }
  });

  test('an army with as many of any one troop as it may buy, and the cheapest after, is valid', () => {
    for (const size of SIZES) {
      const country = Object.keys(recipe.countries)[1];
      const bought = new Set<string>();
      for (let seed = 0; bought.size < Object.keys(recipe.troops).length; seed++) {
        const plan = seededPlan({ game, size, country, seed });
        const { ready } = plan.armies[0];
        const list = listFor(recipe, { ready }).sort((a, b) => recipe.troops[a].cost - recipe.troops[b].cost);
        const leader = recipe.needsLeader ? list.filter((id) => recipe.troops[id].rank === 'leader').slice(0, 1) : [];
        for (const id of list.filter((each) => !bought.has(each))) {
          bought.add(id);
          const wanted = [...leader, ...[id, ...list].flatMap((each) => Array(30).fill(each))];
          const army = shopped(recipe, size, { ready, troops: [] }, wanted);
          expect(postsOf(recipe, new Field(recipe, size), army)).not.toContain(undefined);
          const scenario = scenarioOf({ ...plan, armies: [army, plan.armies[1]] });
          expect(checkScenario(ruleset, scenario).warnings, `${size} ${id}`).toEqual([]);
        }
      }
    }
  });

  test('every country, army and troop has its words, and an id that a code can hold', () => {
    const [countries, armies] = [Object.keys(recipe.countries), Object.keys(recipe.armies)];
    const named = Object.entries(recipe.troops).filter(
      ([id, { piece }]) => !ruleset.messages[`piece.${piece?.type ?? id}`],
    );
    const keys = [
      ...countries.flatMap((id) => [`country.${id}`, `country.${id}.about`, `country.${id}.title`]),
      ...armies.flatMap((id) => [`army.${id}`, `army.${id}.about`]),
      ...named.map(([id]) => `troop.${id}`),
      'victory',
    ];
    expect(keys.filter((key) => !recipe.messages[key])).toEqual([]);
    expect([...countries, ...armies].join('')).toMatch(/^[a-z]+$/);
    expect(Object.keys(recipe.troops).length).toBeLessThanOrEqual(26);
  });
});

test.each(SIZES)('A1.3: the sections of a %s field of Ancients are the same from either edge', (size) => {
  const plan = seededPlan({ game: games[0], size, country: 'plain', seed: 1 });
  const { setting } = checkScenario(plan.game.ruleset, scenarioOf(plan));
  const within = (section: number) => setting.map.grid.hexes.map((hex) => (sectionsOf(setting, hex) & section) > 0);
  expect(within(1)).toEqual(within(4).reverse());
  expect(within(2)).toEqual(within(2).reverse());
});

test('the seed gives each edge the first move, and each army, about as often as the other', () => {
  const plans = sampleOf(games[0], 1000);
  const south = (holds) => plans.filter(holds).length;
  // Three standard deviations of 1,000 tosses are 47.
  expect(Math.abs(south((plan) => firstToMove(plan) === 0) - 500)).toBeLessThan(48);
  expect(Math.abs(south(({ armies }) => armies[0].ready < armies[1].ready) - 500)).toBeLessThan(48);
});
