import { describe, expect, test } from 'vitest';
import { melee, position, roll, shot } from './position';
import { diceOf, faceOf, unit, UNITS } from './units';

const ROW = ['A5', 'B5', 'C5', 'D5', 'E5', 'F5', 'G5', 'H5'];

describe.each(UNITS)('A2.1: $type', ({ type, arm, weight, blocks, move, fight, range, swords, ...rest }) => {
  test(`has ${blocks} blocks, and is hit by the ${weight} face only`, () => {
    for (const face of 'LMH') {
      const battle = shot('archers', type).fire('F7', 'F5', `${face}S`);
      expect(battle.blocks('F5')).toBe(face === faceOf(type) ? blocks - 1 : blocks);
    }
  });

  test(`moves ${move}`, () => {
    const reach = position({ south: { A5: type } })
      .order('A5')
      .reach('A5');
    expect(reach.filter((hex) => ROW.includes(hex))).toEqual(ROW.slice(1, move + 1));
  });

  test(`fights after moving ${fight}, and no further`, () => {
    const targetsAfter = (steps) => {
      const battle = position({ south: { A5: type }, north: { [ROW[steps + 1]]: 'auxilia' } }).order('A5');
      return (steps > 0 ? battle.move('A5', ROW[steps]) : battle).targets(ROW[steps]);
    };
    expect(targetsAfter(fight)).toEqual([ROW[fight + 1]]);
    if (move > fight) expect(targetsAfter(move)).toEqual([]);
  });

  test(`has range ${range}`, () => {
    const inRange = ROW.slice(2).filter(
      (hex) => position({ south: { A5: type }, north: { [hex]: 'auxilia' } }).targets('A5').length > 0,
    );
    expect(inRange).toEqual(ROW.slice(2, Math.max(2, range + 1)));
  });

  test(`attacks with its dice; swords hit: ${swords}`, () => {
    const again = type === 'elephants' ? ' K' : '';
    const battle = melee(type, 'auxilia').attack('F6', 'F5', roll(diceOf(type, 'auxilia'), 'S') + again);
    expect(battle.blocks('F5')).toBe(swords === 'yes' ? 3 : 4);
  });

  test('battles back with its dice', () => {
    const battle = melee('auxilia', type).attack('F6', 'F5', 'KKK');
    expect(battle.choose('battleBack', roll(diceOf(type, 'auxilia', 'back'), 'L')).blocks('F6')).toBe(3);
  });

  test('A2.2: rolls as many dice with one block left, save for the die of A2.3', () => {
    const dice = type === 'elephants' ? 3 : rest.dice;
    expect(melee(`1 ${type}`, 'auxilia').attack('F6', 'F5', roll(dice, 'L')).blocks('F5')).toBe(3);
  });

  test(`retreats ${rest.retreat} for a flag`, () => {
    const battle = shot('archers', `1 ${type}`).fire('F7', 'F5', 'FS');
    expect(new Set(battle.ways.map((hex) => Number(hex[1])))).toEqual(new Set([5 - rest.retreat]));
  });

  test('A8.1: evades those it should', () => {
    const expected = UNITS.filter((attacker) => {
      const slow = attacker.arm === 'foot' || attacker.arm === 'elephant';
      return { all: true, none: false, slow, heavy: slow || attacker.weight === 'heavy' }[rest.evades];
    });
    const found = UNITS.filter((attacker) => melee(attacker.type, type).declare('F6', 'F5').choices.includes('evade'));
    expect(found).toEqual(expected);
  });

  test.each(['', ' + leader'])(`A12.1, A12.2, A12.3: has ${rest.momentum} momentum%s`, (leader) => {
    const battle = melee(type + leader, '1 auxilia', { north: { E4: 'auxilia' } });
    const offered = [battle.attack('F6', 'F5', 'L'.padEnd(diceOf(type, 'auxilia'), 'M')).asked];
    if (battle.asked === 'advance') offered.push(battle.choose('advance F5').asked);
    if (battle.asked === 'rideOn') offered.push(battle.choose('decline').asked);
    const expected = {
      none: ['fight'],
      basic: ['advance', leader ? 'bonusCombat' : 'fight'],
      bonus: ['advance', 'bonusCombat'],
      cavalry: ['advance', 'rideOn', 'bonusCombat'],
    };
    expect(offered).toEqual(expected[rest.momentum]);
  });

  test(`A10.1: faces ${rest.elephants} dice from elephants, attacking or battling back`, () => {
    const dice = roll(rest.elephants, faceOf(type));
    expect(melee('elephants', type).attack('F6', 'F5', dice).blocks('F5')).toBe(blocks - 1);
    const battle = melee(type, 'elephants').attack('F6', 'F5', roll(diceOf(type, 'elephants')));
    expect(battle.choose('battleBack', dice).blocks('F6')).toBe(blocks - 1);
  });

  test('A2.5: cancels a sword only if it is armoured', () => {
    const armoured = arm === 'chariot' || type === 'cataphracts' || type === 'armoured-camels';
    const lost = type === 'elephants' ? 0 : armoured ? 1 : 2;
    expect(melee('auxilia', type).attack('F6', 'F5', 'SSK').blocks('F5')).toBe(blocks - lost);
  });

  test('A2.2, A2.5, A10.4: camels and elephants cancel one of its hits only if it is horse', () => {
    const cancelled = arm === 'cavalry' || arm === 'chariot' ? 1 : 0;
    for (const target of ['camels', 'armoured-camels', 'elephants']) {
      const battle = melee(type, target).attack('F6', 'F5', roll(diceOf(type, target), faceOf(target).repeat(2)));
      expect(battle.blocks('F5')).toBe(unit(target).blocks - 2 + cancelled);
    }
  });
});

