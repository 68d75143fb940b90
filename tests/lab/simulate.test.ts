import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { addTallies, NO_GAMES, playGame, recordGame } from '../../src/lab/simulate';
import { seeded } from '../../src/engine/chance/chance';
import { settingOf } from '../../src/engine/scenario/setting';
import { duel, duelScenario, duelWith } from '../engine/duel';

const random = BOTS.get('random');
const always = (kind) => ({ choose: (choices) => choices.find((choice) => choice.kind === kind) });
const batch = { setting: settingOf(duel, duelScenario()), bots: [random, random], seed: 5, maxTurns: 2000 };

test('the random bot takes each choice about as often, and never asks for a view', () => {
  const seat = { generator: seeded(1), view: () => expect.unreachable() };
  const picks = Array.from({ length: 3000 }, () => random.choose(['a', 'b', 'c'], seat));
  for (const choice of 'abc') expect(Math.abs(picks.filter((pick) => pick === choice).length - 1000)).toBeLessThan(100);
});

test('a game depends only on the seed and its number', () => {
  const numbers = [0, 1, 2, 3, 4];
  const games = numbers.map((game) => playGame(batch, game));
  expect(numbers.toReversed().map((game) => playGame(batch, game))).toEqual(games.toReversed());
  expect(new Set(games.map((game) => game.actions)).size).toBeGreaterThan(1);
  expect(numbers.map((game) => playGame({ ...batch, seed: 6 }, game))).not.toEqual(games);
});

test.each([3, 2000])('a recorded game is the same game, with at most %i turns', (maxTurns) => {
  for (const game of [0, 1, 2]) {
    const { tally, record } = recordGame({ ...batch, maxTurns }, game);
    expect(tally).toEqual(playGame({ ...batch, maxTurns }, game));
    expect(record.moves).toHaveLength(tally.actions + 1);
  }
});

test('bots sit in side order, and tallies add up', () => {
  const sure = { ...batch, setting: settingOf(duelWith({ hitOn: 1 }), duelScenario()) };
  const red = playGame({ ...sure, bots: [always('strike'), always('pass')] }, 0);
  const blue = playGame({ ...sure, bots: [always('pass'), always('strike')] }, 0);
  const neither = playGame({ ...sure, bots: [always('pass'), always('pass')], maxTurns: 7 }, 0);
  expect(red).toEqual({ games: 1, wins: [1, 0], draws: 0, unfinished: 0, turns: 1, actions: 5 });
  const total = [red, blue, neither].reduce(addTallies, NO_GAMES);
  expect(total).toEqual({ games: 3, wins: [1, 1], draws: 0, unfinished: 1, turns: 1 + 2 + 7, actions: 5 + 10 + 7 });
});

test('a bot sees only its own cards, and cannot touch the game through its view or its luck', () => {
  const seen = new Set();
  const meddler = {
    choose(choices, seat) {
      const { board } = seat.view();
      for (const [zone, cards] of Object.entries(board.zones)) if (cards.some((card) => card.face)) seen.add(zone);
      board.pieces[0].strength = 99;
      return random.choose(choices, seat);
    },
  };
  for (const game of [0, 1, 2, 3, 4, 5]) {
    expect(playGame({ ...batch, bots: [meddler, random] }, game)).toEqual(playGame(batch, game));
  }
  expect(seen).toEqual(new Set(['hand-0', 'table']));
});
