import { describe, expect, test } from 'vitest';
import { melee, position, roll, shot } from './position';
import { UNITS } from './units';

/** South has these pieces and no others. */
const army = (south, rest) => position({ south, alone: ['south'], ...rest });
const all = (type, hexes) => Object.fromEntries(hexes.split(' ').map((hex) => [hex, type]));

/** Orders the first piece offered until the card is spent. */
function orderAll(battle) {
  while (battle.asked === 'order') battle.pick(battle.orderable[0]);
  return battle.ordered;
}

/** One unit of each type along rows 8 and 9, with a lone leader and an attached one. */
const HEXES = [...'ABCDEFGHI'.split('').map((column) => `${column}8`), ...'ABCDEFGHI'.split('').map((it) => `${it}9`)];
const EVERY_TYPE = { ...Object.fromEntries(UNITS.map(({ type }, index) => [HEXES[index], type])), K7: 'leader' };
const hexesOf = (wanted) => HEXES.filter((_, index) => wanted(UNITS[index])).sort();

test('A4.1: the deck has sixty cards', () => {
  const battle = position({});
  const counts = {};
  for (const face of ['deck', 'south', 'north'].flatMap((zone) => battle.cards(zone))) {
    counts[face] = (counts[face] ?? 0) + 1;
  }
  // prettier-ignore
  expect(counts).toEqual({
    'two-left': 3, 'two-centre': 4, 'two-right': 3, 'three-left': 3, 'three-centre': 4, 'three-right': 3,
    'four-left': 1, 'four-centre': 1, 'four-right': 1, 'all-sections': 2, 'both-wings': 2,
    'light-orders': 4, 'medium-orders': 3, 'heavy-orders': 2, 'mounted-orders': 1,
    'generals-lead': 3, 'lead-left': 1, 'lead-centre': 1, 'lead-right': 1,
    'press-the-melee': 1, mirror: 2, volleys: 1, 'quick-march': 2, 'pre-empt': 1, surge: 1,
    'line-advance': 4, skirmish: 2, gallop: 2, regroup: 1,
  });
});

describe('section cards', () => {
  const wide = all('auxilia', 'A6 B6 C6 D6 A8 F5 G5 H5 F6 G6 I6 J6 K6 L6 L8');

  test.each([
    ['A4.2', 'two-left', [2, 0, 0]],
    ['A4.2', 'two-centre', [0, 2, 0]],
    ['A4.2', 'two-right', [0, 0, 2]],
    ['A4.3', 'three-left', [3, 0, 0]],
    ['A4.3', 'three-centre', [0, 3, 0]],
    ['A4.3', 'three-right', [0, 0, 3]],
    ['A4.4', 'four-left', [4, 0, 0]],
    ['A4.4', 'four-centre', [0, 4, 0]],
    ['A4.4', 'four-right', [0, 0, 4]],
    ['A4.5', 'all-sections', [1, 1, 1]],
    ['A4.6', 'both-wings', [2, 0, 2]],
  ])('%s: %s orders %j, whatever the Command', (_, card, quotas) => {
    const ordered = orderAll(army(wide, { command: { south: 1 } }).play(card));
    expect([/[A-D]/, /[F-H]/, /[I-L]/].map((part) => ordered.filter((hex) => part.test(hex)).length)).toEqual(quotas);
  });

  test('A4.1: an attached leader may take an order of his own, which counts', () => {
    const battle = army({ F6: 'auxilia + leader', G6: 'auxilia' }).play('two-centre');
    expect(battle.pick('leader F6', 'F6').asked).toBe('move');
  });

  test('A4.1: a section card with nobody in its section has no fallback', () => {
    expect(army({ F6: 'auxilia' }).play('two-left').choices).toEqual(['finish']);
  });

  test('A4.23: a piece on a line fills whichever quota leaves room for the others', () => {
    const battle = () => army(all('auxilia', 'A5 E5 G5 I5 M5')).play('all-sections');
    expect(battle().pick('E5').orderable).toEqual(['A5', 'G5', 'I5', 'M5']);
    expect(battle().pick('E5', 'A5').orderable).toEqual(['I5', 'M5']);
    expect(battle().pick('E5', 'I5').orderable).toEqual(['A5', 'G5', 'M5']);
    expect(battle().pick('E5', 'I5', 'G5').asked).toBe('move');
  });
});

