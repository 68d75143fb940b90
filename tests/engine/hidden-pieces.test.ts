import { expect, test } from 'vitest';
import { folded } from '../../src/engine/state/fold';
import { logLines } from '../../src/engine/text/log';
import { act, startMatch } from '../../src/engine/record/match';
import { eventsTo } from '../../src/engine/record/record';
import { recordFor } from '../../src/engine/record/record-view';
import { boardFor, eventFor } from '../../src/engine/view/view';
import { checkRecord } from '../../src/formats/record-file';
import { checkScenario } from '../../src/formats/scenario-file';
import brawl from '../../src/cli/template/game';

/** Brawl, in which the first fighter hides as the battle opens, and shows itself in turn 3. */
const sneaking: any = {
  ...brawl,
  steps: {
    ...brawl.steps,
    turn: {
      run(turn, step) {
        const { number } = turn.board.turn;
        if (number % 2 === 0) turn.emit({ kind: 'hide', piece: { ...turn.piece(0) }, hidden: number === 0 });
        (brawl.steps.turn as any).run(turn, step);
      },
    },
  },
};

const model: any = Object.values(brawl.scenarios)[0];
const pieces = ['B2', 'F6'].map((hex, side) => ({ side: model.sides[side].id, type: 'fighter', hex }));
const { setting } = checkScenario(sneaking, { ...model, map: { columns: 7, rows: 7 }, pieces });
const walked = (to) =>
  act(startMatch(setting, { seed: 1 }), { kind: 'walk', piece: 0, to: setting.map.grid.parse(to) });

test('the other side cannot tell where a hidden piece went, and its own side can', () => {
  const [east, west] = [walked('C2'), walked('A2')];
  expect(recordFor(1, east.record)).toEqual(recordFor(1, west.record));
  expect(boardFor(1, east.state.board).pieces[0]).toMatchObject({ id: 0, type: '', hex: -1, strength: 0 });
  expect(boardFor(0, east.state.board).pieces[0].hex).toBe(setting.map.grid.parse('C2'));
  const told = (viewer) => logLines(eventsTo(east.record).map((event) => eventFor(viewer, event))).length;
  expect(told(0) - told(1)).toBe(1);
});

test('a viewer’s events fold to its board, while the piece is hidden and once it shows', () => {
  const hidden = walked('C2');
  const shown = act(hidden, { kind: 'pass' });
  for (const { record, state } of [hidden, shown]) {
    const seen = checkRecord(sneaking, JSON.parse(JSON.stringify(recordFor(1, record)))).record;
    expect(folded(seen.start, eventsTo(seen))).toEqual(boardFor(1, state.board));
  }
  expect(boardFor(1, shown.state.board).pieces[0]).toMatchObject({
    type: 'fighter',
    hex: setting.map.grid.parse('C2'),
  });
});
