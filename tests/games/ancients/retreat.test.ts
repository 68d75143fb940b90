import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

const mostIgnored = (battle) => (battle.asked === 'flags' ? battle.choices.length - 1 : 0);

describe('A9.1: ignoring flags', () => {
  test.each([
    ['nothing', 'auxilia', {}, 0],
    ['an attached leader', 'auxilia + leader', {}, 1],
    ['a leader who is only adjacent', 'auxilia', { north: { E5: 'leader' } }, 0],
    ['one neighbour with a leader', 'auxilia', { north: { E5: 'auxilia + leader' } }, 0],
    ['two units', 'auxilia', { north: { E5: 'auxilia', G5: 'elephants' } }, 1],
    ['a unit and a lone leader', 'auxilia', { north: { E5: 'auxilia', G5: 'leader' } }, 1],
    ['two lone leaders', 'auxilia', { north: { E5: 'leader', G5: 'leader' } }, 1],
    ['four units', 'auxilia', { north: { E5: 'auxilia', G5: 'auxilia', E6: 'auxilia', E4: 'auxilia' } }, 1],
    ['a friend and an enemy', 'auxilia', { north: { E5: 'auxilia' }, south: { G5: 'auxilia' } }, 0],
    ['all four grounds', 'warriors + leader', { north: { E5: 'auxilia', G5: 'auxilia' }, camp: ['F5'] }, 4],
  ])('with %s', (_, defender, around, count) => {
    const battle = melee('heavy-infantry', defender, around).attack('F6', 'F5', 'FFFFF');
    expect(mostIgnored(battle)).toBe(count);
  });

  test('never more than were rolled, and a unit may take a flag that it could ignore', () => {
    const battle = melee('auxilia', 'warriors + leader').attack('F6', 'F5', 'FKK');
    expect(battle.choices).toEqual(['ignore 0', 'ignore 1']);
    expect(battle.choose('ignore 0').ways).toEqual(['E3', 'F3', 'G3']);
  });

  test('it holds against fire and against a battle back', () => {
    expect(mostIgnored(shot('archers', 'auxilia + leader').fire('F7', 'F5', 'FF'))).toBe(1);
    const supported = melee('auxilia', 'auxilia', { south: { E6: 'auxilia', G6: 'auxilia' } });
    expect(mostIgnored(supported.attack('F6', 'F5', 'KKK').choose('battleBack', 'FFK'))).toBe(1);
  });
});

describe('retreating', () => {
  test('A9.2: each flag counts in full, and the leader goes along', () => {
    const battle = melee('auxilia', 'archers + leader').attack('F6', 'F5', 'FFK').choose('ignore 0');
    expect(battle.ways).toEqual(['D1', 'E1', 'F1', 'G1', 'H1']);
    expect(battle.choose('fallBack H1').at('H1')).toBe('4 archers + leader');
  });

  test('A9.2: it goes towards its own baseline, even past an attacker behind it', () => {
    const battle = position({ south: { E4: 'auxilia' }, north: { F5: 'auxilia' } }).attack('E4', 'F5', 'FKK');
    expect(battle.at('F4')).toBe('4 auxilia');
  });

  test.each(['forest', 'ford', 'broken-ground', 'hill', 'camp'])('A9.3: %s does not stop it', (terrain) => {
    const battle = melee('auxilia', 'heavy-cavalry', { [terrain]: ['E4', 'F4'] }).attack('F6', 'F5', 'FKK');
    expect(battle.choose('fallBack F3').blocks('F3')).toBe(3);
  });

  test('A9.3: even light foot cannot retreat through friends', () => {
    const battle = melee('auxilia', 'archers', { north: { E4: 'auxilia' }, lake: ['F4'] }).attack('F6', 'F5', 'FKK');
    expect(battle.blocks('F5')).toBe(2);
  });

  test('A9.3: joining a lone leader cancels the rest; a led unit is blocked by him instead', () => {
    const behind = { north: { E4: 'leader' }, lake: ['F4'] };
    expect(melee('auxilia', 'light-cavalry', behind).attack('F6', 'F5', 'FFF').at('E4')).toBe(
      '3 light-cavalry + leader',
    );
    const led = melee('auxilia', 'archers + leader', behind).attack('F6', 'F5', 'FKK');
    expect(led.choose('ignore 0', 'LL').at('F5')).toBe('2 archers + leader');
  });

  test('A9.4: a complete path must be taken', () => {
    expect(
      melee('auxilia', 'archers', { lake: ['E3', 'F3'] })
        .attack('F6', 'F5', 'FKK')
        .at('G3'),
    ).toBe('4 archers');
  });

  test('A9.4: or else a longest, at a block for each step short', () => {
    const battle = melee('auxilia', 'light-cavalry', { lake: ['E3', 'F3', 'F2', 'G2'] }).attack('F6', 'F5', 'FKK');
    expect(battle.at('G3')).toBe('1 light-cavalry');
  });

  test('A9.4: a way to a lone leader is complete, so a longer one that falls short is refused', () => {
    const battle = melee('auxilia', 'light-cavalry', { north: { E4: 'leader' } }).attack('F6', 'F5', 'FFK');
    expect(battle.at('E4')).toBe('3 light-cavalry + leader');
  });

  test('A9.4: the baseline blocks', () => {
    const battle = position({ south: { F2: 'auxilia' }, north: { F1: 'archers' } }).attack('F2', 'F1', 'FKK');
    expect([battle.blocks('F1'), battle.asked]).toEqual([2, 'battleBack']);
  });

  test('A9.4: the blocks go together, so a leader whose unit they destroy checks with one die', () => {
    const battle = melee('auxilia', '2 archers + leader', { lake: ['E4', 'F4'] }).attack('F6', 'F5', 'FKK');
    expect(battle.choose('ignore 0', 'K').banners.south).toBe(2);
  });
});