describe('troop cards', () => {
  test.each([
    ['A4.7', 'light-orders', ({ weight }) => weight === 'light', []],
    ['A4.8', 'medium-orders', ({ weight }) => weight === 'medium', []],
    ['A4.9', 'heavy-orders', ({ weight }) => weight === 'heavy', []],
    ['A4.10', 'mounted-orders', ({ arm }) => arm !== 'foot', ['K7']],
    ['A4.20', 'skirmish', ({ weight }) => weight === 'light', []],
    ['A4.21', 'gallop', ({ arm }) => arm !== 'foot', []],
  ])('%s: %s orders its own kind, up to the Command', (_, card, wanted, leaders) => {
    const battle = army(EVERY_TYPE, { command: { south: 3 } }).play(card);
    expect(battle.orderable).toEqual([...hexesOf(wanted), ...leaders]);
    expect(orderAll(battle)).toHaveLength(3);
  });

  test('A4.10: Mounted Orders can order an attached leader away from foot', () => {
    expect(army({ F6: 'auxilia + leader', G6: 'camels' }).play('mounted-orders').orderable).toEqual([
      'G6',
      'leader F6',
    ]);
  });

  test.each([
    ['light-orders', 'auxilia', true],
    ['skirmish', 'slingers', true],
    ['light-orders', 'light-cavalry', false],
    ['two-left', 'slingers', false],
  ])('A4.7: under %s, %s pass through a friend: %s', (card, type, passes) => {
    const battle = army({ A9: type, B9: 'heavy-infantry' }, { lake: ['A8'] });
    expect(battle.play(card).order('A9').reach('A9')).toEqual(passes ? ['B8', 'C9'] : []);
  });

  test('A4.7: nobody passes through an enemy', () => {
    const battle = army({ A9: 'archers' }, { north: { B9: 'archers' }, lake: ['A8'] });
    expect(battle.play('light-orders').order('A9').reach('A9')).toEqual([]);
  });
});

describe('A4.1: with no unit of the kind', () => {
  test.each([
    ['light-orders', 'medium-infantry'],
    ['medium-orders', 'heavy-infantry'],
    ['heavy-orders', 'medium-infantry'],
    ['mounted-orders', 'medium-infantry'],
    ['volleys', 'medium-infantry'],
    ['quick-march', 'heavy-cavalry'],
    ['line-advance', 'heavy-cavalry'],
    ['skirmish', 'medium-infantry'],
    ['gallop', 'medium-infantry'],
    ['regroup', 'medium-infantry'],
  ])('%s orders any one unit, which moves and attacks as usual', (card, type) => {
    const battle = army({ F7: type, G7: type }, { north: { F5: 'auxilia' } }).play(card);
    expect(battle.orderable).toEqual(['F7', 'G7']);
    const reach = battle.pick('F7').reach('F7');
    expect([reach.includes('D7'), reach.includes('C7')]).toEqual([type === 'heavy-cavalry', false]);
    battle.move('F7', 'F6').attack('F6', 'F5', roll(type === 'heavy-infantry' ? 5 : 4));
    expect(battle.choose('decline').choose('finish').decider).toBe('north');
  });

  test('the one unit of a Gallop may fire', () => {
    expect(shot('archers', 'auxilia').play('gallop').fire('F7', 'F5', 'LK').blocks('F5')).toBe(3);
  });

  test('Press the Melee orders nobody', () => {
    expect(army({ F6: 'auxilia' }).play('press-the-melee').ordered).toEqual([]);
  });

  test('Mounted Orders takes leaders or one unit, not both', () => {
    const battle = () => army({ F6: 'auxilia', A8: 'leader', B8: 'leader' }).play('mounted-orders');
    expect(battle().pick('A8').orderable).toEqual(['B8']);
    expect(battle().pick('F6').asked).toBe('move');
  });
});

