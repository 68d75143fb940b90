import { expect, test, vi } from 'vitest';
import { BOTS } from '../../src/bots';
import { choiceBy, seatAt } from '../../src/bots/bot';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, startMatch } from '../../src/engine/record/match';
import { reshuffled } from '../../src/testing/subject';
import { settingFor } from './seat';

const hard = BOTS.get('deep-search')!;
const BEFORE_DICE = ['playCard', 'order', 'move'];

/** The first turn of the skirmish, as Hard plays it from one seat. */
async function table(change = (match) => match) {
  const setting = await settingFor('skirmish');
  let match = change(startMatch(setting, { seed: 4 }));
  const { side } = pendingIn(match)!;
  const hurried = vi.fn(() => false);
  const seat = { ...seatAt(setting, side, seeded(1), () => match.state), hurried };
  const choose = () => choiceBy(hard, pendingIn(match)!, seat);
  const play = (action = choose()) => ((match = act(match, action)), action);
  const goesOn = () => match.state.board.turn.side === side && BEFORE_DICE.includes(match.state.stack.at(-1)!.kind);
  const playAll = () => {
    const actions: any[] = [];
    while (goesOn()) actions.push(play());
    return actions;
  };
  return { seat, hurried, choose, play, playAll, choices: () => pendingIn(match)!.choices };
}

test('Hard plans the card, the orders and the moves at once, and then needs no more thought', async () => {
  const { seat, hurried, play, playAll } = await table();
  expect(play().kind).toBe('play');
  const planned = seat.intents.map(({ action }) => action);
  expect(planned.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['order', 'move']));
  hurried.mockClear();
  expect(playAll()).toEqual(expect.arrayContaining(planned));
  expect(hurried).not.toHaveBeenCalled();
  expect(seat.intents).toEqual([]);
});

test('it thinks again if a piece is not where its plan had it', async () => {
  const { seat, hurried, choose, play, choices } = await table();
  play();
  while (seat.intents[0].action.kind !== 'move') play();
  const [{ action: first }, { action: second }] = seat.intents as any[];
  choose();
  play(choices().find((it: any) => it.piece === first.piece && it.to !== first.to && it.to !== second.to));
  expect(choices()).toContainEqual(second);
  hurried.mockClear();
  choose();
  expect(hurried).toHaveBeenCalled();
});

test('the reply that it imagines owes nothing to the other side’s real cards', async () => {
  const dealtAgain = (match) => ({ ...match, state: reshuffled(pendingIn(match)!.side, match.state, seeded(9)) });
  const [real, other] = [await table(), await table(dealtAgain)];
  expect(other.playAll()).toEqual(real.playAll());
});

test('a seat that a program makes by hand, with nowhere to keep a plan, gets the same first choice', async () => {
  const [kept, bare] = [await table(), await table()];
  const { setting, side, generator } = bare.seat;
  const seat = { setting, side, generator, view: () => bare.seat.view() };
  expect(hard.choose(bare.choices(), seat)).toEqual(kept.choose());
});
