import { beforeAll, describe, expect, test } from 'vitest';
import { playGame, recordGame } from '../../src/lab/simulate';
import { copyBoard, NOBODY, SIDES } from '../../src/engine/state/board';
import { generatorAt, seeded } from '../../src/engine/chance/chance';
import { fold } from '../../src/engine/state/fold';
import { same } from '../../src/engine/state/json';
import { act, resume, undo, undoLock } from '../../src/engine/record/match';
import { copyState, Play } from '../../src/engine/rules/runner';
import { eventsTo } from '../../src/engine/record/record';
import { IllegalAction, pendingOf, reduce } from '../../src/engine/rules/reduce';
import { verify } from '../../src/engine/record/verify';
import { boardFor, eventFor } from '../../src/engine/view/view';
import { checkRecord } from '../../src/formats/record-file';
import { writeRecord } from '../../src/formats/record-text';
import { checkScenario, writeScenario } from '../../src/formats/scenario-file';
import { expectSame } from './alike';
import { atSome, deepFreeze, lastEvents, randomBatch, randomGame, SHIPPED, withOptionsFlipped } from './games';

test('no two shipped scenarios share an id', () => {
  expect(new Set(SHIPPED.map(({ id }) => id)).size).toBe(SHIPPED.length);
});

describe.each(SHIPPED)('$id', ({ ruleset, setting, file, warnings, seed }) => {
  let game;
  beforeAll(() => {
    deepFreeze([setting.rules, setting.scenario]);
    game = randomGame(setting, seed);
  });

  test('its file is in normal form, and survives saving', () => {
    expect(warnings).toEqual([]);
    expect(setting.scenario).toMatchObject(file);
    expect(checkScenario(ruleset, JSON.parse(writeScenario(setting.scenario))).setting.scenario).toEqual(
      setting.scenario,
    );
  });

  test('games end by the rules, with the options either way', () => {
    for (const variant of Object.keys(ruleset.options).length > 0
      ? [setting, withOptionsFlipped(setting)]
      : [setting]) {
      const tallies = [0, 1, 2].map((number) => playGame(randomBatch(variant, seed), number));
      expect(tallies.filter((tally) => tally.unfinished)).toEqual([]);
    }
  });

  test('turns are numbered one by one, and the end comes once', () => {
    const events = eventsTo(game.last.record);
    const turns = events.filter((event) => event.kind === 'turn').map((event) => event.number);
    expect(turns).toEqual(turns.map((_, index) => index + 1));
    expect(events.filter((event) => event.kind === 'end')).toHaveLength(1);
  });

  test('every decision is one side’s, is not empty, and offers nothing twice', () => {
    const faulty = game.decisions.filter(({ side, choices }) => {
      const distinct = new Set(choices.map((choice) => JSON.stringify(choice))).size;
      return !SIDES.includes(side) || distinct === 0 || distinct < choices.length;
    });
    expect(faulty.map(({ choices }) => choices)).toEqual([]);
  });

  test('every offered action applies, and leaves the state it was given alone', () => {
    atSome(game.decisions, 60, ({ match, choices }, at) => {
      const frozen = deepFreeze(JSON.parse(JSON.stringify(match.state)));
      // Where a decision has a great many choices, an even spread of them is tried.
      const stride = Math.ceil(choices.length / 40);
      for (const choice of choices.filter((_, index) => (index + at) % stride === 0)) {
        const { state } = reduce(setting, frozen, choice, seeded(at));
        expect(pendingOf(setting, state) === undefined).toBe(state.board.outcome !== null);
      }
    });
  });

  test('no other action applies', () => {
    atSome(game.decisions, 30, ({ match, choices, action }, at) => {
      const nearby = game.decisions.slice(Math.max(0, at - 5), at + 5).map((other) => other.action);
      const others = [...nearby, { ...action, extra: 1 }, { kind: 'nonsense' }, {}, null];
      for (const other of others.filter((it) => !choices.some((choice) => same(choice, it)))) {
        expect(() => reduce(setting, match.state, other, seeded(at))).toThrow(IllegalAction);
      }
    });
  });

  test('the reducer agrees with a run in place, at every decision', () => {
    const play = new Play(setting, copyState(game.first.state), generatorAt(game.first.record.generator));
    game.decisions.forEach(({ match, choices, action }, at) => {
      const pending = play.advance();
      expectSame([play.state, pending.choices], [match.state, choices], `decision ${at}`);
      play.answer(pending, action);
    });
    expect(play.advance()).toBeUndefined();
    expect(play.state).toEqual(game.last.state);
  });

  test('a simulated game is the same game when it is recorded', () => {
    const batch = { ...randomBatch(setting, seed), maxTurns: 30 };
    expect(recordGame(batch, 0).tally).toEqual(playGame(batch, 0));
  });

  test.each(['all', ...SIDES, NOBODY])('folded events equal the board, as viewer %s sees both', (viewer) => {
    const board = copyBoard(boardFor(viewer, game.first.record.start));
    for (const match of [game.first, ...game.decisions.map(({ next }) => next)]) {
      for (const event of lastEvents(match)) fold(board, eventFor(viewer, event));
      expectSame(board, boardFor(viewer, match.state.board), `move ${match.record.head}`);
    }
  });

  test('the record survives its file, and verifies', () => {
    const saved = checkRecord(ruleset, JSON.parse(writeRecord(game.last.record)));
    expectSame(saved.record, game.last.record);
    expect(verify(setting, saved.record)).toBeUndefined();
  });

  test('saving and loading at any decision changes nothing', () => {
    const carriesOn = (saved, { match, action, next }, at) => {
      const resumed = resume(saved.setting, { ...saved.record, generator: match.record.generator }, at);
      expect(resumed.difference).toBeUndefined();
      expectSame(resumed.match.state, match.state);
      const played = act(resumed.match, JSON.parse(JSON.stringify(action)));
      expectSame([played.state, lastEvents(played)], [next.state, lastEvents(next)]);
    };
    const load = ({ record }) => checkRecord(ruleset, JSON.parse(writeRecord(record)));
    atSome(game.decisions, 3, (decision) => carriesOn(load(decision.match), decision));
    // The whole game's file holds every earlier save, so one reading serves many decisions.
    const whole = load(game.last);
    atSome(game.decisions, 30, (decision) => carriesOn(whole, decision, decision.match.record.head));
  });

  test('undo followed by the same action changes nothing', () => {
    const undoable = game.decisions.filter(({ next }) => !undoLock(next));
    atSome(undoable, 40, ({ match, action, next }) => {
      const undone = undo(next);
      expectSame([undone.state, undone.record], [match.state, match.record]);
      const redone = act(undone, action);
      expectSame([redone.state, redone.record], [next.state, next.record]);
    });
  });
});
