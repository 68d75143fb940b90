import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

describe('A16.1: morale', () => {
  const options = { morale: true };
  /** South destroys the unit at F5; the morale dice follow. */
  const afterLoss = (north, dice, rest) =>
    melee('auxilia', '1 auxilia', { north, options, ...rest }).attack('F6', 'F5', `LKK ${dice}`);

  test('is off unless chosen', () => {
    expect(afterLoss({ G5: 'auxilia' }, '', { options: {} }).asked).toBe('advance');
  });

  test.each([
    ['auxilia', {}, 6],
    ['medium-infantry', {}, 7],
    ['heavy-infantry', {}, 8],
    ['1 heavy-infantry', {}, 5],
    ['auxilia + leader', {}, 8],
    ['3 medium-infantry', { I5: 'leader' }, 8],
    ['auxilia', { J5: 'leader' }, 6],
  ])('%s with %j hold on %i, and fail above it', (type, others, most) => {
    expect(afterLoss({ H5: type, ...others }, most).asked).toBe('advance');
    expect(afterLoss({ H5: type, ...others }, most + 1).ways).toEqual(['G4', 'H4']);
  });

  test('heavy infantry with a leader cannot fail', () => {
    expect(afterLoss({ H5: 'heavy-infantry + leader' }, 10).asked).toBe('advance');
  });

  test('only units of that side within two hexes test', () => {
    const battle = afterLoss({ H5: 'auxilia', I5: 'auxilia', F3: 'auxilia', F2: 'auxilia', E5: 'leader' }, '1 1');
    expect(battle.log.filter((line) => line.includes('shook'))).toEqual([
      'A16.1 The loss at F5 shook Auxilia at F3: morale 6.',
      'A16.1 The loss at F5 shook Auxilia at H5: morale 6.',
    ]);
  });

  test('the log gives every term of the test', () => {
    const { log } = afterLoss({ H5: '2 medium-infantry + leader' }, 8);
    expect(log.slice(-6)).toEqual([
      'A16.1 The loss at F5 shook Medium infantry at H5: morale 7.',
      'A16.1 2 blocks lost: −2.',
      'A16.1 Leader is near: +2.',
      'A16.1 Morale test for Medium infantry at H5, holding on 7 or less: 8 (retreat)',
      'A16.1 Medium infantry at H5 lost heart.',
      'A16.1 Medium infantry at H5 took 1 flag: a retreat of 1 hex.',
    ]);
  });

  test('lost blocks alone, or a war machine that leaves play, shake nobody', () => {
    const north = { G5: 'auxilia' };
    expect(melee('auxilia', 'auxilia', { north, options }).attack('F6', 'F5', 'LLL').choose('decline').asked).toBe(
      'fight',
    );
    const evaded = melee('auxilia', 'war-machine', { north, options }).declare('F6', 'F5').choose('evade', 'KKK');
    expect(evaded.choose('fallBack F3').asked).toBe('fight');
  });

  test('a unit tests once, though a unit and a leader both fell', () => {
    const battle = melee('auxilia', '1 auxilia + leader', { north: { G5: 'auxilia' }, options });
    expect(battle.attack('F6', 'F5', 'LKK K 6').asked).toBe('advance');
  });

  test('a shot’s victim shakes its friends too', () => {
    expect(shot('archers', 'leader', { north: { G5: 'auxilia' }, options }).fire('F7', 'F5', 'KL 7').asked).toBe(
      'retreat',
    );
  });

  test('a loss outside any combat does not', () => {
    const battle = position({
      south: { F6: '1 auxilia', G6: 'archers' },
      north: { G4: 'auxilia' },
      marsh: ['F5'],
      options,
    });
    expect(battle.order('F6', 'G6').move('F6', 'F5', 'L').fire('G6', 'G4', 'KK').choices).toEqual(['finish']);
  });

  test('it waits for the battle back; both sides may test, the attacked side first', () => {
    const battle = melee('1 auxilia', 'auxilia + leader', { south: { G7: 'heavy-infantry' }, options });
    battle.attack('F6', 'F5', 'LKK KK').choose('battleBack', 'LKK 5 9');
    expect([battle.decider, battle.ways]).toEqual(['south', ['F8', 'G8']]);
  });

  test('a defender who only fails the test gives the attacker no advance', () => {
    const battle = melee('auxilia', 'auxilia + leader', { options }).attack('F6', 'F5', 'LKK KK');
    expect(battle.choose('decline', '10').choose('fallBack E4').choices).toEqual(['finish']);
  });

  test('its flag cannot be ignored, and is as long as any other', () => {
    const battle = afterLoss({ H5: 'warriors + leader', I5: 'auxilia', I4: 'auxilia', H6: 'leader' }, 10, {
      camp: ['H5'],
    });
    expect(battle.ways).toEqual(['G3', 'H3', 'I3']);
  });

  test('the rearmost go first, and make way', () => {
    const battle = afterLoss({ G5: 'auxilia', G4: 'auxilia' }, '10 10', { lake: ['F4', 'G3'] });
    expect([battle.at('H3'), battle.at('G4')]).toEqual(['4 auxilia', '4 auxilia']);
  });

  test('its own losses give banners and a new leader check, but no more tests', () => {
    const battle = afterLoss({ H5: '1 auxilia + leader', I5: 'auxilia' }, '10 K', { lake: ['G4', 'H4'] });
    expect([battle.banners.south, battle.asked]).toEqual([3, 'advance']);
  });

  test('a leader who checked in the combat checks again if the retreat costs a block', () => {
    const around = { north: { G5: 'auxilia + leader' }, lake: ['F4', 'G4'], options: { morale: true, splash: true } };
    expect(shot('war-machine', '1 auxilia', around).fire('F7', 'F5', 'LS KL 10 KK').at('G5')).toBe('2 auxilia');
  });

  test('its losses are forgotten by the next combat', () => {
    const south = { J6: 'auxilia' };
    const battle = melee('auxilia', '1 auxilia', {
      south,
      north: { H5: '1 auxilia', J5: 'auxilia' },
      lake: ['G4', 'H4'],
      options,
    });
    battle.play('line-advance').order('F6').attack('F6', 'F5', 'LKK 10').choose('decline').endTurn();
    expect(battle.attack('J5', 'J6', 'KKK').choose('decline').choices).toEqual(['finish']);
  });

  test('the opponent orders the rampage of elephants that fail', () => {
    const battle = afterLoss({ H5: 'elephants', I5: 'auxilia' }, 9, { south: { G5: 'camels' } });
    expect([battle.decider, battle.choices]).toEqual(['south', ['trample G5', 'trample I5']]);
  });

  test('momentum lapses if a retreat fills the emptied hex', () => {
    const battle = afterLoss({ E6: 'auxilia' }, 10).choose('fallBack F5');
    expect(battle.choices).toEqual(['finish']);
  });

  test('and if the attacker has itself given way', () => {
    const battle = melee('auxilia', 'elephants', { south: { G5: '1 archers' }, lake: ['F4'], options });
    battle.attack('F6', 'F5', 'FKK').choose('trample G5', 'LK KK 7').choose('fallBack F7');
    expect([battle.at('F5'), battle.choices]).toEqual(['', ['finish']]);
  });

  test('the odds of a combat include it', () => {
    const battle = shot('archers', '1 auxilia', { north: { H5: 'auxilia' }, options });
    battle.targets('F7');
    const { estimated, pieces } = battle.odds('fire F7 F5');
    // A light face in two dice destroys the target, and its neighbour fails on four faces of ten.
    expect(estimated).toBeNull();
    expect(pieces.at(-1).displaced).toBeCloseTo((11 / 36) * 0.4, 12);
  });
});

