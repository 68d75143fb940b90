import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

// Positions that players have asked about, or that other implementations have got wrong.

describe('cards and movement', () => {
  test('A4.13: Press the Melee adds two dice, but not to a bonus combat, and orders only units in contact', () => {
    const battle = melee('heavy-infantry + leader', '1 medium-infantry', {
      north: { E4: 'medium-infantry' },
      south: { F7: 'archers' },
    });
    expect(battle.play('press-the-melee').ordered).toEqual(['F6']);
    battle.attack('F6', 'F5', 'MLLLLLL').choose('advance F5').attack('F5', 'E4', 'MLLLL');
    expect(battle.blocks('E4')).toBe(3);
  });

  test('A4.14: a Mirror repeats the card, not the single unit that it fell back on', () => {
    const south = { C8: 'heavy-infantry', F8: 'heavy-cavalry', J8: 'elephants', G8: 'medium-infantry' };
    const battle = position({ south, north: { F2: 'medium-infantry' } }).endTurn();
    battle.play('heavy-orders').order('F2').endTurn();
    expect(battle.play('mirror').orderable).toEqual(['C8', 'F8', 'J8']);
    expect(battle.pick('C8', 'F8', 'J8').asked).toBe('move');
  });

  test('A4.14: a Mirror of Surge rolls one’s own Command', () => {
    const battle = position({ command: { south: 5, north: 4 } }).endTurn();
    battle.play('surge', 'SSSS').endTurn();
    expect(battle.play('mirror', 'MSSSS').orderable).toEqual(['M9']);
  });

  test('A4.16: auxilia that move two attack under Quick March, and not under a section card', () => {
    const setup = { south: { F8: 'auxilia' }, north: { F5: 'medium-infantry' } };
    expect(position(setup).play('quick-march').move('F8', 'F6').attack('F6', 'F5', 'MLL').blocks('F5')).toBe(3);
    expect(position(setup).move('F8', 'F6').targets('F6')).toEqual([]);
  });

  test('A5.5: light foot cannot pass through friends in a forest', () => {
    const south = { F7: 'light-infantry', E6: 'medium-infantry', F6: 'medium-infantry' };
    const reach = (forest) => position({ south, forest }).play('light-orders').order('F7').reach('F7');
    expect(reach(['E6', 'F6'])).not.toContain('F5');
    expect(reach([])).toContain('F5');
  });

  test('A5.4: a unit that a leader joins loses its move, but attacks with his helmets', () => {
    const battle = melee('heavy-cavalry', 'medium-infantry', { south: { F7: 'leader' } });
    expect(battle.order('F7', 'F6').move('F7', 'F6').reach('F6')).toEqual([]);
    expect(battle.attack('F6', 'F5', 'KKLL').blocks('F5')).toBe(2);
  });
});

describe('fire and sight', () => {
  test('A6.4: a line along an edge is clear with one obstacle, and blocked with one each side', () => {
    const south = { E6: 'medium-infantry' };
    expect(shot('archers', 'warriors', { south }).targets('F7')).toEqual(['F5']);
    expect(shot('archers', 'warriors', { south, forest: ['F6'] }).targets('F7')).toEqual([]);
  });

  test('A6.4: the space off the field is an obstacle', () => {
    const setup = { south: { A5: 'archers' }, north: { A3: 'warriors' } };
    expect(position(setup).targets('A5')).toEqual(['A3']);
    expect(position({ ...setup, forest: ['A4'] }).targets('A5')).toEqual([]);
  });

  test('A13.1: archers who move into a camp have no dice, so no shot', () => {
    const battle = position({ south: { F8: 'archers' }, north: { F5: 'leader' }, camp: ['F7'] });
    expect(battle.move('F8', 'F7').targets('F7')).toEqual([]);
    expect(battle.at('F5')).toBe('leader');
  });

  test('A6.3, A11.4: swords and a helmet in fire miss a unit, and kill a lone leader', () => {
    expect(shot('archers + leader', 'medium-infantry').fire('F7', 'F5', 'SK').blocks('F5')).toBe(4);
    expect(shot('archers + leader', 'leader').fire('F7', 'F5', 'SK').banners.south).toBe(1);
  });
});

