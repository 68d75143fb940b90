import { describe, expect, test } from 'vitest';
import { positionOf } from '../../../src/engine/rules/position';
import { Layout } from '../../../src/battlefield/geometry';
import { extentOf, postOf } from '../../../src/battlefield/outside';
import { battle } from './battle';

const hintsFor = (b, spot?, deciding?) =>
  b.setting.ruleset.hints(positionOf(b.setting, b.state.board), { spot, deciding });

function regions(b, spot?, deciding?) {
  return (hintsFor(b, spot, deciding).regions ?? []).map(({ hexes, label }) =>
    label ? `${b.grid.label(label.hex)} ${b.say(label.text)}` : hexes.map((hex) => b.grid.label(hex)).join(' '),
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

test('N1.3: pointing at cavalry, which has no arc, outlines its front', () => {
  const b = battle({ blue: { F5: 'light-horse north' } });
  expect(
    regions(b, { hex: b.unit('F5').hex })[0]
      .split(' ')
      .sort(),
  ).toEqual(['E4', 'F4']);
});

test('N9.3: a shot that is pointed at marks each general in its zone with his chance of a star', () => {
  // 12 SP in line fire on column D, which has a star on a 6. Shaken, 6 SP fall off the table.
  const marks = (firer) => {
    const b = battle({ blue: { G5: firer }, red: { F4: 'regulars + general', G4: 'general' } });
    return regions(b, { hex: b.grid.parse('F4') }, { decision: b.decision, picks: [{ piece: b.unit('G5').id }] });
  };
  expect(marks('regulars')).toEqual(['F4 G4', 'F4 ★ 1 in 6', 'G4 ★ 1 in 6']);
  expect(marks('regulars 6 shaken')).toEqual(['F4 G4']);
});

test('N11.2, N11.4: an armed charge shows where a general would run, or the hex that would stop him', () => {
  const flight = (terrain) => {
    const b = battle({ blue: { E5: 'regulars south-east' }, red: { F5: 'general' }, terrain }).declare('E5', 'F5');
    const [armed] = b.decision.choices;
    const { arrows } = hintsFor(b, undefined, { decision: b.decision, picks: armed.picks, armed });
    return arrows.map(({ path }) => path.map((hex) => b.grid.label(hex)).join(' '));
  };
  expect([flight({}), flight({ lake: ['H5'] })]).toEqual([['F5 I5'], ['F5 H5']]);
});

describe('choosing the path of a charge', () => {
  // Facing south-west at I4, the target's front is H4 and I5, and I3 is a flank.
  function charging() {
    const b = battle({ blue: { G4: 'light-horse south-east' }, red: { I4: 'heavy-horse south-west' } }).orders();
    return b.act({ kind: 'charge', piece: b.unit('G4').id, to: b.grid.parse('I4') });
  }
  const hints = (b, spot?) => hintsFor(b, spot, { decision: b.decision, picks: [] });

  test('N6.2: each hex says what it strikes, and only the path pointed at is drawn', () => {
    const b = charging();
    const tags = hints(b).regions!.map(({ label }) => `${b.grid.label(label!.hex)} ${b.say(label.text)}`);
    expect(tags.sort()).toEqual(['H4 Front', 'I3 Flank', 'I5 Front']);
    expect(hints(b).arrows).toEqual([]);
    const arrows = hints(b, { hex: b.grid.parse('I3') }).arrows!;
    expect(arrows.map(({ path }) => b.grid.label(path.at(-2)))).toEqual(['I3']);
  });

  test('N7.1: its preview works out both sides of the melee', () => {
    const b = charging();
    const lines = b.decision.choices[0].preview.reasons.map(({ text }) => b.say(text)).join('\n');
    expect(lines).toContain('10 SP × 1½ gives 15, column E');
    expect(lines).toContain('13 SP × 2 gives 26, column G');
  });
});