describe('A16.2: splash', () => {
  const options = { splash: true };
  const bombard = (target, around, dice) => shot('war-machine', target, { options, ...around }).fire('F7', 'F5', dice);

  test('is off unless chosen', () => {
    expect(bombard('auxilia', { north: { G5: 'auxilia' }, options: {} }, 'LK').blocks('G5')).toBe(4);
  });

  test('takes one block, however many hits, from an enemy that its owner picks', () => {
    const around = { north: { G5: 'elephants', E4: 'auxilia', E5: 'leader', H5: 'auxilia' }, south: { F4: 'auxilia' } };
    const battle = bombard('auxilia', around, 'LL');
    expect([battle.decider, battle.choices]).toEqual(['north', ['splash E4', 'splash G5']]);
    expect([battle.choose('splash G5').blocks('G5'), battle.blocks('F5'), battle.asked]).toEqual([1, 2, 'fight']);
  });

  test('with no enemy there, falls on a friend that the firer picks', () => {
    const battle = bombard('auxilia', { south: { G5: '1 auxilia', E5: 'auxilia' }, north: { E4: 'leader' } }, 'LK');
    expect([battle.decider, battle.choices]).toEqual(['south', ['splash E5', 'splash G5']]);
    expect(battle.choose('splash G5').banners).toEqual({ south: 0, north: 1 });
  });

  test('with nobody there, is lost', () => {
    expect(bombard('auxilia', {}, 'LK').blocks('F5')).toBe(3);
  });

  test('needs a hit, by a war machine, firing', () => {
    const north = { G5: 'auxilia' };
    const battles = [
      bombard('auxilia', { north }, 'FS').choose('fallBack E4'),
      shot('archers', 'auxilia', { north, options }).fire('F7', 'F5', 'LK'),
      melee('war-machine', 'auxilia', { north, options }).attack('F6', 'F5', 'LK').choose('decline'),
    ];
    expect(battles.map((battle) => battle.blocks('G5'))).toEqual([4, 4, 4]);
  });

  test.each([
    ['1 auxilia', 'LS'],
    ['leader', 'KS'],
  ])('follows the destruction of %s', (target, dice) => {
    expect(bombard(target, { north: { G5: 'auxilia' } }, dice).blocks('G5')).toBe(3);
  });

  test('comes after the retreat, around the hex that was struck, within the same leader check', () => {
    const battle = bombard('auxilia + leader', { north: { E3: 'auxilia' } }, 'LF KL').choose('ignore 0');
    expect([battle.choose('fallBack E4').at('E4'), battle.blocks('E3')]).toEqual(['2 auxilia + leader', 4]);
  });

  test('puts its victim’s leader at risk, and can win the battle', () => {
    const battle = bombard('auxilia', { north: { G5: 'auxilia + leader' }, banners: { south: 1 } }, 'LS KK');
    expect(battle.winner).toBe('south');
  });

  test('is foretold before the shot, and a stray click is refused', () => {
    const battle = shot('war-machine', 'auxilia', { north: { G5: 'auxilia', E5: 'auxilia' }, options });
    battle.targets('F7');
    expect(battle.offer('fire F7 F5').preview.reasons.map(({ rule }) => rule)).toContain('A16.2');
    expect(battle.fire('F7', 'F5', 'LS').refusal('F5')).toMatch(/^A16.2 .* beside F5/);
  });
});

