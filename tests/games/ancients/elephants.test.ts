import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

describe('their dice', () => {
  test('A10.1: one against a lone leader', () => {
    expect(melee('elephants', 'leader').attack('F6', 'F5', 'K').banners.south).toBe(1);
  });

  test('A10.1: terrain caps them', () => {
    expect(
      melee('elephants', 'heavy-infantry', { forest: ['F5'] })
        .attack('F6', 'F5', 'HH')
        .blocks('F5'),
    ).toBe(2);
  });

  test('A10.2: re-rolls are read as usual, and all results fall together, with one leader check', () => {
    const battle = melee('elephants + leader', 'heavy-infantry + leader').attack('F6', 'F5', 'SSFLL KF LL');
    expect([battle.blocks('F5'), battle.choose('ignore 0').ways]).toEqual([1, ['E3', 'F3', 'G3']]);
  });

  test('A10.2: a cancelled sword is not rolled again', () => {
    expect(melee('elephants', 'cataphracts').attack('F6', 'F5', 'SLLL').blocks('F5')).toBe(3);
    expect(melee('elephants', 'cataphracts').attack('F6', 'F5', 'SSLL S').blocks('F5')).toBe(1);
    expect(
      melee('elephants', 'auxilia', { camp: ['F5'] })
        .attack('F6', 'F5', 'SMM')
        .blocks('F5'),
    ).toBe(4);
  });

  test('A10.2: nor is one against an evader, a lone leader or other elephants', () => {
    expect(melee('elephants', 'archers').declare('F6', 'F5').choose('evade', 'SS').blocks('F5')).toBe(4);
    expect(melee('elephants', 'leader').attack('F6', 'F5', 'S').asked).toBe('leaderEvades');
    expect(melee('elephants', 'elephants').attack('F6', 'F5', 'SSS').blocks('F5')).toBe(2);
  });

  test('A10.2: they re-roll when battling back', () => {
    expect(melee('auxilia', 'elephants').attack('F6', 'F5', 'KKK').choose('battleBack', 'SKK L').blocks('F6')).toBe(2);
  });
});

describe('their nerve', () => {
  test('A10.3: neither a leader nor support lets them ignore a flag', () => {
    const battle = melee('auxilia', 'elephants + leader', { north: { E5: 'auxilia', G5: 'auxilia' } });
    expect(battle.attack('F6', 'F5', 'FKK').asked).toBe('rampage');
  });

  test('A10.4: they ignore no flag from camels, or from horses that fire', () => {
    expect(melee('camels', 'elephants').attack('F6', 'F5', 'FKK KK').asked).toBe('retreat');
    expect(shot('horse-archers', 'elephants').fire('F7', 'F5', 'FK').asked).toBe('retreat');
  });

  test('A10.5: an ignored flag starts no rampage', () => {
    expect(melee('medium-cavalry', 'elephants').attack('F6', 'F5', 'FKK').choose('ignore 1').asked).toBe('battleBack');
  });
});

