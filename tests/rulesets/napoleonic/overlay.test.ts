import { expect, test } from 'vitest';
import { overlay } from '../../../src/app/games/napoleonic/overlay';
import { Layout } from '../../../src/battlefield/geometry';
import { extentOf, postOf } from '../../../src/battlefield/outside';
import { battle } from './battle';

function regions(b, spot?) {
  const drawn = overlay({ board: b.state.board, events: b.events, spot }, b.setting).regions ?? [];
  return drawn.map(({ hexes, label }) =>
    label ? `${b.grid.label(label.hex)} ${label.text}` : hexes.map((hex) => b.grid.label(hex)).join(' '),
  );
}

const offTable = () =>
  battle({ blue: { K5: 'light-horse south-east' }, red: { L5: 'general', M3: 'regulars' } }).charge('K5', 'L5');

test('N5.1, N5.3: pointing at guns outlines their arc, without the ground that a wood hides', () => {
  const b = battle({ blue: { G3: 'foot-guns' }, terrain: { wood: ['F2'] } });
  expect(regions(b, { hex: b.unit('G3').hex })).toEqual(['G1 H1 F2 G2']);
});

test('N4.3, N12.2: the price of orders from a general off the table is shown through his Orders phase', () => {
  const b = offTable();
  expect(regions(b)).toEqual([]);
  expect(regions(b.endTurn()).slice(0, 4)).toEqual([
    'M5',
    'L3 M3 K4 L4 M4 K5 L5 M5 K6 L6 M6 L7 M7',
    'M3 2 PIPs',
    'A1 3 PIPs',
  ]);
});

test.each([false, true])(
  'N12.1: he is drawn two hexes past his exit, within the camera’s reach (turned: %s)',
  (turned) => {
    const b = offTable();
    const [look, layout] = [b.setting.ruleset.look(b.setting), new Layout(b.grid, turned)];
    const post = postOf(look, b.general('L5'), layout)!;
    const extent = extentOf(look, b.pieces, layout);
    expect(Math.abs(post.x)).toBeCloseTo(14 * 90);
    expect(Math.abs(post.y)).toBeCloseTo(4 * 78);
    expect(post.x > extent.x && post.x < extent.x + extent.width).toBe(true);
    expect(postOf(look, b.unit('M3'), layout)).toBeUndefined();
  },
);