describe('A16.3: replacing leaders', () => {
  const options = { replaceLeaders: true };
  /** South kills North's leader at F5, and both sides finish a turn. */
  const bereaved = (rest) =>
    melee('auxilia', 'leader', { options, ...rest })
      .attack('F6', 'F5', 'KLL')
      .endTurn()
      .endTurn();
  const RING = 'E3 F3 G3 D4 E4 F4 G4 D5 E5 G5 H5 D6 E6 G6 E7 F7 G7'.split(' ');

  test('is off unless chosen', () => {
    expect(bereaved({ options: {} }).asked).toBe('playCard');
  });

  test('at the end of its turn, before drawing, a side places him within two hexes; the banner stays', () => {
    const battle = bereaved();
    expect([battle.decider, battle.cards('north').length]).toEqual(['north', 4]);
    expect(battle.ways).toEqual([...RING, 'F5'].sort());
    expect([battle.choose('replace F3').at('F3'), battle.banners.south, battle.decider]).toEqual([
      'leader',
      1,
      'south',
    ]);
  });

  test('only where a leader could stand', () => {
    const battle = bereaved({
      north: { E3: 'leader', F3: 'auxilia + leader', G3: 'auxilia' },
      south: { D4: 'leader' },
      lake: ['E4'],
      marsh: ['F4'],
    });
    expect(RING.filter((hex) => !battle.ways.includes(hex))).toEqual(['E3', 'F3', 'D4', 'E4']);
    expect(battle.refusal('A1')).toMatch(/^A16.3 .* within 2 hexes/);
    expect(battle.choose('replace F4').at('F4')).toBe('leader');
  });

  test('one killed in his own side’s turn waits for its next', () => {
    const battle = position({ south: { F6: 'leader' }, marsh: ['F5'], options }).move('F6', 'F5', 'K');
    expect([battle.endTurn().asked, battle.endTurn().asked]).toEqual(['playCard', 'playCard']);
    expect(battle.endTurn().ways).toContain('F3');
  });

  test('with no hex free, he is tried again next turn', () => {
    const battle = melee('auxilia', '1 auxilia + leader', { lake: RING, options, rules: { replacementRadius: 0 } });
    battle.attack('F6', 'F5', 'LLL K').choose('advance F5').endTurn().endTurn();
    expect(battle.log).toContain('A16.3 There was no room yet for a successor to Leader.');
    expect(battle.move('F5', 'F6').endTurn().endTurn().at('F5')).toBe('leader');
  });

  test('each fallen leader is replaced, on a hex of his own', () => {
    const battle = melee('auxilia', 'leader', { south: { G6: 'auxilia' }, north: { G5: 'leader' }, options });
    battle.order('F6', 'G6').attack('F6', 'F5', 'KLL').attack('G6', 'G5', 'KLL').endTurn().endTurn();
    expect(battle.choose('replace F4').ways).not.toContain('F4');
    expect(battle.choose('replace I5').asked).toBe('playCard');
  });

  test('a successor is a leader like any other, worth another banner, and is replaced in turn', () => {
    const battle = bereaved().choose('replace G5').attack('F6', 'G5', 'KLL');
    expect([battle.banners.south, battle.endTurn().endTurn().ways.includes('I5')]).toEqual([2, true]);
  });

  test('a leader who left the field is not replaced', () => {
    const battle = position({ south: { F2: 'auxilia' }, north: { F1: 'leader' }, options }).attack('F2', 'F1', 'LLL');
    expect(battle.endTurn().endTurn().asked).toBe('playCard');
  });
});

test('all three meet in one shot: the splash kills a leader, his unit loses heart, and he is replaced', () => {
  const options = { morale: true, splash: true, replaceLeaders: true };
  const battle = shot('war-machine', 'auxilia', { north: { G5: 'heavy-infantry + leader' }, options });
  battle.fire('F7', 'F5', 'LS KK 5 8').choose('fallBack G4').endTurn().endTurn();
  expect(battle.choose('replace G4').at('G4')).toBe('3 heavy-infantry + leader');
});