describe('A10.5: rampage', () => {
  test('A15.9: the player who rolled the flags picks the order, among friends and foes alike', () => {
    const battle = melee('auxilia', 'elephants', { north: { E5: 'archers + leader', G5: 'leader', H5: 'archers' } });
    battle.attack('F6', 'F5', 'FKK');
    expect([battle.decider, battle.choices]).toEqual(['south', ['trample E5', 'trample F6', 'trample G5']]);
  });

  test('A15.9: after a battle back, that is the defender', () => {
    const battle = melee('elephants', 'auxilia', { south: { G6: 'archers' } }).attack('F6', 'F5', 'KKK');
    expect(battle.choose('battleBack', 'FKK').decider).toBe('north');
  });

  test('there is one for a retreat, however long, and none on the way', () => {
    const battle = melee('auxilia', 'elephants', { north: { D4: 'archers' }, lake: ['F4'] });
    expect(battle.attack('F6', 'F5', 'FFK LL').choose('fallBack E3').blocks('F6')).toBe(2);
  });

  test('a lone leader dies on a helmet, and otherwise evades freely', () => {
    const beside = () => shot('archers', 'elephants', { north: { G5: 'leader' } });
    expect(beside().fire('F7', 'F5', 'FK LK').banners.south).toBe(1);
    expect(beside().fire('F7', 'F5', 'FK FF').ways).toContain('G4');
  });

  test('a friend that it destroys is a banner for the enemy, and may clear the way', () => {
    const battle = shot('archers', 'elephants', { north: { E4: '1 archers' }, lake: ['F4'] }).fire('F7', 'F5', 'FK LK');
    expect([battle.banners.south, battle.at('E4')]).toEqual([1, '2 elephants']);
  });

  test('a leader whose unit it destroys checks and evades, and is no new target', () => {
    const battle = shot('archers', 'elephants', { north: { G5: '1 archers + leader' } }).fire('F7', 'F5', 'FK LK L');
    expect(battle.choose('fallBack F4').asked).toBe('retreat');
  });

  test('nothing is cancelled, and swords are not rolled again', () => {
    const battle = shot('archers', 'elephants', { north: { G5: 'armoured-camels' } }).fire('F7', 'F5', 'FK MS');
    expect(battle.blocks('G5')).toBe(2);
  });

  test('an attacker that it destroys neither advances nor is battled', () => {
    const battle = melee('1 auxilia', 'elephants', { lake: ['E4', 'F4'] }).attack('F6', 'F5', 'FKK LK');
    expect([battle.banners.north, battle.choices]).toEqual([1, ['finish']]);
  });
});

describe('A10.6: crush', () => {
  test('they first retreat as far as they can, and crush for the steps left', () => {
    const battle = shot('archers', 'elephants', { north: { E3: 'auxilia' }, south: { F3: 'camels' }, lake: ['F4'] });
    battle.fire('F7', 'F5', 'FF');
    expect(['E4', 'E3', 'F3'].map((hex) => battle.blocks(hex))).toEqual([2, 3, 2]);
  });

  test('one victim spares them, and they do not enter the hex cleared', () => {
    const battle = shot('archers', 'elephants', { north: { E4: '1 auxilia' }, lake: ['F4'] }).fire('F7', 'F5', 'FF KK');
    expect([battle.at('F5'), battle.at('E4'), battle.banners.south]).toEqual(['2 elephants', '', 1]);
  });

  test('with only terrain or the edge behind, they pay themselves', () => {
    expect(
      shot('archers', 'elephants', { lake: ['E4', 'F4'] })
        .fire('F7', 'F5', 'FK')
        .blocks('F5'),
    ).toBe(1);
    const cornered = position({ south: { F2: 'auxilia' }, north: { F1: 'elephants' } }).attack('F2', 'F1', 'FFK LK');
    expect([cornered.banners.south, cornered.blocks('F2')]).toEqual([1, 3]);
  });

  test('a lone enemy leader in the way dies without a roll', () => {
    const battle = shot('archers', 'elephants', { south: { E3: 'leader' }, lake: ['F4', 'F3'] }).fire('F7', 'F5', 'FF');
    expect([battle.banners.north, battle.at('E4')]).toEqual([1, '2 elephants']);
  });

  test('a friendly leader who blocks led elephants is no victim', () => {
    const battle = shot('archers', 'elephants + leader', { north: { E3: 'leader' }, lake: ['F4', 'F3'] });
    battle.fire('F7', 'F5', 'FF LL');
    expect([battle.at('E3'), battle.at('E4')]).toEqual(['leader', '1 elephants + leader']);
  });

  test('A11.3: a victim’s leader checks once for the rampage and the crush together', () => {
    const battle = shot('archers', 'elephants', { north: { E4: 'auxilia + leader' }, lake: ['F4'] });
    expect(battle.fire('F7', 'F5', 'FK LK KL').at('E4')).toBe('2 auxilia + leader');
  });

  test('A3.4: it is a draw if one side takes its last banner and loses its last unit', () => {
    const battle = position({
      south: { E4: '1 auxilia' },
      north: { F5: 'elephants', F4: '1 auxilia' },
      alone: ['south'],
      banners: { south: 1 },
    });
    expect(battle.attack('E4', 'F5', 'FKK').choose('trample E4', 'KK KK').winner).toBe('draw');
  });
});
