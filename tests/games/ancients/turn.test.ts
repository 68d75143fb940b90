import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

const rowOf = (row, columns) => Object.fromEntries(columns.split('').map((column) => [column + row, 'auxilia']));
const columnsOf = (hexes) => hexes.map((hex) => hex[0]).join('');

describe('the field', () => {
  test('A1.1, A1.2: it has 113 hexes, and distance follows the formula', () => {
    const { grid } = position({});
    const placeOf = (hex) => {
      const [row, column] = [Number(grid.label(hex)[1]), grid.label(hex).charCodeAt(0) - 64];
      return { row, x: 2 * column - (row % 2) };
    };
    const wrong = grid.hexes.flatMap((from) =>
      grid.hexes.filter((to) => {
        const [rows, across] = ['row', 'x'].map((axis) => Math.abs(placeOf(from)[axis] - placeOf(to)[axis]));
        return grid.distance(from, to) !== rows + Math.max(0, (across - rows) / 2);
      }),
    );
    expect([grid.hexes.length, wrong]).toEqual([113, []]);
  });

  test('A1.2: each side’s rear hexes lie towards its own baseline', () => {
    expect(melee('auxilia', 'auxilia').attack('F6', 'F5', 'FKK').ways).toEqual(['E4', 'F4']);
    expect(melee('auxilia', 'auxilia').attack('F6', 'F5', 'KKK').choose('battleBack', 'FKK').ways).toEqual([
      'F7',
      'G7',
    ]);
  });

  test.each([
    ['south', 'left', 'ABCDE', 'ABCD'],
    ['south', 'centre', 'EFGHI', 'EFGH'],
    ['south', 'right', 'IJKLM', 'IJKL'],
    ['north', 'left', 'IJKLM', 'IJKL'],
    ['north', 'centre', 'EFGHI', 'EFGH'],
    ['north', 'right', 'ABCDE', 'ABCD'],
  ])('A1.3: %s’s %s is %s on odd rows and %s on even', (side, section, odd, even) => {
    const army = { ...rowOf(5, 'ABCDEFGHIJKLM'), ...rowOf(6, 'ABCDEFGHIJKL') };
    const battle = position({ [side]: army, alone: [side] });
    const { orderable } = (side === 'north' ? battle.endTurn() : battle).play(`two-${section}`);
    expect(['5', '6'].map((row) => columnsOf(orderable.filter((hex) => hex[1] === row)))).toEqual([odd, even]);
  });

  test('A1.3: a wider field is cut in thirds, unless the scenario places the lines', () => {
    const centre = (map) =>
      columnsOf(position({ south: rowOf(5, 'BCDEFGHIJKLMN'), alone: ['south'], map }).play('two-centre').orderable);
    expect(centre({ columns: 19, missing: [] })).toBe('GHIJKLM');
    expect(centre({ columns: 19, missing: [], sections: ['K1', 'C1'] })).toBe('CDEFGHIJK');
  });
});

describe('a turn', () => {
  test('A3.1: each hand is as large as its side’s Command, and the first side listed begins', () => {
    const battle = position({ command: { south: 3, north: 6 } });
    expect([battle.cards('south').length, battle.cards('north').length, battle.decider]).toEqual([3, 6, 'south']);
  });

  test('A3.2, A15.1, A15.2, A15.4, A15.5: card, orders, moves, combat, then discard and draw', () => {
    const battle = melee('auxilia', 'auxilia', { south: { G8: 'auxilia' } });
    const kinds = () => [battle.asked, ...new Set(battle.choices.map((choice) => choice.split(' ')[0]))].join(' ');
    expect(kinds()).toBe('playCard play');
    battle.play('four-centre');
    expect(kinds()).toBe('order finish order');
    battle.order('F6');
    expect(kinds()).toBe('move finish move');
    battle.choose('finish');
    expect([kinds(), battle.cards('south').length]).toEqual(['fight attack finish', 4]);
    battle.choose('finish');
    expect([battle.cards('discards'), battle.cards('south').length]).toEqual([['four-centre'], 5]);
    expect([battle.asked, battle.decider]).toEqual(['playCard', 'north']);
  });

  test('A3.2: an empty deck is rebuilt from the discards', () => {
    const battle = position({ command: { south: 20, north: 20 } });
    for (let turn = 0; turn < 20; turn++) battle.endTurn();
    expect([battle.cards('deck').length, battle.cards('discards').length]).toEqual([0, 20]);
    battle.endTurn();
    expect([battle.cards('deck').length, battle.cards('discards').length]).toEqual([20, 0]);
  });

  test('A3.3: a piece takes one order, moves once and fights once, and others do nothing', () => {
    const battle = shot('archers', 'auxilia', { south: { G7: 'archers', H7: 'archers' }, north: { H5: 'auxilia' } });
    expect(battle.play('four-centre').pick('F7').orderable).toEqual(['G7', 'H7']);
    expect(battle.order('G7').reach('H7')).toEqual([]);
    expect(battle.move('G7', 'G8').reach('G8')).toEqual([]);
    expect(battle.fire('F7', 'F5', 'KK').targets('F7')).toEqual([]);
    expect(battle.targets('H7')).toEqual([]);
  });

  test('A3.3: a unit that attacks a lone leader cannot also fire', () => {
    const battle = melee('archers', 'leader', { north: { H6: 'auxilia' } });
    expect(battle.targets('F6')).toEqual(['F5', 'H6']);
    expect(battle.attack('F6', 'F5', 'KL').targets('F6')).toEqual([]);
  });
});

