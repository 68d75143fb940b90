import { describe, expect, test } from 'vitest';
import { branchesOf, branchWith, offshootsOf, withoutBranch } from '../../src/engine/record/branches';
import { withBranchName, withNote } from '../../src/engine/record/annotations';
import { NO_CHANCE, seeded } from '../../src/engine/chance/chance';
import { scoreHistoryOf, turningPoints } from '../../src/engine/replay/score-history';
import { chanceOfHits, diceStatsOf } from '../../src/engine/replay/dice-stats';
import { act, resume, undo } from '../../src/engine/record/match';
import { percent } from '../../src/engine/text/percent';
import { DiceWanted, setDice } from '../../src/engine/chance/set-dice';
import { Timeline } from '../../src/engine/replay/timeline';
import { luckLineAt, sameLuck, spareLuck, tryAction } from '../../src/engine/record/what-if';
import { duelAfter, STEP } from './duel';

const STRIKE = { kind: 'strike' };
const treeOf = (parents, head) => ({ moves: parents.map((parent) => ({ parent, events: [] })), head });
const lastRoll = ({ record }) => record.moves[record.head].events.find(({ kind }) => kind === 'roll');

describe('the tree', () => {
  //  0 - 1 - 2      as played
  //       \- 3 - 4
  //           \- 6
  //   \- 5
  const tree = treeOf([null, 0, 1, 1, 3, 0, 3], 2);

  test('lists each branch under the one that it leaves', () => {
    expect(branchesOf(tree)).toEqual([
      { first: 0, leaf: 2, depth: 0 },
      { first: 3, leaf: 4, depth: 1 },
      { first: 6, leaf: 6, depth: 2 },
      { first: 5, leaf: 5, depth: 1 },
    ]);
    expect([0, 1, 2, 3, 4, 5, 6].map((move) => branchWith(tree, move).first)).toEqual([0, 0, 0, 3, 3, 5, 6]);
  });

  test('playing on past the end of an unfinished match is a branch, not part of the match', () => {
    expect(branchesOf(treeOf([null, 0, 1], 1)).map(({ leaf }) => leaf)).toEqual([1, 2]);
  });

  test('loses a branch with its offshoots, and never the match itself', () => {
    expect(withoutBranch(tree, 3)).toEqual(treeOf([null, 0, 1, 0], 2));
    expect(withoutBranch(treeOf([null, 0, 0, 2], 3), 1)).toEqual(treeOf([null, 0, 1], 2));
    expect(withoutBranch(tree, 1)).toBe(tree);
  });

  test('knows which branches grew from one', () => {
    expect([3, 6, 5].map((first) => offshootsOf(tree, first).map((it) => it.first))).toEqual([[6], [], []]);
  });

  test('keeps names and notes, and drops empty ones', () => {
    const noted = withBranchName(withNote(tree, 3, 2, { name: ' Key ', text: '<b>' }), 3, 'Bold');
    expect(noted.moves[3]).toMatchObject({ name: 'Bold', notes: { 2: { name: 'Key', text: '<b>' } } });
    expect(withNote(noted, 3, 2, { name: '', text: ' ' }).moves[3].notes).toEqual({});
  });
});

