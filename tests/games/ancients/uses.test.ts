import { expect, test } from 'vitest';
import ancients from '../../../src/games/ancients';
import { standardRules } from '../../../src/games/ancients/rules/tables';
import { TRAITS } from '../../../src/games/ancients/rules/tables/units';
import { byOption, byTrait, eachUsed } from '../uses';
import { melee, position, roll, shot } from './position';
import { UNITS } from './units';

// Terrain has its own guard, in terrain.test.ts.

test('every type of unit has a row in the table that units.test.ts plays by', () => {
  expect(UNITS.map(({ type }) => type)).toEqual(Object.keys(standardRules.units));
});

const lane = { river: ['A8', 'B8', 'C8'] };
const diceOf = (battle) => (battle.targets('F6'), battle.offer('attack F6 F5').preview.dice.count);

// prettier-ignore
eachUsed('trait', TRAITS, {
  'light-foot': [(it) => position({ south: { A9: 'archers', B9: 'auxilia' }, ...lane, ...it }).play('light-orders').order('A9').reach('A9'), ['C9'], []],
  woodsmen: [(it) => position({ south: { F7: 'auxilia' }, north: { F5: 'auxilia' }, forest: ['F6'], ...it }).move('F7', 'F6').targets('F6'), ['F5'], []],
  fierce: [(it) => diceOf(melee('warriors', 'auxilia', it)), 4, 3],
  impetuous: [(it) => position({ south: { A9: 'warriors' }, north: { D9: 'auxilia' }, ...lane, ...it }).order('A9').reach('A9'), ['B9', 'C9'], ['B9']],
  armoured: [(it) => melee('auxilia', 'cataphracts', it).attack('F6', 'F5', 'SSK').blocks('F5'), 2, 1],
  machine: [(it) => position({ south: { A9: 'war-machine' }, 'broken-ground': ['B9'], ...lane, ...it }).order('A9').reach('A9'), [], ['B9']],
}, byTrait(standardRules.units));

const on = ({ options }) => Object.values(options)[0];

// prettier-ignore
eachUsed('option', Object.keys(ancients.options), {
  elephantRerollChain: [(it) => melee('elephants', 'auxilia', it).attack('F6', 'F5', on(it) ? 'SKK S L' : 'SKK S').blocks('F5'), 1, 2],
  loneLeaderIgnoresFlags: [(it) => shot('archers', 'leader', it).fire('F7', 'F5', 'FL').ways.includes('F4'), true, false],
  elephantNoHelmets: [(it) => melee('elephants + leader', 'auxilia', it).attack('F6', 'F5', 'KHH').blocks('F5'), 4, 3],
  lightChariotSwords: [(it) => melee('light-chariots', 'auxilia', it).attack('F6', 'F5', 'SKK').blocks('F5'), 3, 4],
  morale: [(it) => shot('archers', '1 auxilia', { north: { H5: 'auxilia' }, ...it }).fire('F7', 'F5', on(it) ? 'LL 10' : 'LL').asked, 'retreat', 'fight'],
  splash: [(it) => shot('war-machine', 'auxilia', { north: { G5: 'auxilia' }, ...it }).fire('F7', 'F5', 'LK').blocks('G5'), 3, 4],
  replaceLeaders: [(it) => shot('archers', 'leader', it).fire('F7', 'F5', 'KK').endTurn().endTurn().asked, 'replaceLeader', 'playCard'],
}, byOption);

/** Five linked units in each section, a leader with the first of each, and the enemy beside F7. */
// prettier-ignore
const ARMY = {
  A7: 'archers + leader', B7: 'auxilia', C7: 'medium-infantry', A8: 'heavy-infantry', B8: 'camels',
  F7: '3 medium-infantry + leader', G7: 'heavy-infantry', H7: 'slingers', F8: 'warriors', G8: 'heavy-cavalry',
  K7: 'light-cavalry + leader', L7: 'heavy-infantry', M7: 'medium-infantry', K8: 'auxilia', L8: 'elephants',
};

/** Plays a card, and orders units for as long as it allows: the one named first, then each in the order of its hex. */
function ordersOf(card, [first, expected, dice]) {
  const battle = position({ south: ARMY, north: { E6: 'auxilia' }, alone: ['south'], command: { south: 3 } });
  if (card === 'mirror') battle.endTurn().play('two-left').choose('finish').endTurn();
  battle.play(card, dice);
  if (first) battle.pick(first);
  for (let next; (next = battle.orderable.find((name) => !name.startsWith('leader')));) battle.pick(next);
  expect(battle.ordered.join(' ')).toBe(expected);
}

// prettier-ignore
eachUsed('card', Object.keys(standardRules.cards), {
  'two-left': ['', 'A7 A8'], 'three-left': ['', 'A7 A8 B7'], 'four-left': ['', 'A7 A8 B7 B8'],
  'two-centre': ['', 'F7 F8'], 'three-centre': ['', 'F7 F8 G7'], 'four-centre': ['', 'F7 F8 G7 G8'],
  'two-right': ['', 'K7 K8'], 'three-right': ['', 'K7 K8 L7'], 'four-right': ['', 'K7 K8 L7 L8'],
  'all-sections': ['', 'A7 F7 K7'],
  'both-wings': ['', 'A7 A8 K7 K8'],
  'light-orders': ['', 'A7 B7 H7'],
  'medium-orders': ['', 'B8 C7 F7'],
  'heavy-orders': ['', 'A8 G7 G8'],
  'mounted-orders': ['', 'B8 G8 K7'],
  'generals-lead': ['F7', 'F7 F8 G7 G8'],
  'lead-left': ['A7', 'A7 A8 B7 B8 C7'],
  'lead-centre': ['F7', 'F7 F8 G7 G8 H7'],
  'lead-right': ['K7', 'K7 K8 L7 L8 M7'],
  'press-the-melee': ['', 'F7'],
  mirror: ['', 'K7 K8'],
  volleys: ['', 'A7 B7 H7 K7 K8'],
  'quick-march': ['', 'A7 A8 B7 C7'],
  'pre-empt': ['', ''],
  surge: ['', 'A7 A8', 'LHS'],
  'line-advance': ['L7', 'K8 L7 M7'],
  skirmish: ['', 'A7 B7 H7'],
  gallop: ['', 'B8 G8 K7'],
  regroup: ['', 'F7', 'MSS'],
}, ordersOf);

test('A14.6: a war machine’s swords miss, and cataphracts and armoured camels cancel one', () => {
  expect(melee('war-machine', 'auxilia').attack('F6', 'F5', 'SS').blocks('F5')).toBe(4);
  for (const type of ['cataphracts', 'armoured-camels']) {
    expect(melee('heavy-infantry', type).attack('F6', 'F5', roll(5, 'SS')).blocks('F5')).toBe(2);
  }
});
