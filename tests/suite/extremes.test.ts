// For a longer run, give HEXFIELD_SEEDS a range: `HEXFIELD_SEEDS=1-500 npx vitest run tests/suite/extremes.test.ts`.
import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { seeded } from '../../src/engine/chance/chance';
import { oddsOf } from '../../src/engine/odds/odds';
import { copyState, Play } from '../../src/engine/rules/runner';
import { stagedOdds } from '../../src/engine/odds/staged-odds';
import { stateFor } from '../../src/engine/view/view';
import { checkScenario } from '../../src/formats/scenario-file';
import { Grid } from '../../src/hex/grid';
import { loadRulesets } from '../../src/games';
import ancients from '../../src/games/ancients';
import napoleonic from '../../src/games/napoleonic';
import starfall from '../../src/games/starfall';
import { scenario as ancientsFile } from '../games/ancients/position';
import { scenario as napoleonicFile } from '../games/napoleonic/battle';
import { scenario as starfallFile } from '../games/starfall/game';
import { wordingFor, faultsIn } from '../../src/testing/words';
import { generated } from './generated';
import { withTriggers } from './generated-triggers';

const [FIRST, LAST] = (process.env.HEXFIELD_SEEDS ?? '1-6').split('-').map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
const DECISIONS = 120;

/** The looks at the field, rolls and steps that any one decision or forecast may take: about a second's work. */
const BUDGET = 20_000_000;
const COSTS = [
  [Grid.prototype, 1, ['around', 'neighbour', 'distance', 'offset']],
  [Play.prototype, 1, ['piece', 'piecesAt']],
  [Play.prototype, 20, ['step', 'roll', 'draw']],
] as const;

let left = Infinity;
for (const [prototype, cost, methods] of COSTS) {
  for (const method of methods) {
    const real = prototype[method];
    prototype[method] = function (a, b, c) {
      if ((left -= cost) < 0) throw new Error('The budget of work is spent.');
      return real.call(this, a, b, c);
    };
  }
}

function budgeted(work) {
  left = BUDGET;
  try {
    return work();
  } finally {
    left = Infinity;
  }
}

function expectSound({ pieces }) {
  for (const { strength } of pieces) {
    expect(Object.values<number>(strength).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  }
}

/** Plays the opening of a game, greedy against random, with words for some choices and odds for the first combats. */
function exercise(ruleset, file, seed, greedySide = seed % 2) {
  const { setting } = checkScenario(ruleset, file);
  const generator = seeded(seed);
  const events = [];
  const play = new Play(setting, ruleset.setup(setting), generator, events);
  const actions = [];
  let forecasts = 2;
  for (let pending; actions.length < DECISIONS && (pending = budgeted(() => play.advance()));) {
    const { side, choices, question, step } = pending;
    const view = () => copyState(stateFor(side, play.state));
    const bot = BOTS.get(side === greedySide ? 'greedy' : 'random');
    const action = budgeted(() =>
      choices.length > 1 ? bot.choose(choices, { setting, side, generator, view }) : choices[0],
    );
    expect(choices).toContain(action);
    const [, offer] = budgeted(() => [question.prompt(play, step), question.offer(play, step, action)]);
    if (offer.combat && forecasts-- > 0) {
      expectSound(budgeted(() => oddsOf({ setting, state: copyState(play.state), action, viewer: side })));
    }
    budgeted(() => play.answer(pending, action));
    actions.push(action);
  }
  expect(play.board.pieces.filter(({ strength }) => !Number.isInteger(strength) || strength < 0)).toEqual([]);
  expect(faultsIn(events, wordingFor(setting, ruleset.look(setting).dice))).toEqual([]);
  return actions;
}

describe.each(await loadRulesets())('$id', (ruleset) => {
  test.each(SEEDS)('generated scenario %i plays within the budget', (seed) => {
    const file = generated(ruleset, seed);
    try {
      exercise(ruleset, file, seed);
    } catch (error) {
      throw new Error(JSON.stringify(file), { cause: error });
    }
  });

  test.each(SEEDS.filter((seed) => seed % 2 === 0))('and %i does under generated special rules', (seed) => {
    const file = withTriggers(ruleset, generated(ruleset, seed), seed);
    try {
      exercise(ruleset, file, seed);
    } catch (error) {
      throw new Error(JSON.stringify(file), { cause: error });
    }
  });
});

describe('A14.1: chained swords', () => {
  const elephants = (heavy?) => {
    const layout = {
      south: { F5: 'elephants' },
      north: { F4: 'heavy-infantry' },
      options: { elephantRerollChain: true },
    };
    return checkScenario(ancients, ancientsFile({ ...layout, rules: heavy && { meleeTable: { heavy } } })).setting;
  };
  const targetOdds = (setting) => {
    const { grid } = setting.map;
    const odds = budgeted(() => stagedOdds(setting, grid.parse('F5'), grid.parse('F4')));
    expectSound(odds);
    return odds.pieces[0];
  };

  test('have odds', () => {
    // Each of five dice does no harm on four faces.
    expect(targetOdds(elephants()).hurt).toBeCloseTo(1 - (4 / 6) ** 5, 1);
  });

  test('end under a table of nothing but swords, and of all but one', () => {
    expect(targetOdds(elephants(Array(6).fill('sword'))).destroyed).toBeCloseTo(1);
    expect(targetOdds(elephants([...Array(5).fill('sword'), 'hit'])).destroyed).toBeCloseTo(1);
  });
});

test('N6.1: a charge of 12 hexes among lone generals has few paths, one of which meets nobody', () => {
  const red = { G2: 'regulars', G6: 'general', F5: 'general', H5: 'general', E4: 'general', I4: 'general' };
  const file = napoleonicFile({
    bare: true,
    blue: { G8: 'light-horse + general' },
    red,
    rounds: 2,
    rules: { units: { 'light-horse': { move: 12 } } },
  });
  const { setting } = checkScenario(napoleonic, file);
  const { grid } = setting.map;
  const play = new Play(setting, napoleonic.setup(setting), seeded(1));
  budgeted(() => play.answer(play.advance(), { kind: 'charge', piece: 0, to: grid.parse('G2') }));
  const { choices, question, step } = budgeted(() => play.advance());
  // Six sides, two facings for each, and seven paths to those.
  expect(choices.length).toBeLessThanOrEqual(6 * 2 * 7);
  const met = budgeted(() => choices.map((choice) => question.offer(play, step, choice).preview.pieces));
  expect(met).toContainEqual([]);
  expect(new Set(met.flat()).size).toBe(5);
  expect(exercise(napoleonic, file, 1, 0).length).toBeGreaterThan(0);
});

test('S3.1: the computer plans for a unit with a Move of 20 that is shut in', () => {
  const layout = {
    west: { A4: 'picket' },
    east: { C1: 'mite', C2: 'mite', C3: 'mite', C4: 'mite', C5: 'mite', C6: 'mite', C7: 'mite' },
  };
  const file = starfallFile({ ...layout, rules: { rounds: 2, units: { picket: { move: 20 } } } });
  expect(exercise(starfall, file, 1, 0).map(({ kind }) => kind)).toContain('order');
});
