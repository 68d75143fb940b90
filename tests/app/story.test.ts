import { describe, expect, test } from 'vitest';
import { sceneLength } from '../../src/app/computer/pace';
import { entriesOf } from '../../src/app/play/log-entries';
import { tracesFor } from '../../src/app/play/traces';
import { logLines } from '../../src/engine/text/log';
import { randomGame, SHIPPED } from '../suite/games';

const cue = (key) => ({ kind: 'cue', rule: 'X1.1', text: { key } });
const march = (piece, ...path) => [cue('moved'), { kind: 'move', pieces: [piece], path, manner: 'march' }];
const combat = (style, ...rest) => [
  { kind: 'combat', side: 1, from: 5, to: 6 },
  cue('attacked'),
  { kind: 'strike', style },
  { kind: 'roll', faces: [], meanings: [], purpose: { key: 'roll' } },
  ...rest,
  { kind: 'combatEnd' },
];
const [quiet, shot, fight]: any[] = [march(0, 1), combat('arrows'), combat('blow')];
const turn = (side) => [{ kind: 'turn', side, number: 1 }];
const movesOf = (...moves: [number, object[]][]): any => moves.map(([side, events], id) => ({ id, side, events }));

test('the computer’s marches are one scene, its shots another, and each fight its own unless there are many', () => {
  const card: any = [{ kind: 'card', was: { seenBy: 'owner' }, card: { seenBy: 'all' } }];
  expect(sceneLength([card, quiet])).toBe(1);
  expect(sceneLength([quiet, quiet, quiet])).toBeUndefined();
  expect(sceneLength([quiet, quiet, shot])).toBe(2);
  expect(sceneLength([shot, shot, shot, fight])).toBe(3);
  expect(sceneLength([fight, quiet, fight])).toBe(2);
  expect(sceneLength([fight, fight, fight, fight, turn(0), quiet])).toBe(5);
});

test('the board keeps what the enemy did until its player moves', () => {
  const setting: any = {
    scenario: {
      sides: [{ id: 'a' }, { id: 'b' }],
      pieces: [
        { side: 'a', hex: '6' },
        { side: 'b', hex: '3' },
      ],
    },
    map: { grid: { parse: Number } },
  };
  const loss = (was) => ({ kind: 'strength', piece: 0, was, strength: was - 1 });
  const theirs: any = [
    [-1, turn(1)],
    [1, march(1, 4, 5)],
    [1, combat('blow', loss(4), loss(3))],
    [0, march(0, 7)],
    [1, turn(0)],
    [0, [cue('played')]],
  ];
  expect(tracesFor(setting, movesOf(...theirs), 0)).toEqual([
    { kind: 'trail', side: 1, path: [3, 4, 5] },
    { kind: 'attack', side: 1, path: [5, 6] },
    { kind: 'loss', hex: 6, loss: 2 },
    { kind: 'trail', side: 0, path: [6, 7] },
  ]);
  expect(tracesFor(setting, movesOf(...theirs, [0, march(0, 8)]), 0)).toEqual([]);
});

describe('the log on screen', () => {
  test('has one entry for a run of moves, and one for a combat that takes several decisions', () => {
    const fought = combat('blow', { kind: 'strength', piece: 3, was: 2, strength: 0 });
    const entries = entriesOf(
      movesOf([1, march(1, 4)], [1, march(2, 9)], [1, fought.slice(0, 2)], [0, fought.slice(2)], [1, turn(0)]),
    );
    expect(entries.map(({ kind, told }) => [kind, told.length])).toEqual([
      ['march', 2],
      ['combat', 2],
      ['line', 1],
    ]);
    expect([[...entries[0].moved.keys()], [...entries[1].destroyed]]).toEqual([[1, 2], [3]]);
  });

  test('knows the round of each turn, even one that began before the lines on show', () => {
    const round = (number) => ({ kind: 'round', number });
    const moves = movesOf([0, [round(3), ...turn(0)]], [0, turn(1)], [1, [round(4), ...turn(0)]]);
    const rounds = (most?) => entriesOf(moves, most).map(({ told }) => told[0].round);
    expect([rounds(), rounds(2)]).toEqual([
      [3, 3, 4],
      [3, 4],
    ]);
  });

  test.each([...new Map(SHIPPED.toReversed().map((it) => [it.ruleset.id, it])).values()])(
    'of $id loses no line',
    ({ setting, seed }) => {
      const moves: any = randomGame(setting, seed).last.record.moves.map((move, id) => ({ ...move, id }));
      const told = entriesOf(moves).flatMap((entry) => entry.told.map(({ line }) => line.event));
      expect(told).toEqual(moves.flatMap(({ events }) => logLines(events).map(({ event }) => event)));
    },
  );
});
