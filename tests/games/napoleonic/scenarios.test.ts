import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../../src/engine/state/board';
import { checkScenario } from '../../../src/formats/scenario-file';
import napoleonic from '../../../src/games/napoleonic';
import { battle, scenario, settingFor } from './battle';

const shipped = (id) => checkScenario(napoleonic, napoleonic.scenarios[id]).setting;

describe('the rule book', () => {
  const { fireTable, meleeTable } = napoleonic.rules.standard as any;
  const printed = (rule) => {
    const lines = napoleonic.ruleBook.split(`**${rule}**`)[1].split('\n\n')[1].split('\n');
    return lines.map((line) =>
      line
        .replaceAll('\\', '')
        .split('|')
        .slice(2, -1)
        .map((cell) => cell.trim()),
    );
  };

  test.each([
    ['N5.7', fireTable],
    ['N7.4', meleeTable],
  ])('%s: the table played is the table printed', (rule, { columns, rows }) => {
    const [heads, , ...cells] = printed(rule);
    expect([columns, rows]).toEqual([heads.map((head) => parseInt(head.slice(2))), cells]);
  });
});

describe('shipped battles', () => {
  test('N13.1: the field of Crossroads', () => {
    const b = battle({ setting: shipped('crossroads') });
    const { map, survey } = b.setting;
    const painted = map.grid.hexes.filter((hex) => map.terrain[hex] !== 'clear');
    expect([b.grid.size, b.grid.columns, b.state.board.hexes]).toEqual([117, 13, {}]);
    expect(painted.map((hex) => `${b.grid.label(hex)} ${map.terrain[hex]}`).join()).toBe(
      'E4 wood,A5 lake,C5 hill,G5 village,I5 wood,K5 hill,E6 wood',
    );
    expect(survey.objectives.map((hex) => b.grid.label(hex))).toEqual(['G5', 'C5', 'K5']);
  });

  test.each([
    [8, 'north'],
    [2, 'south'],
  ])('N13.2: the army on row %i faces %s', (row, facing) => {
    const b = battle({ setting: shipped('crossroads') });
    const army = 'BCDEFGHIJKL'.split('').map((file) => b.unit(`${file}${row}`));
    const [west, east] = [b.general(`D${row}`), b.general(`I${row}`)];
    expect(army.map(({ type }) => type).join(' ')).toBe(
      'light-horse regulars regulars foot-guns militia regulars regulars guard regulars horse-guns heavy-horse',
    );
    expect(army.map(({ props }) => props.general)).toEqual([...Array(5).fill(west.id), ...Array(6).fill(east.id)]);
    expect([west.props.quality, east.props.quality]).toEqual(['average', 'good']);
    expect(army.filter((unit) => unit.facing === facing && unit.formation === 'column')).toHaveLength(7);
    expect(b.setting.survey.breakPoints).toEqual([6, 6]);
  });

  test('the cavalry action opens on the play aid’s example: the general is driven off the table', () => {
    const b = battle({ setting: shipped('hussars-and-dragoons') });
    b.roll(1).charge('G4', 'H4', 'I4');
    expect([b.general('H4').at, b.unit('G4').at, b.asking]).toEqual(['off-table', 'H4', 'react']);
  });
});