describe('leaders’ cards', () => {
  const line = { ...all('auxilia', 'C6 D6 F6 G6 H6 I6 K6'), E6: 'auxilia + leader' };

  test('A4.11: General’s Lead orders a leader’s hex and three more, each linked to the group', () => {
    const battle = army(line).play('generals-lead').pick('E6');
    expect(battle.orderable).toEqual(['D6', 'F6']);
    expect(battle.pick('F6').orderable).toEqual(['D6', 'G6']);
    expect(battle.pick('G6', 'H6').asked).toBe('move');
  });

  test('A4.11: or any one unit', () => {
    expect(army(line).play('generals-lead').pick('G6').asked).toBe('move');
  });

  test('A4.11: an attached leader goes with his unit; a lone one heads or links a group, and moves', () => {
    expect(army(line).play('generals-lead').orderable).not.toContain('leader E6');
    const battle = army({ E6: 'leader', F6: 'leader', G6: 'auxilia' }).play('generals-lead').pick('E6', 'F6', 'G6');
    expect(battle.reach('E6')).toContain('B6');
  });

  test('A4.12: Lead Centre orders four more, which may lie outside the section', () => {
    const battle = army(line).play('lead-centre').pick('E6', 'D6', 'C6', 'F6', 'G6');
    expect(battle.asked).toBe('move');
  });

  test.each([
    ['lead-left', 'B6'],
    ['lead-centre', 'F6'],
    ['lead-right', 'J6'],
  ])('A4.12: %s leads a group only from %s; elsewhere it orders one unit', (card, head) => {
    const groups = { ...all('auxilia + leader', 'B6 F6 J6'), ...all('auxilia', 'C6 G6 K6') };
    expect(['B6', 'F6', 'J6'].filter((hex) => army(groups).play(card).pick(hex).asked === 'order')).toEqual([head]);
  });

  test('A4.12: a lone leader outside the section is no unit, and gets no order', () => {
    expect(army({ F6: 'leader', G6: 'auxilia' }).play('lead-left').orderable).toEqual(['G6']);
  });
});

describe('A4.13: Press the Melee', () => {
  test('orders those beside an enemy unit, not a lone leader, and none moves or fires', () => {
    const battle = melee('archers', '1 auxilia', {
      south: { E6: 'archers', B6: 'auxilia' },
      north: { B5: 'leader', H6: 'auxilia' },
    }).play('press-the-melee');
    expect([battle.ordered, battle.asked]).toEqual([['E6', 'F6'], 'fight']);
    expect(battle.attack('E6', 'F5', 'LKKK').choose('decline').targets('F6')).toEqual([]);
  });

  test('adds its dice after a terrain cap (A13.1), and none to the battle back', () => {
    const battle = melee('heavy-infantry', 'auxilia', { forest: ['F5'] }).play('press-the-melee');
    expect(battle.attack('F6', 'F5', 'KKKK').choose('battleBack', 'HK').blocks('F6')).toBe(3);
  });
});

