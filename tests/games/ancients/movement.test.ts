import { describe, expect, test } from 'vitest';
import { position } from './position';

/** Where a piece at A9 can go along the bottom row, with lakes closing every other way. */
function lane(piece, { south, ...rest } = {}) {
  const lake = ['A8', 'B8', 'C8', 'D8', 'E8'];
  const battle = position({ south: { A9: piece, ...south }, lake, ...rest });
  return battle.order('A9').reach('A9');
}

describe('A5.1: a unit', () => {
  test('never leaves the field', () => {
    expect(
      position({ south: { L6: 'heavy-infantry' } })
        .order('L6')
        .reach('L6'),
    ).toEqual(['K6', 'L5', 'L7', 'M5', 'M7']);
    expect(
      position({ south: { M5: 'heavy-infantry' } })
        .order('M5')
        .reach('M5'),
    ).toEqual(['L4', 'L5', 'L6']);
  });

  test.each([
    ['a friendly unit', { south: { C9: 'archers' } }],
    ['an enemy unit', { north: { C9: 'archers' } }],
    ['an enemy leader', { north: { C9: 'leader' } }],
    ['a river', { river: ['C9'] }],
  ])('cannot enter or pass %s', (_, obstacle) => {
    expect(lane('light-cavalry', obstacle)).toEqual(['B9']);
  });

  test('is not hindered by enemies beside its way, or beside its start', () => {
    const battle = position({ south: { A9: 'light-cavalry' }, north: { A8: 'auxilia', B8: 'auxilia', C8: 'auxilia' } });
    expect(battle.move('A9', 'E9').at('E9')).toBe('3 light-cavalry');
  });
});

describe('units and leaders', () => {
  test('A5.2: a unit stops on reaching a lone friendly leader, and takes him on', () => {
    expect(lane('light-cavalry', { south: { C9: 'leader' } })).toEqual(['B9', 'C9']);
    const battle = position({ south: { F6: 'auxilia', F5: 'leader' } }).order('F6', 'F5');
    expect([battle.move('F6', 'F5').at('F5'), battle.reach('leader F5')]).toEqual(['4 auxilia + leader', []]);
  });

  test('A5.2, A1.4: a led unit cannot enter a leader’s hex', () => {
    expect(lane('light-cavalry + leader', { south: { C9: 'leader' } })).toEqual(['B9']);
  });

  test('A5.3: a leader travels with his unit, and has no move afterwards', () => {
    const battle = position({ south: { F6: 'auxilia + leader' } }).order('F6', 'leader F6');
    expect([battle.move('F6', 'F4').at('F4'), battle.reach('leader F4')]).toEqual(['4 auxilia + leader', []]);
  });

  test('A5.3: with his own order he may leave first, and the unit may then move', () => {
    const battle = position({ south: { F6: 'auxilia + leader' } }).order('F6', 'leader F6');
    battle.move('leader F6', 'F8').move('F6', 'F4');
    expect([battle.at('F8'), battle.at('F4')]).toEqual(['leader', '4 auxilia']);
  });

  test('A5.3: without one he cannot leave', () => {
    expect(
      position({ south: { F6: 'auxilia + leader' } })
        .order('F6')
        .reach('leader F6'),
    ).toEqual([]);
  });

  test('A5.4: a leader moves three, through friends, and never ends with another leader', () => {
    expect(lane('leader')).toEqual(['B9', 'C9', 'D9']);
    expect(lane('leader', { south: { B9: 'auxilia + leader', C9: 'auxilia' } })).toEqual(['C9', 'D9']);
    expect(lane('leader', { south: { B9: 'leader' } })).toEqual(['C9', 'D9']);
  });

  test.each(['auxilia', 'leader'])('A5.4: he does not pass an enemy %s', (enemy) => {
    expect(lane('leader', { north: { C9: enemy } })).toEqual(['B9']);
  });

  test('A5.4: a unit that he only passes keeps its move', () => {
    const battle = position({ south: { E6: 'leader', F6: 'auxilia' } }).order('E6', 'F6');
    expect(battle.move('E6', 'G6').reach('F6')).toContain('F4');
  });

  test('A5.4, A6.2: a unit that he joins has not moved, and fires two dice', () => {
    const battle = position({ south: { F8: 'leader', F7: 'archers' }, north: { F5: 'auxilia' } }).order('F8', 'F7');
    expect(battle.move('F8', 'F7').fire('F7', 'F5', 'LL').blocks('F5')).toBe(2);
  });

  test('A5.5: he may join a friend in stopping terrain, but not pass one', () => {
    expect(lane('leader', { south: { B9: 'auxilia' }, forest: ['B9'] })).toEqual(['B9']);
    expect(lane('leader', { south: { B9: 'auxilia + leader' }, ford: ['B9'] })).toEqual([]);
  });

  test('A5.5: light foot pass a friend on broken ground, which would not stop them', () => {
    const battle = position({ south: { A9: 'archers', B9: 'camels' }, lake: ['A8'], 'broken-ground': ['B9'] });
    expect(battle.play('light-orders').order('A9').reach('A9')).toEqual(['B8', 'C9']);
  });
});
