import { describe, expect, test } from 'vitest';
import { standardRules } from '../../../src/games/ancients/rules/tables';
import { melee, position, roll, shot } from './position';
import { UNITS } from './units';

const ALL_SIDES = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'];

/** Paints one hex; a rampart is walled all round. */
function ground(terrain, hex) {
  if (terrain === 'open') return {};
  return { [terrain]: [hex], ...(terrain === 'rampart' && { walls: { [hex]: ALL_SIDES } }) };
}

/** How a piece meets B9, on a lane along the bottom row. */
function entry(piece, terrain) {
  const battle = position({ south: { A9: piece }, river: ['A8', 'B8', 'C8'], ...ground(terrain, 'B9') });
  const reach = battle.order('A9').reach('A9');
  if (reach.length === 0) return 'barred';
  return reach.includes('C9') || piece === 'war-machine' ? 'free' : 'stop';
}

const mayIgnore = (battle) => battle.asked === 'flags';

// prettier-ignore
const PASSABLE: any[][] = [
  // Entering by foot, mounted, a leader and a war machine; heavy infantry's dice into and from it; fire likewise;
  // whether it blocks sight; whether foot in it cancel a sword, and ignore a flag.
  ['open',          'free free free free',   [5, 5], [2, 2], false, false, false],
  ['forest',        'stop stop stop free',   [2, 2], [1, 2], true,  false, false],
  ['hill',          'free free free free',   [2, 3], [2, 2], true,  false, false],
  ['broken-ground', 'free stop stop barred', [2, 2], [2, 2], false, false, false],
  ['ford',          'stop stop stop free',   [2, 2], [2, 1], false, false, false],
  ['marsh',         'stop stop stop barred', [2, 2], [2, 1], false, false, false],
  ['bridge',        'free free free free',   [2, 2], [2, 1], false, false, true],
  ['camp',          'free free free free',   [5, 4], [2, 1], true,  true,  true],
  ['rampart',       'free free free free',   [5, 5], [2, 2], false, true,  true],
];

// prettier-ignore
describe.each(PASSABLE)('A13.2: %s', (terrain, entering, [into, from], [fireInto, fireFrom], obstructs, sword, flag) => {
  test(`entering: ${entering}`, () => {
    expect(['archers', 'camels', 'leader', 'war-machine'].map((piece) => entry(piece, terrain)).join(' ')).toBe(entering);
  });

  test(`heavy infantry roll ${into} dice into it and ${from} from it, attacking or battling back`, () => {
    const inward = melee('heavy-infantry', 'heavy-infantry', ground(terrain, 'F5')).attack('F6', 'F5', roll(into, 'H'));
    const outward = melee('heavy-infantry', 'heavy-infantry', ground(terrain, 'F6')).attack('F6', 'F5', roll(from, 'H'));
    inward.choose('battleBack', roll(from, 'H'));
    outward.choose('battleBack', roll(into, 'H'));
    expect([inward, outward].flatMap((battle) => [battle.blocks('F5'), battle.blocks('F6')])).toEqual([3, 3, 3, 3]);
  });

  test(`archers roll ${fireInto} into it and ${fireFrom} from it`, () => {
    expect(shot('archers', 'auxilia', ground(terrain, 'F5')).fire('F7', 'F5', roll(fireInto, 'L')).blocks('F5')).toBe(3);
    expect(shot('archers', 'auxilia', ground(terrain, 'F7')).fire('F7', 'F5', roll(fireFrom, 'L')).blocks('F5')).toBe(3);
  });

  test(`blocks sight: ${obstructs}`, () => {
    const battle = position({ south: { E5: 'archers' }, north: { G5: 'auxilia' }, ...ground(terrain, 'F5') });
    expect(battle.targets('E5')).toEqual(obstructs ? [] : ['G5']);
  });

  test(`foot cancel a sword: ${sword}; ignore a flag: ${flag}; mounted do neither`, () => {
    const struck = (type) => melee('heavy-infantry', type, ground(terrain, 'F5')).attack('F6', 'F5', roll(into, 'SF'));
    const [foot, mounted] = [struck('auxilia'), struck('camels')];
    expect([foot.blocks('F5'), mayIgnore(foot)]).toEqual([sword ? 4 : 3, flag]);
    expect([mounted.blocks('F5'), mayIgnore(mounted)]).toEqual([2, false]);
  });

  test('who may fight on the turn of entering', () => {
    const movers = UNITS.filter(({ type }) => type !== 'war-machine');
    const fights = ({ type }) =>
      position({ south: { F7: type }, north: { F5: 'auxilia' }, ...ground(terrain, 'F6') })
        .move('F7', 'F6', terrain === 'marsh' ? 'K' : '')
        .targets('F6').length > 0;
    const may = {
      forest: ({ type }) => ['light-infantry', 'archers', 'slingers', 'auxilia', 'warriors'].includes(type),
      'broken-ground': ({ arm }) => arm === 'foot',
    };
    expect(movers.filter(fights)).toEqual(movers.filter(may[terrain] ?? (() => true)));
  });
});

