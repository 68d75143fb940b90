import { expect, test } from 'vitest';
import { PairedDice, RUN } from '../../src/bots/paired-dice';
import { newBoard } from '../../src/engine/state/board';
import { seeded } from '../../src/engine/chance/chance';
import { hiddenSampler } from '../../src/engine/view/sample-hidden';
import { stateFor } from '../../src/engine/view/view';
import { playedBy, settingFor } from './seat';

const board = newBoard({ pieces: [] });
const dice = (hex, count = 4): any => ({ count, meanings: [1, 2, 3, 4, 5, 6], side: 0, hex });
const faces = (state) => Object.values<any>(state.board.zones).flatMap((cards) => cards.map(({ face }) => face));

test('over a run of samples, each die shows each face once', () => {
  const rolls = Array.from({ length: RUN }, (_, sample) => new PairedDice(5, RUN + sample, board).roll(dice(7)));
  for (const die of [0, 1, 2, 3]) expect(new Set(rolls.map((roll) => roll[die]))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});

test('a fight gets the same dice whatever was rolled elsewhere, and new ones when it is fought again', () => {
  const [direct, roundabout] = [new PairedDice(5, 0, board), new PairedDice(5, 0, board)];
  roundabout.roll(dice(3));
  const first = direct.roll(dice(7, 20));
  expect(roundabout.roll(dice(7, 20))).toEqual(first);
  expect(direct.roll(dice(7, 20))).not.toEqual(first);
});

test.each(['skirmish', 'the-fallen-star'])(
  '%s: an imagined world has the right cards, and fits the view',
  async (id) => {
    const { setting, state } = playedBy('greedy', await settingFor(id), 1);
    const view = stateFor(0, state);
    const [one, other] = [1, 2].map((seed) => hiddenSampler(setting, view)(seeded(seed)));
    expect(stateFor(0, one!)).toEqual(view);
    expect(faces(one).sort((a, b) => a.localeCompare(b))).toEqual(faces(state).sort((a, b) => a.localeCompare(b)));
    expect(faces(one)).not.toEqual(faces(other));
  },
);
