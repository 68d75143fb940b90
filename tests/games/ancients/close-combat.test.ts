import { describe, expect, test } from 'vitest';
import { melee, position } from './position';

const preEmpting = (...setup) =>
  melee(...setup)
    .hold('north', 'pre-empt')
    .declare('F6', 'F5');
const evading = (...setup) => melee(...setup).declare('F6', 'F5');

describe('attacking', () => {
  test('A7.1: roll, losses, leader check, flags, battle back, in that order', () => {
    const battle = melee('auxilia', 'auxilia + leader').attack('F6', 'F5', 'LFK KL');
    const { log } = battle.choose('ignore 1').choose('battleBack', 'KMM');
    expect(log.slice(log.findIndex((line) => line.startsWith('A7.1')))).toEqual([
      'A7.1 Auxilia at F6 attacked Auxilia at F5.',
      'A2.1 Auxilia: 3 dice in attack.',
      'A7.2 Close combat table, against a light unit.',
      'A7.2 Auxilia at F6 rolled: light (hit), flag (retreat), helmet (miss)',
      'A7.2 Auxilia at F5 lost 1 block: 3 left.',
      'A11.1 Check on Leader (2 helmets would kill): helmet (deadly), light (miss)',
      'A11.1 Leader survived.',
      'A9.1 With Leader attached, one flag may be ignored.',
      'A9.1 Auxilia at F5 ignored 1 flag.',
      'A7.3 Auxilia at F5 battled back.',
      'A2.1 Auxilia: 3 dice battling back.',
      'A7.2 Close combat table, against a light unit.',
      'A7.2 Leader is near, so helmets hit.',
      'A7.2 Auxilia at F5 rolled: helmet (hit), medium (miss), medium (miss)',
      'A7.2 Auxilia at F6 lost 1 block: 3 left.',
    ]);
  });

  test('A7.1: any of the six neighbours may be attacked', () => {
    const around = ['E6', 'F5', 'F7', 'G5', 'G6', 'G7'];
    const north = Object.fromEntries([...around, 'F4'].map((hex) => [hex, 'auxilia']));
    expect(position({ south: { F6: 'camels' }, north }).targets('F6')).toEqual(around);
  });

  test('A7.2: surplus hits, and flags on a destroyed unit, are lost', () => {
    const battle = melee('heavy-infantry', '1 elephants', { north: { G5: 'heavy-infantry' } });
    battle.attack('F6', 'F5', 'HHHFF');
    expect([battle.banners.south, battle.blocks('G5'), battle.asked]).toEqual([1, 4, 'advance']);
  });

  test('A7.2: the swords of a war machine miss', () => {
    expect(melee('war-machine', 'auxilia').attack('F6', 'F5', 'SS').blocks('F5')).toBe(4);
  });

  test('A7.2: a leader killed by the attack lends no helmets to the battle back', () => {
    const battle = melee('auxilia', 'auxilia + leader').attack('F6', 'F5', 'LMM KK');
    expect(battle.choose('battleBack', 'KKK').blocks('F6')).toBe(4);
  });
});

describe('A7.3: battle back', () => {
  test('the attacker cannot evade or reply', () => {
    const battle = melee('light-cavalry', 'auxilia').attack('F6', 'F5', 'KK').choose('battleBack', 'LSK');
    expect([battle.blocks('F6'), battle.choices]).toEqual([1, ['finish']]);
  });

  test('the defender does not advance after destroying the attacker', () => {
    const battle = melee('1 auxilia', 'medium-cavalry').attack('F6', 'F5', 'KKK').choose('battleBack', 'LKK');
    expect([battle.at('F6'), battle.decider, battle.choices]).toEqual(['', 'south', ['finish']]);
  });

  test('a defender that retreats does not battle back, even if it stays adjacent', () => {
    const battle = position({ south: { G5: 'auxilia' }, north: { F5: 'auxilia' } }).attack('G5', 'F5', 'FKK');
    expect(battle.choose('fallBack F4').choose('decline').choices).toEqual(['finish']);
  });

  test('a unit may battle back against every attack of a turn', () => {
    const battle = melee('auxilia', 'auxilia', { south: { E6: 'auxilia' } }).order('F6', 'E6');
    battle.attack('F6', 'F5', 'KKK').choose('battleBack', 'LKK').attack('E6', 'F5', 'KKK').choose('battleBack', 'LLK');
    expect([battle.blocks('F6'), battle.blocks('E6')]).toEqual([3, 2]);
  });

  test('no advance follows it, even when the attacker’s rampage empties the hex', () => {
    const battle = melee('elephants', '1 auxilia', { lake: ['F7', 'G7'] }).attack('F6', 'F5', 'KKK');
    battle.choose('battleBack', 'FKK LK');
    expect([battle.at('F5'), battle.at('F6'), battle.choices]).toEqual(['', '1 elephants', ['finish']]);
  });
});