const IMPASSABLE: [string, boolean][] = [
  ['river', false],
  ['lake', false],
  ['sea', false],
  ['steep-hill', true],
];

test('every terrain has a row above, by which it is played', () => {
  const played = [...PASSABLE, ...IMPASSABLE].map(([terrain]) => terrain);
  expect(new Set(played)).toEqual(new Set(Object.keys(standardRules.terrain)));
});

test.each(IMPASSABLE)('A13.2: %s is impassable; blocks sight: %s', (terrain, obstructs) => {
  for (const piece of ['archers', 'camels', 'leader']) {
    const battle = position({ south: { F6: piece }, [terrain]: ['F5'] }).order('F6');
    expect(battle.reach('F6')).not.toContain('F5');
  }
  const battle = position({ south: { E5: 'archers' }, north: { G5: 'auxilia' }, [terrain]: ['F5'] });
  expect(battle.targets('E5')).toEqual(obstructs ? [] : ['G5']);
});

describe('counting dice', () => {
  test.each([
    ['foot from hill to hill', 'heavy-infantry', { hill: ['F6', 'F5'] }, 3],
    ['mounted from hill to hill', 'heavy-cavalry', { hill: ['F6', 'F5'] }, 2],
    ['mounted downhill', 'heavy-cavalry', { hill: ['F6'] }, 2],
    ['foot downhill into a forest', 'heavy-infantry', { hill: ['F6'], forest: ['F5'] }, 2],
    ['full-strength warriors under a cap', 'warriors', { ford: ['F5'] }, 2],
    ['full-strength warriors in a camp', 'warriors', { camp: ['F6'] }, 3],
    ['a camp’s loss before the cap', 'heavy-infantry', { camp: ['F6'], forest: ['F5'] }, 2],
    ['a camp’s loss below the cap', 'archers', { camp: ['F6'], forest: ['F5'] }, 1],
  ])('A13.1: %s', (_, attacker, terrain, dice) => {
    expect(melee(attacker, 'auxilia', terrain).attack('F6', 'F5', roll(dice, 'L')).blocks('F5')).toBe(3);
  });

  test('A13.1: a card’s die comes last, and can make a shot possible', () => {
    const battle = position({ south: { F8: 'archers' }, north: { F5: 'auxilia' }, camp: ['F7'] });
    expect(battle.play('surge', 'LSSSS').move('F8', 'F7').fire('F7', 'F5', 'L').blocks('F5')).toBe(3);
  });

  test('A13.1: elephants in a camp have no die for a lone leader', () => {
    expect(melee('elephants', 'leader', { camp: ['F6'] }).targets('F6')).toEqual([]);
  });

  test('A13.2: a unit that began in a forest leaves it freely, or fights from it', () => {
    expect(
      melee('camels', 'auxilia', { forest: ['F6'] })
        .order('F6')
        .reach('F6'),
    ).toContain('F9');
    expect(melee('camels', 'auxilia', { forest: ['F6'] }).targets('F6')).toEqual(['F5']);
  });

  test('A13.2: horse archers that enter a forest cannot fire', () => {
    expect(
      shot('horse-archers', 'auxilia', { forest: ['G7'] })
        .move('F7', 'G7')
        .targets('G7'),
    ).toEqual([]);
  });
});