describe('A4.14: Mirror', () => {
  const armies = { south: all('auxilia + leader', 'B8 F8 K8'), north: all('auxilia + leader', 'B2 F2 K2') };
  const afterNorth = (card, ...pieces) =>
    position({ ...armies, alone: ['south', 'north'] })
      .endTurn()
      .play(card)
      .order(...pieces)
      .endTurn();

  test('exchanges left and right', () => {
    const battle = afterNorth('two-left', 'K2').play('mirror');
    expect(battle.orderable).toEqual(['K8', 'leader K8']);
    expect(battle.log).toContain('A4.14 It repeats as Two Right: Order two units or leaders on the right.');
  });

  test('A4.24: a copied General’s Lead is bound to the same ground', () => {
    expect(afterNorth('generals-lead', 'B2').play('mirror').orderable).toEqual(['B8']);
  });

  test('A4.24: a Mirror of a Mirror repeats what that one ordered', () => {
    const battle = afterNorth('two-left', 'K2').play('mirror').endTurn();
    expect(battle.play('mirror').orderable).toEqual(['K2', 'leader K2']);
  });

  test('A4.24: it gives nothing on the first turn, or after a Pre-empt played for no orders', () => {
    expect(position(armies).play('mirror').choices).toEqual(['finish']);
    expect(afterNorth('pre-empt').play('mirror').choices).toEqual(['finish']);
  });

  test('it copies the card’s effects, and passes over a Pre-empt played since', () => {
    const battle = melee('camels', 'camels').hold('south', 'pre-empt').endTurn().play('gallop');
    battle.declare('F5', 'F6').choose('preEmpt pre-empt', 'KK KKKK').endTurn();
    expect(battle.play('mirror').attack('F6', 'F5', 'MKKK').blocks('F5')).toBe(2);
  });

  test('a Mirror of a Mirror keeps the effects, whoever has pre-empted since', () => {
    const battle = melee('camels', 'camels').endTurn().play('gallop').endTurn().hold('north', 'pre-empt');
    battle.play('mirror').declare('F6', 'F5').choose('preEmpt pre-empt', 'KK KKKK').endTurn();
    expect(battle.play('mirror').attack('F5', 'F6', 'MKKK').blocks('F6')).toBe(2);
  });
});

describe('A4.15: Volleys', () => {
  test('orders every missile unit, and none moves or attacks', () => {
    const battle = army(EVERY_TYPE, { north: { A7: 'auxilia' } }).play('volleys');
    expect(battle.ordered).toEqual(hexesOf(({ range }) => range > 0));
    expect([battle.asked, battle.targets('A8')]).toEqual(['fight', []]);
  });

  test('A4.24: each fires twice, at any target and in any order', () => {
    const battle = shot('archers', 'auxilia', { south: { H7: 'archers' }, north: { H5: 'auxilia' } }).play('volleys');
    battle.fire('F7', 'F5', 'LK').fire('H7', 'H5', 'LK').fire('F7', 'H5', 'LK');
    expect([battle.blocks('F5'), battle.blocks('H5'), battle.targets('F7')]).toEqual([3, 2, []]);
  });
});

describe('A4.16: Quick March', () => {
  test('orders four linked foot', () => {
    const battle = army({ ...all('auxilia', 'C6 D6 E6 F6 G6 K6'), B6: 'camels' }).play('quick-march');
    expect(battle.pick('C6').orderable).toEqual(['D6']);
    expect(battle.pick('D6', 'E6', 'F6').asked).toBe('move');
  });

  test('heavy infantry move two and attack, a war machine moves one, and nobody fires', () => {
    const south = { F8: 'heavy-infantry', G8: 'war-machine', G7: 'archers' };
    const battle = army(south, { north: { F5: 'auxilia' } }).play('quick-march');
    battle.pick('F8', 'G8', 'G7');
    expect(battle.reach('G8').filter((hex) => hex.endsWith('8'))).toEqual(['H8']);
    expect(battle.move('F8', 'F6').choose('finish').choices).toEqual(['attack F6 F5', 'finish']);
  });

  test('warriors go two or three only to reach an enemy unit, and must then attack', () => {
    const battle = army({ A5: 'warriors' }, { north: { E5: 'auxilia' } })
      .play('quick-march')
      .pick('A5');
    expect(battle.reach('A5').filter((hex) => hex.endsWith('5'))).toEqual(['B5', 'D5']);
    expect(battle.move('A5', 'D5').choices).toEqual(['attack D5 E5']);
  });

  test('A4.23: a forest still stops them, and forbids the attack', () => {
    const battle = army({ A5: 'heavy-infantry' }, { north: { B4: 'auxilia' }, forest: ['B5'] }).play('quick-march');
    expect(battle.pick('A5').reach('A5')).not.toContain('C5');
    expect(battle.move('A5', 'B5').targets('B5')).toEqual([]);
  });
});