describe('A3.4: victory', () => {
  test('a unit and its leader are a banner each', () => {
    const battle = melee('auxilia', '1 auxilia + leader').attack('F6', 'F5', 'LLL K');
    expect(battle.banners).toEqual({ south: 2, north: 0 });
  });

  test('the last banner wins at once: no leader check follows', () => {
    const battle = melee('auxilia', '1 auxilia + leader', { banners: { south: 1 } }).attack('F6', 'F5', 'LKK');
    expect([battle.winner, battle.asked]).toEqual(['south', 'nothing']);
  });

  test('the defender can win by battling back', () => {
    const battle = melee('1 auxilia', 'auxilia', { banners: { north: 1 } }).attack('F6', 'F5', 'KKK');
    expect(battle.choose('battleBack', 'SKK').winner).toBe('north');
  });

  test('a unit lost in a marsh on its own move gives the enemy a banner', () => {
    const battle = position({ south: { F6: '1 auxilia' }, marsh: ['F5'] }).move('F6', 'F5', 'L');
    expect(battle.banners).toEqual({ south: 0, north: 1 });
  });

  test('a side left with only leaders loses', () => {
    const battle = melee('auxilia', '1 auxilia', { north: { A1: 'leader' }, alone: ['north'] });
    expect(battle.attack('F6', 'F5', 'LKK').winner).toBe('south');
  });

  test('so does a side whose last unit is a war machine that evades', () => {
    const battle = melee('auxilia', 'war-machine', { alone: ['north'] }).declare('F6', 'F5');
    expect(battle.choose('evade', 'KKK').choose('fallBack F3').winner).toBe('south');
  });

  test('an objective pays once, to a unit that holds it as its turn begins', () => {
    const battle = position({ south: { F6: 'auxilia' }, objectives: [{ hex: 'F5' }] });
    expect(battle.move('F6', 'F5').endTurn().banners.south).toBe(0);
    expect(battle.endTurn().banners.south).toBe(1);
    expect(battle.endTurn().endTurn().banners.south).toBe(1);
  });

  test('an objective can win, but not for a lone leader or the wrong side', () => {
    const winner = (piece, side) =>
      position({ south: { F6: piece }, objectives: [{ hex: 'F5', side }], banners: { south: 1 } })
        .move('F6', 'F5')
        .endTurn()
        .endTurn().winner;
    expect([winner('auxilia', 'south'), winner('leader', 'south'), winner('auxilia', 'north')]).toEqual([
      'south',
      undefined,
      undefined,
    ]);
  });
});

describe('who decides', () => {
  test('A15.6, A15.8, A15.10, A15.13: the owner stands, ignores and retreats, and the attacker advances', () => {
    const battle = melee('medium-cavalry', 'auxilia + leader', { north: { G5: 'auxilia' } });
    battle.declare('F6', 'F5');
    const asked = [`${battle.decider} ${battle.asked}`];
    for (const [choice, dice] of [['stand', 'FFK'], ['ignore 1'], ['fallBack E4'], ['advance F5'], ['decline']]) {
      battle.choose(choice, dice);
      asked.push(`${battle.decider} ${battle.asked}`);
    }
    expect(asked).toEqual([
      'north defend',
      'north flags',
      'north retreat',
      'south advance',
      'south rideOn', // A15.14
      'south bonusCombat', // A15.15
    ]);
  });

  test('A15.7, A15.11, A15.12: the owner picks an evade’s end and a leader’s, and may decline to battle back', () => {
    const evading = melee('auxilia', 'archers').declare('F6', 'F5').choose('evade', 'KKK');
    const fleeing = melee('auxilia', 'leader').attack('F6', 'F5', 'LLL');
    const standing = melee('auxilia', 'auxilia').attack('F6', 'F5', 'KKK');
    expect([evading, fleeing, standing].map(({ decider, asked }) => `${decider} ${asked}`)).toEqual([
      'north evade',
      'north leaderEvades',
      'north battleBack',
    ]);
    expect(standing.choose('decline').blocks('F6')).toBe(4);
  });

  test('A15.6: a defender who can only stand is still asked, in the same words with or without a Pre-empt', () => {
    const without = melee('auxilia', 'auxilia').declare('F6', 'F5');
    const holding = melee('auxilia', 'auxilia').hold('north', 'pre-empt').declare('F6', 'F5');
    expect([without.choices, holding.choices]).toEqual([['stand'], ['preEmpt pre-empt', 'stand']]);
    expect(holding.decision.prompt).toEqual(without.decision.prompt);
    expect(holding.offer('preEmpt pre-empt').secret).toBe(true);
  });

  test('A15.6: he is asked even if the attacker holds the Pre-empt, but not once it lies face up', () => {
    expect(melee('auxilia', 'auxilia').play('two-centre').hold('south', 'pre-empt').declare('F6', 'F5').asked).toBe(
      'defend',
    );
    const spent = melee('auxilia', 'auxilia').play('pre-empt').endTurn().endTurn();
    expect(spent.declare('F6', 'F5', 'KKK').asked).toBe('battleBack');
  });

  test('a question with one answer is not asked', () => {
    const battle = melee('auxilia', 'auxilia', { lake: ['E4'] }).attack('F6', 'F5', 'FKK');
    expect([battle.at('F4'), battle.asked]).toEqual(['4 auxilia', 'advance']);
  });
});
