// Hard values a position by more figures, and a wider net, than the other levels.
import { expect, test } from 'vitest';
import { valueOf } from '../../src/bots/value';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn } from '../../src/engine/record/match';
import { reshuffled } from '../../src/testing/subject';
import { position } from '../games/ancients/position';
import { moveOf, playedBy, playOf, settingFor } from './seat';

const sketchOf = (match, side = 0) => match.setting.ruleset.value.describe(playOf(match), side);

/** What the details add to each row: the units' as they are set up, and then the two armies'. */
function detailsIn(setup) {
  const sketch = sketchOf(position({ alone: ['south', 'north'], ...setup }));
  return sketch.detailedRows().map(({ figures }, at) => figures.slice(sketch.rows[at].figures.length));
}

const [south, north] = [
  { F6: 'heavy-infantry', A9: '1 auxilia' },
  { F5: '2 medium-infantry', F2: 'heavy-cavalry' },
];

test('A3.4: an army knows the fewest blocks whose loss would decide the battle', () => {
  const [ours, theirs] = detailsIn({ south, north, banners: { south: 2, north: 1 } }).slice(4, 6);
  expect([ours.slice(8, 10), theirs.slice(8, 10)]).toEqual([
    [0.1, 0.5],
    [0.5, 0.1],
  ]);
});

test('a unit knows how far it is from its baseline, and from the nearest heavy, mounted and broken enemies', () => {
  const [heavy] = detailsIn({ south, north });
  expect([4 * heavy[0], ...heavy.slice(10, 13).map((nearness) => 2 / nearness)]).toEqual([3, 1, 4, 6]);
});

const marathon = playedBy('greedy', await settingFor('marathon'), 4) as any;

test('the detailed net that Ancients ships fits its rows', () => {
  const { detailedNet } = marathon.setting.ruleset.value.weights;
  for (const side of [0, 1])
    for (const { kind, figures } of sketchOf(marathon, side).detailedRows())
      expect(new Set(detailedNet[kind].map(({ length }) => length))).toEqual(new Set([figures.length + 2]));
});

test('the details owe nothing to the other side’s cards', () => {
  const dealtAgain = { ...marathon, state: reshuffled(0, marathon.state, seeded(9)) };
  expect(sketchOf(dealtAgain, 1).detailedRows()).not.toEqual(sketchOf(marathon, 1).detailedRows());
  expect(sketchOf(dealtAgain).detailedRows()).toEqual(sketchOf(marathon).detailedRows());
});

function withDetailedNet(match, detailedNet) {
  const { ruleset } = match.setting;
  const value = { ...ruleset.value, weights: { ...ruleset.value.weights, detailedNet } };
  return { ...match, setting: { ...match.setting, ruleset: { ...ruleset, value } } };
}

test('a game that has yet to learn a detailed net is valued by its usual one', () => {
  expect(valueOf(playOf(withDetailedNet(marathon, undefined)), 0, undefined, true)).toBe(valueOf(playOf(marathon), 0));
});

test('Hard goes by the detailed net, and Medium does not', async () => {
  // One neuron, which wants each unit that has played to be near its baseline.
  const homesick = [[[1, 0, ...Array.from({ length: 79 }, (_, at) => (at === 55 ? -20 : 0))]]];
  let match = playedBy('greedy', await settingFor('skirmish'), 1) as any;
  while (pendingIn(match)!.step.kind !== 'move') match = act(match, moveOf('greedy', match));
  const doctored = withDetailedNet(match, homesick);
  expect(moveOf('search', doctored)).toEqual(moveOf('search', match));

  const { piece, to } = moveOf('deep-search', doctored);
  const { side, hex } = match.state.board.pieces[piece];
  const { map, scenario } = match.setting;
  const southward = Math.sign(map.grid.row(to) - map.grid.row(hex));
  expect(southward).toBe(scenario.sides[side].edge === 'south' ? 1 : -1);
});