describe('what if', () => {
  const played = duelAfter('strike', 'pass');
  const start = resume(played.setting, played.record, 0).match;
  const dice = played.record.moves[1].events[0].faces;

  test('the same dice are still waiting after a different first action', () => {
    const luck = ({ record }) => sameLuck(record, played.record.head, NO_CHANCE);
    const stepped = tryAction(start, STEP, luck(start));
    const struck = tryAction(stepped, STRIKE, luck(stepped));
    expect(lastRoll(struck).faces).toEqual(played.record.moves[1].events[0].faces);
    expect(struck.record.moves).toHaveLength(played.record.moves.length + 2);
  });

  test('a branch of a branch plays on with the luck that it began with, whatever else comes and goes', () => {
    const at = (record, id) => resume(played.setting, record, id).match;
    const spare = tryAction(start, STRIKE, setDice([dice.map(() => 0)], NO_CHANCE));
    const other = tryAction(at(spare.record, 0), STRIKE, setDice([dice.map(() => 5)], NO_CHANCE));
    const line = other.record.head;
    const left = tryAction(at(other.record, 0), STEP, NO_CHANCE, { luck: 'same', luckOf: line }).record;
    const stored = withoutBranch({ ...left, head: played.record.head }, spare.record.head);

    const again = at(stored, stored.moves.length - 1);
    const luck = sameLuck(again.record, luckLineAt(stored, again.record.head), NO_CHANCE);
    expect(lastRoll(tryAction(again, STRIKE, luck)).faces).toEqual(dice.map(() => 5));
    const many = { count: 20, meanings: [1, 2, 3, 4, 5, 6] };
    expect(spareLuck(again.record).roll(many)).toEqual(spareLuck(left).roll(many));
  });

  test('a branch that does not say whose luck it had takes that of the line it leaves', () => {
    const tree = treeOf([null, 0, 1, 1, 3, 0, 3], 2);
    expect([2, 4, 5, 6].map((move) => luckLineAt(tree, move))).toEqual([2, 2, 2, 4]);
  });

  test('Undo in the match keeps a branch’s name and a note, and leaves nothing else behind', () => {
    const stepped = act(duelAfter(), STEP);
    const back = (record) => undo({ ...stepped, record: { ...record, head: 1 } }).record;
    const names = (record) => branchesOf(record).map(({ name }) => name);
    const named = back(withBranchName({ ...tryAction(stepped, STRIKE, seeded(1)).record, head: 1 }, 2, 'Bold'));
    expect([named.head, names(named)]).toEqual([0, [undefined, 'Bold']]);
    expect(names(withBranchName(named, 1, ''))).toEqual([undefined, undefined]);

    expect(back(withNote(stepped.record, 1, 0, { text: 'Why?' })).moves[1].notes[0].text).toBe('Why?');
    const aside = tryAction(resume(played.setting, stepped.record, 0).match, STRIKE, seeded(1)).record;
    expect(back(aside).moves.map(({ action }) => action)).toEqual([null, STRIKE]);
  });

  test('chosen dice are asked for, and then fall as chosen', () => {
    expect(() => tryAction(start, STRIKE, setDice([], NO_CHANCE))).toThrow(DiceWanted);
    const sixes = played.record.moves[1].events[0].faces.map(() => 5);
    const struck = tryAction(start, STRIKE, setDice([sixes], NO_CHANCE));
    expect(struck.state.board.pieces[1].strength).toBe(start.state.board.pieces[1].strength - sixes.length);
  });

  test('new dice leave the match’s own dice to come untouched', () => {
    expect(tryAction(start, STRIKE, seeded(99)).record.generator).toEqual(played.record.generator);
  });
});

describe('luck', () => {
  const looks = { hit: { tone: 'hit', hits: 1 }, miss: { tone: 'miss' } };
  const roll = (side, faces, meanings = ['hit', 'hit', 'miss', 'miss', 'miss', 'miss']) => ({
    kind: 'roll',
    side,
    faces,
    meanings,
  });

  test('sums each side’s expected and actual hits, and leaves out rolls that cannot hit', () => {
    const [first, second] = diceStatsOf(
      [roll(0, [0, 1, 2]), roll(0, [5, 5, 5]), roll(1, [0], ['miss', 'miss'])],
      looks,
    );
    expect(first).toEqual({ dice: 6, expected: 2, actual: 2 });
    expect(second).toEqual({ dice: 0, expected: 0, actual: 0 });
  });

  test('two hits on three dice at one in three: 7/27 for as many or more, 26/27 for as few or fewer', () => {
    const { atLeast, atMost } = chanceOfHits(roll(0, [0, 1, 2]), looks);
    expect(atLeast).toBeCloseTo(7 / 27, 12);
    expect(atMost).toBeCloseTo(26 / 27, 12);
  });

  test('nothing possible reads as 0%, and nothing uncertain as 100%', () => {
    expect([0, 1e-9, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '<1%', '50%', '>99%', '100%']);
  });
});

test('the chart follows strength and score, and marks each change of lead and the heaviest blows', () => {
  const cue = { kind: 'cue', text: { key: 'x' }, rule: 'D1.1' };
  const combat = (piece, strength, value) => [
    { kind: 'combat', side: 1 - piece, from: 0, to: 1 },
    cue,
    { kind: 'strength', piece, strength, was: 9 },
    { kind: 'track', track: 'score', side: 1 - piece, value },
    { kind: 'combatEnd' },
  ];
  const pieces = [0, 1].map((id) => ({ id, side: id, strength: 9 }));
  const start = { turn: {}, pieces, hexes: {}, zones: {}, tracks: {}, outcome: null };
  const timeline = new Timeline(
    { start, moves: [{ parent: null, events: [...combat(1, 8, 1), ...combat(0, 5, 2)] }] },
    0,
  );
  const history = scoreHistoryOf(timeline, 'score');

  expect(history).toEqual([
    { step: 0, strength: [9, 9], score: [0, 0] },
    { step: 1, strength: [9, 8], score: [1, 0] },
    { step: 2, strength: [5, 8], score: [1, 2] },
  ]);
  expect(turningPoints(timeline, history).map(({ step, kind, side }) => `${step} ${kind} ${side}`)).toEqual([
    '1 lead 0',
    '1 swing 0',
    '2 lead 1',
    '2 swing 1',
  ]);
});