describe('close combat and momentum', () => {
  test('A2.3: warriors keep their full-strength benefits to the end of the combat, and no longer', () => {
    const battle = melee('medium-cavalry', 'warriors', { south: { E6: 'heavy-infantry' } }).order('F6', 'E6');
    expect(battle.attack('F6', 'F5', 'MFL').choose('ignore 1').blocks('F5')).toBe(3);
    battle.choose('battleBack', 'LLLL');
    expect(battle.attack('E6', 'F5', 'FLLLL').choices).toEqual(['fallBack E3', 'fallBack F3', 'fallBack G3']);
  });

  test('A7.3, A9.4: a defender whose retreat is blocked loses a block and battles back', () => {
    const battle = melee('heavy-infantry', 'medium-infantry', { lake: ['E4', 'F4'] });
    expect(battle.attack('F6', 'F5', 'FLLLL').blocks('F5')).toBe(3);
    expect(battle.choose('battleBack', 'LLLL').choices).toEqual(['finish']);
  });

  test('A7.4, A2.5: chariots that pre-empt roll their battle-back dice first, and not again', () => {
    const battle = melee('heavy-infantry', 'heavy-chariots').hold('north', 'pre-empt');
    battle.declare('F6', 'F5').choose('preEmpt pre-empt', 'HLL SSLLL');
    expect([battle.blocks('F6'), battle.blocks('F5'), battle.asked]).toEqual([3, 1, 'fight']);
  });

  test('A7.4: an attacker driven off by a Pre-empt does not attack', () => {
    const battle = melee('heavy-infantry', 'heavy-chariots').hold('north', 'pre-empt');
    battle.declare('F6', 'F5').choose('preEmpt pre-empt', 'FLL').choose('fallBack F7');
    expect([battle.blocks('F5'), battle.choices]).toEqual([2, ['finish']]);
  });

  test('A12.2, A12.3: cavalry may advance, step back and attack again, but not without advancing', () => {
    const won = () =>
      melee('medium-cavalry', '1 medium-infantry', { north: { G6: 'medium-infantry' } }).attack('F6', 'F5', 'MLL');
    expect(won().choose('advance F5').choose('advance F6').attack('F6', 'G6', 'MLL').blocks('G6')).toBe(3);
    expect(won().choose('decline').choices).toEqual(['finish']);
  });
});

describe('evading', () => {
  test('A8.2, A8.4: only the class face hits an evader, and no advance follows its death', () => {
    const evades = (dice) => melee('heavy-infantry', '1 light-infantry').declare('F6', 'F5').choose('evade', dice);
    const hit = evades('LSSFK');
    expect([hit.banners.south, hit.choices]).toEqual([1, ['finish']]);
    const missed = evades('MSSFK').choose('fallBack F3');
    expect([missed.blocks('F3'), missed.choices]).toEqual([1, ['finish']]);
  });

  test('A8.2, A8.3: an evader may stop with a lone leader, who makes no check', () => {
    const battle = melee('heavy-infantry', 'light-infantry', { north: { E4: 'leader' } });
    expect(battle.declare('F6', 'F5').choose('evade', 'LMMMM').ways).toEqual(['E4', 'F3', 'G3']);
    expect(battle.choose('fallBack E4').at('E4')).toBe('3 light-infantry + leader');
  });

  test('A8.1: a unit on its baseline cannot evade', () => {
    const battle = position({ south: { F2: 'heavy-infantry' }, north: { F1: 'light-infantry' } });
    expect(battle.declare('F2', 'F1').choices).toEqual(['stand']);
  });

  test('A8.1, A8.4: a war machine needs room to evade, and then leaves play for no banner', () => {
    const hemmed = melee('heavy-infantry', 'war-machine', { north: { E4: 'auxilia', F4: 'auxilia' } });
    expect(hemmed.declare('F6', 'F5').choices).toEqual(['stand']);
    const battle = melee('heavy-infantry', 'war-machine', { north: { F4: 'auxilia' } });
    expect(battle.declare('F6', 'F5').choose('evade', 'HSSFK').blocks('F5')).toBe(1);
    expect([battle.choose('fallBack E3').at('E3'), battle.banners.south]).toEqual(['', 0]);
  });
});

describe('flags and retreat', () => {
  test('A9.2, A9.4: light cavalry that owe eight hexes and have four are destroyed', () => {
    const battle = shot('archers', 'light-cavalry').fire('F7', 'F5', 'FF').choose('fallBack F1');
    expect([battle.at('F1'), battle.banners.south]).toEqual(['', 1]);
  });

  test('A9.1, A11.1: a leader killed by the roll cannot steady his unit against its flag', () => {
    const battle = melee('heavy-infantry', 'medium-infantry + leader').attack('F6', 'F5', 'MFLLL KK');
    expect([battle.banners.south, battle.asked]).toEqual([1, 'retreat']);
    expect(battle.choose('fallBack E4').at('E4')).toBe('3 medium-infantry');
  });

  test('A9.2, A9.3, A9.4: an enemy leader blocks a retreat, and there is no sidestep', () => {
    const battle = melee('heavy-infantry', 'medium-infantry', { south: { E4: 'leader' }, lake: ['F4'] });
    expect(battle.attack('F6', 'F5', 'FLLLL').blocks('F5')).toBe(3);
  });

  test('A9.1: a leader and support ignore up to two flags, against each roll afresh', () => {
    const battle = melee('heavy-infantry', 'medium-infantry + leader', {
      north: { E5: 'auxilia', G5: 'auxilia' },
      south: { E6: 'heavy-infantry' },
    });
    const allowance = ['ignore 0', 'ignore 1', 'ignore 2'];
    expect(battle.order('F6', 'E6').attack('F6', 'F5', 'FFLLL').choices).toEqual(allowance);
    battle.choose('ignore 2').choose('decline');
    expect(battle.attack('E6', 'F5', 'FFLLL').choices).toEqual(allowance);
  });
});