describe('A7.4: Pre-empt', () => {
  test('a destroyed attacker does not attack, and the defender does not advance', () => {
    const battle = preEmpting('1 auxilia', 'medium-cavalry').choose('preEmpt pre-empt', 'LKK');
    expect([battle.banners.north, battle.decider, battle.choices]).toEqual([1, 'south', ['finish']]);
  });

  test('an attacker that ignores the flag, or cannot retreat, attacks as usual', () => {
    const steady = preEmpting('auxilia + leader', 'auxilia').choose('preEmpt pre-empt', 'FMM');
    expect(steady.choose('ignore 1', 'KMM').blocks('F5')).toBe(3);
    const pinned = preEmpting('auxilia', 'auxilia', { lake: ['F7', 'G7'] }).choose('preEmpt pre-empt', 'FKK LKK');
    expect([pinned.blocks('F6'), pinned.blocks('F5')]).toEqual([3, 3]);
  });

  test('the attacker keeps his momentum', () => {
    expect(preEmpting('auxilia', '1 auxilia').choose('preEmpt pre-empt', 'KKK LKK').ways).toEqual(['F5']);
  });

  test('neither side evades', () => {
    const battle = preEmpting('light-cavalry', 'light-cavalry').choose('preEmpt pre-empt', 'LK LK');
    expect([battle.blocks('F6'), battle.blocks('F5'), battle.choices]).toEqual([2, 2, ['finish']]);
  });

  test('it answers a bonus combat', () => {
    const battle = melee('camels', '1 auxilia', { north: { E4: 'auxilia' } }).hold('north', 'pre-empt');
    battle.attack('F6', 'F5', 'LKK').choose('advance F5');
    expect(battle.declare('F5', 'E4').choose('preEmpt pre-empt', 'MMM').banners.north).toBe(1);
  });

  test('it does not serve a lone leader', () => {
    expect(melee('auxilia', 'leader').hold('north', 'pre-empt').declare('F6', 'F5', 'LLL').asked).toBe('leaderEvades');
  });

  test('the attacker’s card adds no dice to it', () => {
    const battle = melee('auxilia', 'auxilia').hold('north', 'pre-empt').play('press-the-melee').declare('F6', 'F5');
    expect(battle.choose('preEmpt pre-empt', 'KKK LLKKK').blocks('F5')).toBe(2);
  });
});

describe('evading', () => {
  test.each([
    ['a lake and a unit', { lake: ['E4'], north: { F4: 'auxilia' } }, 'archers', false],
    ['enemy leaders', { south: { E4: 'leader', F4: 'leader' } }, 'archers', false],
    ['its own leaders, if it has one', { north: { E4: 'leader', F4: 'leader' } }, 'archers + leader', false],
    ['its own leaders, if it has none', { north: { E4: 'leader', F4: 'leader' } }, 'archers', true],
    ['marsh and broken ground', { marsh: ['E4'], 'broken-ground': ['F4'] }, 'war-machine', false],
    ['forest', { forest: ['E4', 'F4'] }, 'archers', true],
  ])('A8.1: with %s behind it', (_, behind, type, may) => {
    expect(evading('auxilia', type, behind).choices.includes('evade')).toBe(may);
  });

  test('A8.2: swords, helmets and flags do nothing, and the card’s dice are rolled', () => {
    const battle = melee('auxilia + leader', 'archers').play('press-the-melee').declare('F6', 'F5');
    expect(battle.choose('evade', 'SKFLL').choose('fallBack F3').blocks('F3')).toBe(2);
  });

  test('A8.2: the leader checks before the unit moves, and goes with it', () => {
    const battle = evading('auxilia', 'archers + leader').choose('evade', 'LKK KL');
    expect(battle.choose('fallBack E3').at('E3')).toBe('3 archers + leader');
  });

  test('A8.2: if the evader dies, its leader checks with one die and evades by himself', () => {
    const battle = evading('auxilia', '1 archers + leader').choose('evade', 'LKK L');
    expect(battle.choose('fallBack E4').choices).toEqual(['finish']);
  });

  test('A8.3: it goes two hexes if any way allows, whatever its retreat and the terrain', () => {
    expect(evading('auxilia', 'light-cavalry', { forest: ['E4', 'F4'] }).choose('evade', 'KKK').ways).toEqual([
      'E3',
      'F3',
      'G3',
    ]);
    expect(
      evading('auxilia', 'archers', { lake: ['E3', 'F3'] })
        .choose('evade', 'KKK')
        .at('G3'),
    ).toBe('4 archers');
  });

  test('A8.3: or else one, at no cost', () => {
    const battle = evading('auxilia', 'archers', { lake: ['E3', 'F3', 'G3'] }).choose('evade', 'KKK');
    expect(battle.choose('fallBack E4').at('E4')).toBe('4 archers');
  });

  test('A8.3: it may evade again in the same turn', () => {
    const battle = melee('auxilia', 'archers', { south: { G3: 'auxilia' } }).order('F6', 'G3');
    battle.declare('F6', 'F5').choose('evade', 'KKK').choose('fallBack F3');
    expect(battle.declare('G3', 'F3').choose('evade', 'KKK').ways).toEqual(['E1', 'F1', 'G1']);
  });

  test('A8.4: a war machine’s leader stays where its evade ended', () => {
    const battle = evading('auxilia', 'war-machine + leader').choose('evade', 'KKK').choose('fallBack F3');
    expect([battle.at('F3'), battle.banners.south]).toEqual(['leader', 0]);
  });

  test('A8.4: a war machine destroyed as it evades gives a banner', () => {
    expect(evading('auxilia', 'war-machine').choose('evade', 'HHK').banners.south).toBe(1);
  });
});
