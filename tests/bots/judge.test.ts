import { describe, expect, test } from 'vitest';
import { retried } from '../../src/app/replay/review/try-again';
import { costliest } from '../../src/bots/judge/findings';
import { reasonFor } from '../../src/bots/judge/reasons';
import { reviewOf } from '../../src/bots/judge/review';
import { featuresOf } from '../../src/bots/judge/features';
import { seenBy, winChance } from '../../src/bots/judge/win-chance';
import { seatAt } from '../../src/bots/bot';
import { Rollouts } from '../../src/bots/rollouts';
import { seeded } from '../../src/engine/chance/chance';
import { act, concede, pendingIn, resume, startMatch } from '../../src/engine/record/match';
import { verify } from '../../src/engine/record/verify';
import { hiddenSampler } from '../../src/engine/view/sample-hidden';
import { stateFor } from '../../src/engine/view/view';
import { openFile } from '../../src/formats/open';
import { writeRecord } from '../../src/formats/record-text';
import { RULESETS } from '../../src/games';
import { calibrationOf, learn } from '../../src/lab/train';
import { SHIPPED } from '../suite/games';
import { moveOf, playedBy, settingFor } from './seat';

describe('the chance of winning', () => {
  test.each(SHIPPED)('$id: it is a chance, and depends on nothing that the side may not see', ({ setting }) => {
    const { state } = playedBy('greedy', setting, 1);
    for (const side of [0, 1]) {
      const chance = winChance(setting, state, side);
      expect(chance).toBeGreaterThanOrEqual(0);
      expect(chance).toBeLessThanOrEqual(1);
      expect(winChance(setting, hiddenSampler(setting, stateFor(side, state))(seeded(2)), side)).toBe(chance);
    }
  });

  test.each(SHIPPED.filter(({ ruleset }) => ruleset.value?.weights))(
    '$id: its game was trained on today’s features',
    ({ setting }) => {
      const features = featuresOf(...seenBy(0, setting, startMatch(setting, { seed: 1 }).state), 0);
      expect(setting.ruleset.value.weights.chance).toHaveLength(features.length);
    },
  );

  test('it is 1 and 0 once a side has won, and a half for each after a draw', async () => {
    const match = startMatch(await settingFor('skirmish'), { seed: 1 });
    const chances = (kind) => [0, 1].map((side) => winChance(match.setting, concede(match, 0, { kind }).state, side));
    expect([chances('resign'), chances('agreeDraw')]).toEqual([
      [0, 1],
      [0.5, 0.5],
    ]);
  });

  test.each(['marathon', 'crossroads', 'the-scrap-run', 'hill-field', 'mills-of-aubrach'])(
    '%s: it falls when half an army is swept from the board',
    async (id) => {
      const setting = await settingFor(id);
      const { state } = playedBy('greedy', setting, 1);
      const swept = (piece) => (piece.side === 0 && piece.id % 2 ? { ...piece, hex: -1, strength: 0 } : piece);
      const weaker = { ...state, board: { ...state.board, pieces: state.board.pieces.map(swept) } };
      expect(winChance(setting, weaker, 0)).toBeLessThan(winChance(setting, state, 0) - 0.05);
    },
  );

  test('reinforcements that were bound to come do not look like a gain when they do', async () => {
    const setting = await settingFor('quatre-bras');
    const [before, after] = [3, 4].map((turns) => playedBy('greedy', setting, turns).state);
    const fielded = ({ board }) => board.pieces.filter(({ side, hex }) => side === 1 && hex >= 0).length;
    expect(fielded(after)).toBeGreaterThan(fielded(before) + 2);
    expect(Math.abs(winChance(setting, after, 1) - winChance(setting, before, 1))).toBeLessThan(0.15);
  });

  test('X3.4: a side that loses when time runs out, and is far from its banners in the last round, has little chance', async () => {
    const [side] = (await settingFor('marathon')).scenario.sides;
    const setting = await settingFor('marathon', { triggers: [{ when: { round: 5 }, then: [{ win: side.id }] }] });
    const { state } = playedBy('greedy', setting, 6);
    expect(winChance(setting, state, 1)).toBeLessThan(0.2);
  });

  test('learning finds a known law, and is not fooled by what only marks a battle', () => {
    const luck = seeded(1);
    const between = () => luck.below(4001) / 1000 - 2;
    const battle = (mark) =>
      Array.from({ length: 1500 }, () => {
        const lead = between();
        return { features: [lead, mark], result: Number(luck.below(1000) < 1000 / (1 + Math.exp(-1.5 * lead))) };
      });
    const [slope, idle] = learn([1, -1, 0.5, -0.5].map(battle));
    expect(Math.abs(slope - 1.5)).toBeLessThan(0.25);
    expect(Math.abs(idle)).toBeLessThan(0.15);
    for (const { foretold, result } of calibrationOf([1.5, 0], battle(0)).bands)
      expect(Math.abs(foretold - result)).toBeLessThan(0.07);
  });
});