describe('A2.3: full strength', () => {
  test('light chariots may ignore a flag, and lose that with their first block', () => {
    expect(melee('auxilia', 'light-chariots').attack('F6', 'F5', 'FLK').choices).toEqual(['ignore 0', 'ignore 1']);
    expect(melee('auxilia', '2 light-chariots').attack('F6', 'F5', 'FKK').asked).toBe('retreat');
  });

  test('attacking warriors hit by the battle back may still ignore its flag', () => {
    const battle = melee('warriors', 'auxilia').attack('F6', 'F5', 'KKKK').choose('battleBack', 'MFK');
    expect(battle.choices).toEqual(['ignore 0', 'ignore 1']);
  });

  test('warriors hit by a Pre-empt keep their die for that attack, and lose it for the bonus combat', () => {
    const battle = melee('warriors', '1 auxilia', { north: { E4: 'auxilia' } }).hold('north', 'pre-empt');
    battle.declare('F6', 'F5').choose('preEmpt pre-empt', 'MKK LKKK').choose('advance F5');
    expect(battle.attack('F5', 'E4', 'LKK').blocks('E4')).toBe(3);
  });
});

describe('A2.4: the warriors’ charge', () => {
  const warriors = (north, south) => position({ south: { F8: 'warriors', ...south }, north });
  const twoAway = (battle) => battle.reach('F8').filter((hex) => hex.endsWith('6'));

  test('goes two hexes only to end beside an enemy unit, not a lone leader', () => {
    expect(twoAway(warriors({ F5: 'auxilia' }).order('F8'))).toEqual(['E6', 'F6']);
    expect(twoAway(warriors({ F5: 'leader' }).order('F8'))).toEqual([]);
  });

  test('must be followed by an attack, though a move of one need not', () => {
    expect(warriors({ F5: 'auxilia' }).move('F8', 'F6').choices).toEqual(['attack F6 F5']);
    expect(warriors({ F6: 'auxilia' }).move('F8', 'F7').choices).toEqual(['attack F7 F6', 'finish']);
  });

  test('binds no longer once another unit has removed the target', () => {
    const battle = warriors({ F5: '1 auxilia' }, { E5: 'auxilia' }).order('F8', 'E5').move('F8', 'F6');
    expect(battle.attack('E5', 'F5', 'LKK').choose('decline').choices).toEqual(['finish']);
  });
});

describe('A2.5: cancelled hits', () => {
  test('armoured camels cancel a sword and a medium hit in the same roll by horses', () => {
    expect(melee('heavy-cavalry', 'armoured-camels').attack('F6', 'F5', 'SSMM').blocks('F5')).toBe(1);
  });

  test('camels cancel a medium hit of a battle back, and when evading, but not of fire', () => {
    const answered = melee('camels', 'heavy-cavalry').attack('F6', 'F5', 'KKK').choose('battleBack', 'MMKK');
    expect(answered.blocks('F6')).toBe(2);
    expect(melee('heavy-cavalry', 'camels').declare('F6', 'F5').choose('evade', 'MMSK').blocks('F5')).toBe(2);
    expect(shot('horse-archers', 'camels').fire('F7', 'F5', 'MM').blocks('F5')).toBe(1);
  });

  test('a cancellation is spent on its own kind of hit only', () => {
    expect(melee('auxilia + leader', 'cataphracts').attack('F6', 'F5', 'HKL').blocks('F5')).toBe(1);
    expect(melee('medium-cavalry', 'camels').attack('F6', 'F5', 'SLL').blocks('F5')).toBe(2);
  });
});

describe('A2.6: frightened horses', () => {
  const rowReached = (battle) => Number(battle.ways[0][1]);

  test.each([
    ['elephants', 'heavy-cavalry', 2],
    ['camels', 'heavy-chariots', 2],
    ['armoured-camels', 'medium-cavalry', 1],
    ['elephants', 'camels', 2],
    ['camels', 'auxilia', 4],
    ['heavy-cavalry', 'heavy-cavalry', 3],
  ])('a flag from %s sends %s to row %i', (attacker, defender, row) => {
    expect(rowReached(melee(attacker, defender).attack('F6', 'F5', roll(diceOf(attacker, defender), 'F')))).toBe(row);
  });

  test('an ignored flag adds no hex', () => {
    const battle = melee('camels', 'heavy-cavalry + leader').attack('F6', 'F5', 'FFK');
    expect(rowReached(battle.choose('ignore 1'))).toBe(2);
  });

  test('a battle back frightens them too', () => {
    const battle = melee('heavy-cavalry', 'camels').attack('F6', 'F5', 'KKKK').choose('battleBack', 'FK');
    expect(rowReached(battle)).toBe(9);
  });
});