describe('leaders', () => {
  test('A11.3: a leader who has checked does not check again when the retreat destroys his unit', () => {
    const north = { E3: 'auxilia', F3: 'auxilia', G3: 'auxilia' };
    const battle = melee('medium-cavalry', 'medium-cavalry + leader', { north });
    battle.attack('F6', 'F5', 'MFF KL').choose('ignore 1').choose('fallBack E4');
    expect([battle.at('E4'), battle.asked, battle.banners.south]).toEqual(['leader', 'leaderEvades', 1]);
  });

  test('A11.4, A11.5: a leader missed on his baseline leaves the field, for no banner and no advance', () => {
    const battle = position({ south: { F2: 'heavy-infantry' }, north: { F1: 'leader' } }).attack('F2', 'F1', 'SSHML');
    expect([battle.at('F1'), battle.banners.south, battle.choices]).toEqual(['', 0, ['finish']]);
  });

  test('A11.6: the unit that a leader escapes through rolls its own dice at him', () => {
    const south = { E4: 'light-infantry', F4: 'medium-cavalry' };
    const missed = () => melee('heavy-infantry', 'leader', { south }).attack('F6', 'F5', 'LLLLL');
    expect(missed().ways).toEqual(['D2', 'E2', 'E3', 'F2', 'F3', 'G2', 'G3']);
    expect(missed().choose('fallBack E3', 'SH').at('E3')).toBe('leader');
    expect(missed().choose('fallBack G3', 'SHL').at('G3')).toBe('leader');
    expect(missed().choose('fallBack E3', 'SK').banners.south).toBe(1);
  });

  test('A11.7, A14.2: flags drive a lone leader three hexes, unless the option frees him', () => {
    const ways = (options) => melee('heavy-infantry', 'leader', { options }).attack('F6', 'F5', 'FFLLL').ways;
    expect(ways({})).toEqual(['D2', 'E2', 'F2', 'G2']);
    expect(ways({ loneLeaderIgnoresFlags: true })).toEqual(['D2', 'E2', 'E3', 'E4', 'F2', 'F3', 'F4', 'G2', 'G3']);
  });
});

describe('elephants', () => {
  test('A10.2, A14.1: a second sword ends the re-rolls, unless the option chains them', () => {
    const once = melee('elephants', 'light-infantry').attack('F6', 'F5', 'LS S');
    expect([once.blocks('F5'), once.asked]).toEqual([1, 'battleBack']);
    const chained = melee('elephants', 'light-infantry', { options: { elephantRerollChain: true } });
    expect(chained.attack('F6', 'F5', 'LS S F').choose('fallBack F3').blocks('F3')).toBe(1);
  });

  test('A7.2, A14.3: galloping elephants beside a leader hit with helmets, unless the option forbids it', () => {
    const left = (options) =>
      melee('elephants', 'light-infantry', { south: { F7: 'leader' }, options })
        .play('gallop')
        .attack('F6', 'F5', 'KKM')
        .blocks('F5');
    expect([left({}), left({ elephantNoHelmets: true })]).toEqual([2, 4]);
  });

  test('A10.5: in a rampage only class faces count', () => {
    const battle = melee('heavy-infantry', 'elephants', { north: { E5: 'medium-infantry + leader' } });
    battle.attack('F6', 'F5', 'FLLLL').choose('trample E5', 'KS HF').choose('fallBack E4');
    expect([battle.at('E5'), battle.blocks('F6')]).toEqual(['4 medium-infantry + leader', 3]);
    expect(battle.ways).toEqual(['F5']);
  });

  test('A10.6, A3.4: a crush that gives both sides their last banner is a draw', () => {
    const battle = melee('heavy-infantry', 'elephants', {
      north: { E4: '1 medium-infantry' },
      south: { F4: '1 medium-infantry' },
      banners: { south: 1, north: 1 },
    });
    battle.attack('F6', 'F5', 'FLLLL').choose('trample E4', 'LL').choose('trample F4', 'LL LL');
    expect([battle.winner, battle.blocks('F5')]).toEqual(['draw', 2]);
  });

  test('A10.3, A10.6, A7.3: blocked elephants take no support, crush their friends and battle back', () => {
    const battle = melee('heavy-infantry', 'elephants', { north: { E4: 'medium-infantry', F4: 'medium-infantry' } });
    battle.attack('F6', 'F5', 'FFLLL').choose('trample E4', 'LL').choose('trample F4', 'LL LL');
    expect(['F5', 'E4', 'F4'].map((hex) => battle.blocks(hex))).toEqual([2, 2, 2]);
    expect(battle.choose('battleBack', 'HLLLL').blocks('F6')).toBe(3);
  });
});