describe('A13.3: marsh', () => {
  const wades = (piece, dice) => position({ south: { F6: piece }, marsh: ['F5'] }).move('F6', 'F5', dice);

  test.each(['L', 'M', 'H', 'S', 'F', 'K'])('on entering, %s', (face) => {
    expect(wades('medium-infantry', face).blocks('F5')).toBe(face === 'M' ? 3 : 4);
    expect(wades('leader', face).at('F5')).toBe(face === 'K' ? '' : 'leader');
  });

  test('a helmet does not harm an attached leader', () => {
    expect(wades('auxilia + leader', 'K').at('F5')).toBe('4 auxilia + leader');
  });

  test.each(['light-cavalry', 'leader'])('%s leave it by one hex only, under any card', (piece) => {
    const battle = position({ south: { A9: piece }, marsh: ['A9'] }).play(piece === 'leader' ? 'two-left' : 'gallop');
    expect(battle.order('A9').reach('A9')).toEqual(['A8', 'B9']);
  });

  test('a retreat rolls for each hex, before the losses for being blocked', () => {
    const battle = melee('auxilia', 'archers', { marsh: ['E4', 'E3'], lake: ['F4', 'F3', 'D2', 'E2'] });
    const { log } = battle.attack('F6', 'F5', 'FFK L M');
    expect(battle.at('E3')).toBe('1 archers');
    expect(log.filter((line) => line.includes(' lost ')).map((line) => line.split(' ')[0])).toEqual(['A13.3', 'A9.4']);
  });

  test('a unit that dies in it goes no further, and its leader evades from there', () => {
    const battle = melee('auxilia', '1 archers + leader', { marsh: ['E4'], lake: ['F4', 'F3'] });
    battle.attack('F6', 'F5', 'FKK').choose('ignore 0', 'L M');
    expect([battle.at('E4'), battle.asked]).toEqual(['leader', 'leaderEvades']);
  });

  test('an evade, a leader’s evade and an advance roll too', () => {
    const behind = { marsh: ['E4', 'F4'] };
    const unit = melee('auxilia', 'archers', behind).declare('F6', 'F5').choose('evade', 'KKK');
    expect(unit.choose('fallBack F3', 'L').blocks('F3')).toBe(3);
    const leader = melee('auxilia', 'leader', behind).attack('F6', 'F5', 'LLL');
    expect(leader.choose('fallBack F3', 'K').banners.south).toBe(1);
    const winner = melee('camels', '1 auxilia', { marsh: ['F5'] }).attack('F6', 'F5', 'LK');
    expect(winner.choose('advance F5', 'M').blocks('F5')).toBe(2);
  });

  test('a retreat goes round it where it can', () => {
    const battle = melee('auxilia', 'archers', { marsh: ['E4'] }).attack('F6', 'F5', 'FKK');
    expect(battle.choose('fallBack F3').blocks('F3')).toBe(4);
  });
});

describe('A13.4: ramparts', () => {
  const walled = (hex, ...sides) => ({ rampart: [hex], walls: { [hex]: sides } });

  test('protect only across a wall', () => {
    const struck = (...sides) => melee('auxilia', 'auxilia', walled('F5', ...sides)).attack('F6', 'F5', 'SSF');
    const [covered, flanked] = [struck('south-east', 'east'), struck('south-west', 'west')];
    expect([covered.blocks('F5'), mayIgnore(covered)]).toEqual([3, true]);
    expect([flanked.blocks('F5'), mayIgnore(flanked)]).toEqual([2, false]);
  });

  test.each([
    ['south-east', true],
    ['south-west', true],
    ['east', false],
  ])('fire entering at the southern corner meets a wall on the %s: %s', (side, meets) => {
    expect(mayIgnore(shot('archers', 'auxilia', walled('F5', side, 'north-east')).fire('F7', 'F5', 'FK'))).toBe(meets);
  });

  test('do not protect an attacker from a battle back, as a camp does', () => {
    const exposed = melee('auxilia', 'auxilia', walled('F6', ...ALL_SIDES)).attack('F6', 'F5', 'KKK');
    const encamped = melee('auxilia', 'auxilia', { camp: ['F6'] }).attack('F6', 'F5', 'KK');
    const answered = [exposed, encamped].map((battle) => battle.choose('battleBack', 'SFK'));
    expect(answered.map((battle) => [battle.blocks('F6'), mayIgnore(battle)])).toEqual([
      [3, false],
      [4, true],
    ]);
  });
});
