import { describe, expect, test, vi } from 'vitest';
import { choiceBy, seatAt } from '../../src/bots/bot';
import { greedy } from '../../src/bots/greedy';
import { searcher } from '../../src/bots/search';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, startMatch } from '../../src/engine/record/match';
import { checkScenario } from '../../src/formats/scenario-file';
import medieval from '../../src/games/medieval';
import { reshuffled } from '../../src/testing/subject';
import { scenarioOf } from '../games/medieval/skirmish';
import { moveOf, settingFor } from './seat';

const planner = searcher({ steps: 12_000, width: 4, turn: 20_000 });
const isMove = ({ setting, state }) => setting.ruleset.value.isMove(state.stack.at(-1));

/** A match at its first move, and one seat from which that turn is played. */
function table(setting, change = (match) => match) {
  let match = startMatch(setting, { seed: 4 });
  while (!isMove(match) || pendingIn(match)!.choices.length < 2) match = act(match, moveOf(greedy, match));
  match = change(match);
  // Any search asks whether time is up, so this tells whether it has thought.
  const hurried = vi.fn(() => false);
  const seat = { ...seatAt(setting, pendingIn(match)!.side, seeded(1), () => match.state), hurried };
  const choose = (from: any = seat) => choiceBy(planner, pendingIn(match)!, from);
  const play = (action = choose()) => ((match = act(match, action)), action);
  const playAll = () => {
    const [actions, { number }] = [[] as any[], match.state.board.turn];
    while (isMove(match) && match.state.board.turn.number === number) actions.push(play());
    return actions;
  };
  return { seat, hurried, choose, play, playAll, choices: () => pendingIn(match)!.choices };
}

const skirmish = await settingFor('skirmish');
const brawl = checkScenario(
  medieval,
  scenarioOf({ alone: true, red: { 'F9 F10 F11': 'spearman' }, blue: { 'P9 P10 P11': 'spearman' } }),
).setting;

describe.each([
  ['Ancients', skirmish],
  ['Medieval', brawl],
])('planning a whole turn of %s', (_, setting) => {
  test('the moves are planned at once, and then need no more thought', () => {
    const { seat, hurried, play, playAll } = table(setting);
    play();
    const planned = seat.memory.plan.intents.map(({ action }) => action);
    expect(planned.map(({ kind }) => kind)).toContain('move');
    hurried.mockClear();
    expect(playAll()).toEqual(expect.arrayContaining(planned));
    expect(hurried).not.toHaveBeenCalled();
  });

  test.each([
    ['a friend has been hurt', 0, (piece) => piece.strength--],
    ['an enemy has moved', 1, (piece) => piece.hex++],
  ])('it plans again if %s', (_, whose, befall) => {
    const { seat, hurried, choose, play, choices } = table(setting);
    do play();
    while (choices().length < 2);
    const view = structuredClone(seat.view());
    befall(view.board.pieces.find(({ side }) => side === (seat.side + whose) % 2));
    hurried.mockClear();
    choose({ ...seat, view: () => structuredClone(view) });
    expect(hurried).toHaveBeenCalled();
  });

  test('a seat that a program makes by hand, with no memory, gets the same first choice', () => {
    const bare = table(setting);
    const { side, generator } = bare.seat;
    expect(bare.choose({ setting, side, generator, view: () => bare.seat.view() })).toEqual(table(setting).choose());
  });

  test('out of time, it still makes every move of the turn', () => {
    const { hurried, playAll } = table(setting);
    hurried.mockReturnValue(true);
    expect(playAll().map(({ kind }) => kind)).toContain('move');
  });
});

test('the reply that it imagines owes nothing to the other side’s real cards', () => {
  const dealtAgain = (match) => ({ ...match, state: reshuffled(pendingIn(match)!.side, match.state, seeded(9)) });
  expect(table(skirmish, dealtAgain).playAll()).toEqual(table(skirmish).playAll());
});