describe('A4.17: Pre-empt', () => {
  test('is replaced at the end of the turn, before the active player draws', () => {
    const battle = melee('auxilia', 'auxilia').hold('north', 'pre-empt').declare('F6', 'F5');
    expect(battle.choose('preEmpt pre-empt', 'KKK KKK').cards('north')).toHaveLength(4);
    const draws = battle.endTurn().log.filter((line) => line.includes('drew'));
    expect(draws.slice(-2).map((line) => line.split(' ')[0])).toEqual(['north', 'south']);
    expect([battle.cards('north').length, battle.cards('discards').sort()]).toEqual([5, ['four-centre', 'pre-empt']]);
  });

  test('A4.24: on one’s own turn it gives no orders', () => {
    expect(melee('auxilia', 'auxilia').play('pre-empt').choices).toEqual(['finish']);
  });
});

describe('A4.18, A15.3: Surge', () => {
  const mixed = { A6: 'archers', B6: 'archers', C6: 'camels', D6: 'elephants + leader' };

  test('each class face orders one such unit; swords and flags order none', () => {
    const battle = army(mixed).play('surge', 'LHSFS');
    expect(battle.orderable).toEqual(['A6', 'B6', 'D6']);
    expect(battle.pick('A6').orderable).toEqual(['D6']);
  });

  test('a helmet orders any unit or leader, and is not wasted on a unit that has its own die', () => {
    const battle = army(mixed).play('surge', 'LKSSS');
    expect(battle.pick('A6').orderable).toEqual(['B6', 'C6', 'D6', 'leader D6']);
    expect(battle.pick('leader D6').asked).toBe('move');
  });

  test('it adds a die to fire, attack and bonus combat', () => {
    const battle = melee('camels', '1 auxilia', { south: { E6: 'archers' }, north: { C6: 'auxilia', E4: 'auxilia' } });
    battle.play('surge', 'LMSSS').pick('E6', 'F6').attack('F6', 'F5', 'LKKK');
    battle.choose('advance F5').attack('F5', 'E4', 'KKKK').choose('decline');
    expect(battle.fire('E6', 'C6', 'LLL').blocks('C6')).toBe(1);
  });

  test('A4.24: it is shuffled into the deck with the discards before the draw, and so is its Mirror', () => {
    const battle = position({}).endTurn().play('surge', 'SSSSS').endTurn();
    expect([battle.cards('discards'), battle.cards('deck').length]).toEqual([[], 50]);
    expect(battle.play('mirror', 'SSSSS').endTurn().cards('discards')).toEqual([]);
  });
});

describe('A4.19: Line Advance', () => {
  test('orders one whole linked group of foot, however large; each moves one and may fight', () => {
    const battle = army(all('archers', 'A7 B7 C7 D7 E7 F7 G7 K7'), { north: { F5: 'auxilia' } }).play('line-advance');
    expect(battle.pick('C7').ordered).toEqual(['A7', 'B7', 'C7', 'D7', 'E7', 'F7', 'G7']);
    expect(battle.reach('F7')).toEqual(['E6', 'E8', 'F6', 'F8']);
    expect(battle.move('F7', 'F6').targets('F6')).toEqual(['F5']);
    expect(battle.targets('E7')).toEqual(['F5']);
  });

  test('warriors cannot charge under it', () => {
    const battle = army({ A5: 'warriors' }, { north: { D5: 'auxilia' } }).play('line-advance');
    expect(battle.pick('A5').reach('A5')).toEqual(['A4', 'A6', 'B5']);
  });

  test.each(['leader', 'camels'])('A4.24: %s between foot links neither a line nor a Quick March', (between) => {
    const gap = { A6: 'auxilia', B6: between, C6: 'auxilia' };
    expect(orderAll(army(gap).play('line-advance'))).toEqual(['A6']);
    expect(orderAll(army(gap).play('quick-march'))).toEqual(['A6']);
  });
});

