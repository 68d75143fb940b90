import { expect, test } from 'vitest';
import { rowWorth, valueOf } from '../../src/bots/value';
import { NO_CHANCE, Play } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { copyState } from '../../src/engine/rules/runner';
import { packed } from '../../src/lab/fit-net';
import { lessonFrom, netFrom } from '../../src/lab/lessons';
import { playedBy, settingFor } from '../bots/seat';

const positionOf = (setting, state) => new Play(setting, copyState(state), NO_CHANCE);

test('a net learns what a row foretells, a turn later too, and for whichever side is asking', () => {
  const luck = seeded(1);
  // A threat of over a half gains its excess in the turn that follows, and as much again in the next.
  const excess = (threat) => Math.max(0, threat - 0.5);
  const game = () => {
    const [threat, side] = [luck.below(151) / 100, luck.below(2)];
    const rows = (kind) => packed([{ kind, weight: 1 - 2 * side, figures: [threat] }]);
    return [0, 1].map((kind) => ({ side, rows: rows(kind), gain: excess(threat), target: 0 }));
  };
  const [early, late] = netFrom(Array.from({ length: 12_000 }, game), 1);
  for (const threat of [0.2, 0.9, 1.4]) {
    expect(Math.abs(rowWorth(late, [threat]) - excess(threat))).toBeLessThan(0.1);
    expect(Math.abs(rowWorth(early, [threat]) - 1.9 * excess(threat))).toBeLessThan(0.2);
  }
});

test('a lesson has a moment for each turn, and repeats for a seed', async () => {
  const setting = await settingFor('hussars-and-dragoons');
  const [lesson, again] = [3, 3].map((seed) => lessonFrom(setting, seed));
  expect(lesson).toEqual(again);
  expect(lesson.length).toBeGreaterThan(1);
  expect(lesson.length).toBeLessThanOrEqual(2 * setting.scenario.rounds);
});

test('the net that Napoleonic ships fits its rows, and gives one side what it takes from the other', async () => {
  const setting = await settingFor('crossroads');
  const at = positionOf(setting, playedBy('greedy', setting, 3).state);
  const { value } = setting.ruleset;
  for (const { kind, figures } of value.describe(at, 0))
    for (const neuron of value.weights.net[kind]) expect(neuron).toHaveLength(figures.length + 2);
  expect(valueOf(at, 0)).toBeCloseTo(-valueOf(at, 1), 9);
});

test('N13.5: once the last round is over, a position is worth its score and nothing else', async () => {
  const setting = await settingFor('crossroads', { rounds: 4 });
  const { state } = playedBy('greedy', setting, 9);
  const [ours, theirs] = state.board.tracks.points;
  expect(state.board.outcome).not.toBeNull();
  expect(valueOf(positionOf(setting, state), 0)).toBeCloseTo(setting.ruleset.value.point * (ours - theirs), 9);
});
