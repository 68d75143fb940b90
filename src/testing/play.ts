import { random } from '../bots/bot';
import { generatorAt, seeded } from '../engine/chance/chance';
import { act, resume, undo, undoLock, type Match } from '../engine/record/match';
import { eventsTo } from '../engine/record/record';
import { verify } from '../engine/record/verify';
import { IllegalAction, pendingOf, reduce } from '../engine/rules/reduce';
import type { Setting } from '../engine/rules/ruleset';
import { copyState, Play } from '../engine/rules/runner';
import { copyBoard, NOBODY, SIDES } from '../engine/state/board';
import { fold } from '../engine/state/fold';
import { same } from '../engine/state/json';
import { boardFor, eventFor } from '../engine/view/view';
import { checkRecord } from '../formats/record-file';
import { writeRecord } from '../formats/record-text';
import { checkScenario } from '../formats/scenario-file';
import { DEFAULT_MAX_TURNS, playGame, recordGame, type Batch } from '../lab/simulate';
import { atSome, deepFreeze, demand, demandSame, lastEvents, throughJson, type Checks, type Played } from './subject';

export function randomBatch(setting: Setting, seed: number): Batch {
  return { setting, seed, bots: [random, random], maxTurns: DEFAULT_MAX_TURNS };
}

export function withOptionsFlipped({ ruleset, scenario, options }: Setting): Setting {
  const flipped = Object.entries(options).map(([option, on]) => [option, !on]);
  return checkScenario(ruleset, { ...scenario, options: Object.fromEntries(flipped) }).setting;
}

function saved({ setting, record }: Match): ReturnType<typeof checkRecord> {
  return checkRecord(setting.ruleset, JSON.parse(writeRecord(record)));
}

function isRefused(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (error instanceof IllegalAction) return true;
    throw error;
  }
}

export const PLAY: Checks = {
  'turns are numbered one by one, and the end comes once'({ game }) {
    const events = eventsTo(game.last.record);
    const turns = events.flatMap((event) => (event.kind === 'turn' ? event.number : []));
    demandSame(
      turns,
      turns.map((_, index) => index + 1),
      'the turns',
    );
    demand(events.filter(({ kind }) => kind === 'end').length === 1, 'The battle was ended more than once.');
    return turns.length;
  },

  'games end by the rules, with the options either way'({ setting, seed }) {
    const variants = Object.keys(setting.options).length > 0 ? [setting, withOptionsFlipped(setting)] : [setting];
    const tallies = variants.flatMap((variant) =>
      [0, 1, 2].map((number) => playGame(randomBatch(variant, seed), number)),
    );
    demand(
      tallies.every(({ unfinished }) => !unfinished),
      `A game has not ended after ${DEFAULT_MAX_TURNS} turns.`,
    );
    return tallies.length;
  },

  'every decision is one side’s, and offers nothing twice'({ game }) {
    for (const [at, { side, choices }] of game.decisions.entries()) {
      demand(SIDES.includes(side), `Decision ${at} is for side ${side}.`);
      demand(
        new Set(choices.map((choice) => JSON.stringify(choice))).size === choices.length,
        `Decision ${at} repeats a choice.`,
      );
    }
    return game.decisions.length;
  },

  'every offered action applies, and leaves the state that it was given alone': ({ game, setting }) =>
    atSome(game.decisions, 60, ({ match, choices }, at) => {
      const frozen = deepFreeze(throughJson(match.state));
      // Where a decision has a great many choices, an even spread of them is tried.
      const stride = Math.ceil(choices.length / 40);
      for (const choice of choices.filter((_, index) => (index + at) % stride === 0)) {
        const { state } = reduce(setting, frozen, choice, seeded(at));
        demand(
          !pendingOf(setting, state) === (state.board.outcome !== null),
          `After decision ${at} the game neither asks nor ends.`,
        );
      }
    }),

  'no other action applies': ({ game, setting }) =>
    atSome(game.decisions, 30, ({ match, choices, action }, at) => {
      const nearby = game.decisions.slice(Math.max(0, at - 5), at + 5).map((other) => other.action);
      for (const other of [...nearby, { ...action, extra: 1 }, { kind: 'nonsense' }, {}, null]) {
        const offered = choices.some((choice) => same(choice, other));
        demand(
          offered || isRefused(() => reduce(setting, match.state, other, seeded(at))),
          `Decision ${at} takes ${JSON.stringify(other)}.`,
        );
      }
    }),

  'the same actions and dice give the same game'({ game, setting }) {
    const play = new Play(setting, copyState(game.first.state), generatorAt(game.first.record.generator));
    for (const [at, { match, choices, action }] of game.decisions.entries()) {
      const pending = play.advance();
      demandSame({ state: play.state, choices: pending?.choices }, { state: match.state, choices }, `decision ${at}`);
      play.answer(pending!, action);
    }
    demandSame({ asks: play.advance()?.step, state: play.state }, { state: game.last.state }, 'the end');
    return game.decisions.length;
  },

  'a simulated game is the same game when it is recorded'({ setting, seed }) {
    const batch = { ...randomBatch(setting, seed), maxTurns: 30 };
    demandSame(recordGame(batch, 0).tally, playGame(batch, 0), 'the end');
    return 1;
  },

  'the board changes only by events, as each viewer sees both'({ game }) {
    for (const viewer of ['all' as const, ...SIDES, NOBODY]) {
      const board = copyBoard(boardFor(viewer, game.first.record.start));
      for (const match of [game.first, ...game.decisions.map(({ next }) => next)]) {
        for (const event of lastEvents(match)) fold(board, eventFor(viewer, event));
        demandSame(boardFor(viewer, match.state.board), board, `move ${match.record.head}, seen by ${viewer}`);
      }
    }
    return game.decisions.length;
  },

  'the record survives its file, and verifies'({ game, setting }) {
    const { record } = saved(game.last);
    demandSame(record, game.last.record, 'the saved record');
    const difference = verify(setting, record);
    demand(!difference, `Move ${difference?.move} comes out differently: ${difference?.reason}.`);
    return record.moves.length;
  },

  'saving and loading at any decision changes nothing'({ game }) {
    const carriesOn = ({ setting, record }: ReturnType<typeof saved>, { match, action, next }: Played): void => {
      const { head, generator } = match.record;
      const resumed = resume(setting, { ...record, generator }, head);
      demand(!resumed.difference, `Move ${head} cannot be resumed: ${resumed.difference?.reason}.`);
      demandSame(resumed.match.state, match.state, `move ${head}`);
      const played = act(resumed.match, throughJson(action));
      demandSame(
        { state: played.state, events: lastEvents(played) },
        { state: next.state, events: lastEvents(next) },
        `move ${head + 1}`,
      );
    };
    // The whole game's file holds every earlier save, so one reading serves many decisions.
    const whole = saved(game.last);
    return (
      atSome(game.decisions, 3, (it) => carriesOn(saved(it.match), it)) +
      atSome(game.decisions, 30, (it) => carriesOn(whole, it))
    );
  },

  'undo followed by the same action changes nothing': ({ game }) =>
    atSome(
      game.decisions.filter(({ next }) => !undoLock(next)),
      40,
      ({ match, action, next }) => {
        const parts = ({ state, record }: Match): object => ({ state, record });
        const undone = undo(next);
        demandSame(parts(undone), parts(match), `the undo of move ${next.record.head}`);
        demandSame(parts(act(undone, action)), parts(next), `move ${next.record.head}`);
      },
    ),
};