describe('A4.20: Skirmish', () => {
  test('A4.24: move, fire with one die, then move again in full, even out of a forest', () => {
    const battle = army({ F8: 'archers' }, { north: { F5: 'auxilia' }, forest: ['F7'] }).play('skirmish');
    battle.move('F8', 'F7').fire('F7', 'F5', 'L');
    expect(battle.move('F7', 'F9').choices).toEqual(['finish']);
    expect([battle.blocks('F5'), battle.at('F9')]).toEqual([3, '4 archers']);
  });

  test('a unit that waits fires two dice before moving, and none attacks', () => {
    const battle = shot('archers', 'auxilia', { south: { G5: 'light-chariots' } }).play('skirmish');
    expect(battle.pick('F7', 'G5').targets('G5')).toEqual([]);
    expect(battle.fire('F7', 'F5', 'LL').reach('F7')).toContain('F9');
  });
});

describe('A4.21: Gallop', () => {
  test.each(['heavy-cavalry', 'cataphracts', 'heavy-chariots', 'elephants'])('%s move three and attack', (type) => {
    const battle = army({ A5: type }, { north: { E5: 'auxilia' } }).play('gallop');
    expect(battle.move('A5', 'D5').targets('D5')).toEqual(['E5']);
  });

  test('others move as usual, and none fires', () => {
    const battle = army({ A5: 'camels', F7: 'horse-archers' }, { north: { F5: 'auxilia' } }).play('gallop');
    expect(battle.pick('A5', 'F7').reach('A5')).not.toContain('E5');
    expect(battle.targets('F7')).toEqual([]);
  });

  test('its die counts in bonus combat, and not in the enemy’s battle back', () => {
    const battle = melee('camels', '1 auxilia', { north: { E4: 'camels' } }).play('gallop');
    battle.attack('F6', 'F5', 'LKKK').choose('advance F5').attack('F5', 'E4', 'KKKK');
    expect(battle.choose('battleBack', 'MK').blocks('F5')).toBe(2);
  });
});

describe('A4.22, A15.3: Regroup', () => {
  const weary = {
    F6: '2 heavy-infantry + leader',
    E6: '1 archers',
    G6: 'medium-infantry',
    F5: '1 elephants',
    G5: '1 light-chariots',
    F8: '1 archers',
  };

  test('only weakened units with or beside a leader gain, and never elephants or chariots', () => {
    expect(army(weary).play('regroup', 'KKKKK').orderable).toEqual(['E6', 'F6']);
  });

  test('each class face serves its class, and a helmet any', () => {
    const battle = army(weary).play('regroup', 'LMKSF').pick('E6', 'F6');
    expect([battle.blocks('E6'), battle.blocks('F6'), battle.asked]).toEqual([2, 3, 'move']);
  });

  test('a unit may gain several blocks, up to full strength; those that gain are ordered', () => {
    const battle = army(weary).play('regroup', 'HHHSS').pick('F6', 'F6');
    expect([battle.blocks('F6'), battle.ordered]).toEqual([4, ['F6']]);
    expect(battle.reach('F6')).toEqual(['F7', 'G7']);
  });
});

test('A4.24: any card may be played for no orders', () => {
  for (const card of new Set(['deck', 'south'].flatMap((zone) => position({}).cards(zone)))) {
    const battle = melee('archers + leader', 'auxilia').play(card, /surge|regroup/.test(card) ? 'KKKKK' : '');
    expect([battle.endTurn().decider, battle.at('F6')]).toEqual(['north', '4 archers + leader']);
  }
});