describe('victory', () => {
  const ending = ({ state: { board }, say }) => [board.outcome.winner, ...board.outcome.reason.map((why) => say(why))];
  const broke = (side) => `${side} lost a unit, half its army or more, and broke.`;

  test('N13.3: an objective passes at the end of a turn, to a unit and not a general, and is kept when left', () => {
    const b = battle({
      blue: { G6: 'regulars', K5: 'general' },
      red: { G3: 'light-horse' },
      objectives: [{ hex: 'G5' }, { hex: 'K5' }],
    });
    const owners = () => ['G5', 'K5'].map((hex) => b.state.board.hexes[b.grid.parse(hex)]?.owner);
    b.move('G6', 'G5');
    expect(owners()).toEqual([undefined, undefined]);
    b.endTurn().endTurn().move('G6', 'G6').endTurn();
    expect([owners(), b.state.board.tracks.points]).toEqual([
      [0, undefined],
      [2, 0],
    ]);
    b.move('G3', 'G5').endTurn();
    expect([owners(), b.state.board.tracks.points]).toEqual([
      [1, undefined],
      [0, 2],
    ]);
  });

  test('N13.4: a side breaks only when the Fire phase is over', () => {
    const b = battle({ blue: { G5: 'regulars', K5: 'regulars' }, red: { F4: 'militia 1', K4: 'guard' }, bare: true });
    expect(b.roll(6).fire('G5', 'F4').asking).toBe('fire');
    expect(ending(b.answer('finish'))).toEqual([0, broke('Red')]);
  });

  test('N13.4: if one order breaks both sides, it is a draw', () => {
    const b = battle({ blue: { G5: 'militia 1', G7: 'general' }, red: { F4: 'militia 1' }, bare: true });
    expect(ending(b.roll(1, 4, 4).charge('G5', 'F4').answer('stand'))).toEqual([NOBODY, broke('Blue'), broke('Red')]);
  });

  test('N13.5: the higher score wins after the last round, and a general scores nothing', () => {
    const b = battle({
      blue: { G5: 'foot-guns' },
      red: { G3: 'general' },
      objectives: [{ hex: 'M5', side: 'red' }],
      rounds: 1,
    });
    b.roll(6).fire('G5', 'G3').endTurn().endTurn().answer('place', 'G3');
    expect(b.state.board.tracks.points).toEqual([0, 2]);
    expect(ending(b)).toEqual([
      1,
      'Blue scored 0: objectives 0 × 2, and enemy units 0 × 1.',
      'Red scored 2: objectives 1 × 2, and enemy units 0 × 1.',
    ]);
  });
});

describe('a designer’s file', () => {
  const base = { blue: { G5: 'regulars' }, red: { G3: 'regulars' }, bare: true };

  test('a unit that names no general takes the nearest', () => {
    const b = battle({ ...base, blue: { G5: 'regulars', A9: 'general', H7: 'general' } });
    expect(b.unit('G5').props.general).toBe(b.general('H7').id);
  });

  test.each([
    [{ blue: { G5: 'regulars + guard' } }, /G5 already holds a unit/],
    [{ blue: { G5: 'regulars', G3: 'general' } }, /cannot stand with the enemy unit at G3/],
    [{ blue: { G5: 'regulars 13' } }, /full strength of regulars is 12/],
    [{ blue: { G5: 'light-horse square' } }, /Only infantry has a formation/],
    [{ blue: { G5: 'regulars + general north' } }, /"facing" is for units/],
    [{ blue: { G5: 'regulars under:ney', G6: 'general id:foy' } }, /no general "ney"; its generals are foy/],
    [{ blue: { G5: 'foot-guns' }, terrain: { wood: ['G5'] } }, /Foot-guns cannot stand in the wood/],
    [{ blue: {} }, /Blue has no pieces/],
    [{ objectives: [{ hex: 'A1' }, { hex: 'A1' }] }, /A1 is listed twice/],
    [{ objectives: [{ hex: 'A1', side: 'green' }] }, /green/],
    [{ rules: { fireTable: { columns: [1, 4] } } }, /one cell for each column/],
  ])('%o is refused', (change, message) => {
    expect(() => checkScenario(napoleonic, scenario({ ...base, ...change }))).toThrow(message);
  });

  test('a changed table is played, numbers for cells and all', () => {
    const rules = {
      fireTable: { columns: [1], rows: [[0], [0], [0], [0], [0], ['7*']] },
      fireFactors: { line: [1, 0.5] },
    };
    const b = battle({ setting: settingFor({ ...base, bare: false, rules }) });
    expect(b.roll(6, 1).fire('G5', 'G3').unit('G3').strength).toBe(5);
  });
});