describe('a review', async () => {
  const setting = await settingFor('skirmish');
  /** Greedy plays both sides, but the first ends each turn without striking a blow. */
  const played = (seed) => {
    let match = startMatch(setting, { seed });
    const planted = new Set();
    while (!match.state.board.outcome) {
      const { side, step, choices } = pendingIn(match);
      const own = moveOf('greedy', match);
      const idle =
        side === 0 && step.kind === 'fight' && own.kind === 'attack' && choices.find(({ kind }) => kind === 'finish');
      if (idle) planted.add(match.record.moves.length);
      match = act(match, idle || own);
    }
    return { match, planted, review: reviewOf(setting, match.record) };
  };
  const games = [1, 2, 3, 4].map(played);
  const [{ match, planted, review }] = games;
  const { record } = match;

  test('finds blows that were not struck, and seldom blames the bot’s own moves', () => {
    // In a game that is all but decided there is no chance left to give up.
    const isOpen = ({ chances }, move) => Math.abs(chances.find((it) => it.move === move - 1).chance - 0.5) < 0.3;
    const flagged = (own) =>
      games.flatMap((game) =>
        game.review.decisions
          .filter(({ move }) => game.planted.has(move) !== own && isOpen(game.review, move))
          .map(({ loss }) => Number(loss > 0)),
      );
    const share = (flags) => flags.reduce((a, b) => a + b) / flags.length;
    expect(share(flagged(false))).toBeGreaterThan(0.5);
    expect(share(flagged(true))).toBeLessThan(0.1);
    const worst = costliest(review, 0).find(({ move }) => planted.has(move));
    expect(worst.better.kind).toBe('attack');
    expect(worst.shown.reason.key).toMatch(/^why\.(enemy|wins|scores)/);
  });

  test('ends at the result, gives one side’s luck as the other’s loss, and repeats', () => {
    expect(review.chances.at(-1).chance).toBe(1 - match.state.board.outcome.winner);
    expect(review.totals[0].luck).toBe(-review.totals[1].luck);
    expect(reviewOf(setting, record)).toEqual(review);
  });

  test('judges a decision before the dice: what came after makes no difference', () => {
    const [{ move, loss }] = costliest(review, 0);
    expect(reviewOf(setting, record, move).decisions.at(-1)).toMatchObject({ move, loss });
  });

  test('a decision is tried again from just before it, against the computer, with new luck', async () => {
    const [worst] = costliest(review, 0);
    const again = retried(record, worst);
    expect((await openFile(Buffer.from(writeRecord(again)), RULESETS)).record).toEqual(again);
    expect([verify(setting, again), again.computers, again.seed]).toEqual([undefined, [null, 'medium'], undefined]);
    expect(pendingIn(resume(setting, again).match).choices).toContainEqual(worst.better);
  });
});

test('a review of Starfall finds orders placed at random, and seldom blames the others', async () => {
  const setting = await settingFor('the-scrap-run');
  const flags = { planted: [] as number[], own: [] as number[] };
  for (const seed of [1, 2, 3]) {
    const [luck, planted] = [seeded(seed), new Set()];
    let match = startMatch(setting, { seed });
    while (!match.state.board.outcome && match.state.board.turn.number <= 2) {
      const { step, choices } = pendingIn(match);
      const wild = step.kind === 'plan' && luck.below(3) === 0;
      if (wild) planted.add(match.record.moves.length);
      match = act(match, wild ? choices[luck.below(choices.length)] : moveOf('search', match, { seed }));
    }
    for (const { move, loss } of reviewOf(setting, match.record).decisions)
      flags[planted.has(move) ? 'planted' : 'own'].push(Number(loss > 0));
  }
  const share = (list) => list.reduce((a, b) => a + b) / list.length;
  expect(share(flags.planted)).toBeGreaterThan(0.4);
  expect(share(flags.own)).toBeLessThan(0.05);
});

test('picking a counter up and letting it go are not judged, but its move is', async () => {
  const setting = await settingFor('mills-of-aubrach');
  let match = startMatch(setting, { seed: 1 });
  for (const kind of ['pick', 'drop', 'pick', 'move'])
    match = act(
      match,
      pendingIn(match).choices.find((choice) => choice.kind === kind),
    );
  const judged = reviewOf(setting, match.record).decisions.map(({ move }) => match.record.moves[move].action.kind);
  expect(judged).toEqual(['move']);
});

test('a reason for ordering a unit speaks of no piece on the other wing, and calls nothing certain', async () => {
  const setting = await settingFor('marathon');
  let match = startMatch(setting, { seed: 5 });
  while (!pendingIn(match).choices.some(({ kind }) => kind === 'order')) match = act(match, moveOf('search', match));
  const [{ side, choices }, { state }] = [pendingIn(match), match];
  const rollouts = new Rollouts(
    seatAt(setting, side, seeded(1), () => state),
    choices,
  );
  const orders = [...choices.keys()].filter((choice) => choices[choice].kind === 'order');
  const told = orders.flatMap((better, place) => {
    const worse = orders.at(place - 1);
    const { values }: any = reasonFor(rollouts, better, worse);
    const from = [better, worse].map((choice) => state.board.pieces[choices[choice].piece].hex);
    return values?.unit ? [{ ...values, from }] : [];
  });
  expect(told.length).toBeGreaterThan(0);
  for (const { from, hex, with: ours, without } of told) {
    expect(Math.min(...from.map((place) => setting.map.grid.distance(place, hex.hex)))).toBeLessThanOrEqual(3);
    for (const { values } of [ours, without]) expect([0, 100]).not.toContain(values?.percent);
  }
});
