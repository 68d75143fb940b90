import { expect, test } from 'vitest';
import { valueOf } from '../../src/bots/value';
import { NO_CHANCE, Play } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { copyState } from '../../src/engine/rules/runner';
import { Learner, packed } from '../../src/lab/fit-net';
import { lessonFrom } from '../../src/lab/lessons';
import { School } from '../../src/lab/school';
import { LiveRow, rowsWorth } from '../../src/mechanics';
import { playedBy, settingFor } from '../bots/seat';

const positionOf = (setting, state) => new Play(setting, copyState(state), NO_CHANCE);

test('a net learns what a row foretells beyond the odds, a turn later too, whoever’s it is and whatever the dice give', () => {
  const [luck, school, terms] = [seeded(1), new School(1, 24), 150];
  // A threat of over a half gains its excess in the turn that follows, and as much again in the next.
  const excess = (threat) => Math.max(0, threat - 0.5);
  const game = () => {
    const [threat, weight] = [luck.below(151) / 100, 1 - 2 * luck.below(2)];
    return [0, 1].map((kind) => {
      const [rows, due, dice] = [packed([{ kind, weight, figures: [threat] }]), (1 - kind) / 2, 4 * luck.below(2) - 2];
      return { rows, due, gain: due + weight * excess(threat) + dice, luck: dice, endsTurn: true };
    });
  };
  for (let term = 0; term < terms; term++) school.teach(Array.from({ length: 64 }, game), term / terms);
  for (const threat of [0.2, 0.9, 1.4]) {
    const worth = (kind) => rowsWorth(school.net, [{ kind, weight: 1, figures: [threat] }]);
    expect(Math.abs(worth(1) - excess(threat))).toBeLessThan(0.1);
    expect(Math.abs(worth(0) - 1.95 * excess(threat))).toBeLessThan(0.2);
  }
});

test('a packed row counts in proportion to its weight, however large or small', () => {
  const learner = new Learner(seeded(1), 24);
  const worthAt = (weight) => learner.worth(packed([{ kind: 0, weight, figures: [0.5, 0, -2] }]));
  expect(worthAt(1)).not.toBe(0);
  for (const weight of [0.25, -1.5, 100]) expect(worthAt(weight) / worthAt(1)).toBeCloseTo(weight, 9);
});

test('a row that has changed is worth what a new one would be', () => {
  // One neuron is twice the first figure, and the other what the second exceeds it by.
  const net = [
    [
      [2, 0, 1, 0],
      [1, 0, -1, 1],
    ],
  ];
  const row = new LiveRow(0, -1);
  const worthWith = (...figures) => rowsWorth(net, [Object.assign(row, { figures })]);
  expect([worthWith(1, 0), worthWith(1, 2), worthWith(0, 2), worthWith(50, 2)]).toEqual([-2, -3, -2, -6]);
});

test('a lesson has a moment for each turn, and repeats for a seed', async () => {
  const setting = await settingFor('hussars-and-dragoons');
  const [lesson, again] = [3, 3].map((seed) => lessonFrom(setting, seed));
  expect(lesson).toEqual(again);
  expect(lesson.length).toBeGreaterThan(1);
  expect(lesson.length).toBeLessThanOrEqual(2 * setting.scenario.rounds);
});

test.each(['marathon', 'crossroads', 'greenwood-ford'])('%s: the net that its game ships fits its rows', async (id) => {
  const setting = await settingFor(id);
  const { value } = setting.ruleset;
  const { rows } = value.describe(positionOf(setting, playedBy('greedy', setting, 1).state), 0);
  for (const { kind, figures } of rows)
    expect(new Set(value.weights.net[kind].map(({ length }) => length))).toEqual(new Set([figures.length + 2]));
});

test('with nothing hidden, a net gives one side what it takes from the other', async () => {
  const setting = await settingFor('crossroads');
  const at = positionOf(setting, playedBy('greedy', setting, 3).state);
  expect(valueOf(at, 0)).toBeCloseTo(-valueOf(at, 1), 9);
});

test('N13.5: once the last round is over, a position is worth its score and nothing else', async () => {
  const setting = await settingFor('crossroads', { rounds: 4 });
  const { state } = playedBy('greedy', setting, 9);
  const [ours, theirs] = state.board.tracks.points;
  expect(state.board.outcome).not.toBeNull();
  expect(valueOf(positionOf(setting, state), 0)).toBeCloseTo(setting.ruleset.value.point * (ours - theirs), 9);
});
