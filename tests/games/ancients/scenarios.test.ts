import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../../src/formats/scenario-file';
import ancients from '../../../src/games/ancients';
import { melee, position, scenario } from './position';
import { UNITS } from './units';

describe('the shipped battles', () => {
  const files = Object.values(ancients.scenarios);

  test('the skirmish comes first, and each has a subtitle, a briefing, colours and named leaders', () => {
    expect(Object.keys(ancients.scenarios)[0]).toBe('skirmish');
    for (const { subtitle, briefing, sides, pieces } of files) {
      const led = sides.map(({ id }) =>
        pieces.some(({ side, type, name }) => side === id && type === 'leader' && name),
      );
      expect([subtitle, briefing, ...sides.map(({ colour }) => colour), ...led].every(Boolean)).toBe(true);
    }
  });

  test('between them they use every unit and terrain, and an objective', () => {
    const types = new Set(files.flatMap(({ pieces }) => pieces.map(({ type }) => type)));
    const terrain = new Set(files.flatMap(({ map }) => Object.keys(map.terrain)));
    expect(types).toEqual(new Set([...UNITS.map(({ type }) => type), 'leader', 'baggage']));
    expect(new Set([...terrain, 'open'])).toEqual(new Set(Object.keys(ancients.rules.standard.terrain)));
    expect(files.some(({ objectives }) => objectives)).toBe(true);
  });

  test('Chaeronea has all three borrowed rules', () => {
    expect(ancients.scenarios.chaeronea.options).toEqual({ morale: true, splash: true, replaceLeaders: true });
  });
});

describe('a faulty scenario', () => {
  function problems(setup, change = () => {}) {
    const file = scenario(setup);
    change(file);
    try {
      checkScenario(ancients, file);
    } catch (error) {
      return error.problems.map(({ message }) => message);
    }
    return [];
  }

  test.each([
    ['A1.4: two units in a hex', { south: { F6: 'auxilia + archers' } }, /F6 already holds a unit/],
    ['A1.4: two leaders', { south: { F6: 'leader + leader' } }, /F6 already holds a leader/],
    ['A1.4: both sides', { south: { F6: 'leader' }, north: { F6: 'auxilia' } }, /both sides/],
    ['too many blocks', { south: { F6: '3 elephants' } }, /full strength of elephants is 2/],
    ['a strong leader', { south: { F6: '2 leader' } }, /full strength of leader is 1/],
    ['a unit in a lake', { south: { F6: 'auxilia' }, lake: ['F6'] }, /cannot stand in the lake/],
    ['a war machine in a marsh', { south: { F6: 'war-machine' }, marsh: ['F6'] }, /cannot stand in the marsh/],
    ['no units', { south: { F6: 'leader' }, alone: ['south'] }, /South has no units/],
    ['a rampart without walls', { rampart: ['F6'] }, /rampart at F6 has no walls/],
    ['walls without a rampart', { walls: { F6: ['east'] } }, /must be rampart/],
    ['an objective twice', { objectives: [{ hex: 'F6' }, { hex: 'F6' }] }, /already an objective/],
    ['an objective of no side', { objectives: [{ hex: 'F6', side: 'soth' }] }, /"soth".*"south"/],
    ['an objective in a lake', { objectives: [{ hex: 'F6' }], lake: ['F6'] }, /no unit can hold/i],
  ])('%s is reported, once', (_, setup, words) => {
    expect(problems(setup)).toEqual([expect.stringMatching(words)]);
  });

  test('so are two sides on one edge, and a deck too small for the hands', () => {
    expect(problems({}, (file) => (file.sides[1].edge = 'south'))).toEqual([expect.stringMatching(/north edge/)]);
    const cards = Object.fromEntries(Object.keys(ancients.rules.standard.cards).map((face) => [face, { copies: 0 }]));
    expect(problems({ rules: { cards } })).toEqual([expect.stringMatching(/need 10 cards, and the deck has 0/)]);
  });
});

describe('a designer’s tables', () => {
  test('change the dice, the faces and the leader’s risk', () => {
    const rules = {
      units: { 'heavy-infantry': { dice: 2 } },
      meleeTable: { light: ['hit', 'hit', 'miss', 'sword', 'flag', 'led'] },
      leaderRisk: { attached: { dice: 3, deadly: 1 } },
    };
    const battle = melee('heavy-infantry', 'auxilia + leader', { rules }).attack('F6', 'F5', 'MM LLK');
    expect(battle.at('F5')).toBe('2 auxilia');
  });

  test('add a unit type, which is named in the log', () => {
    const rules = { units: { 'war-dogs': { ...ancients.rules.standard.units.auxilia, move: 5 } } };
    const battle = position({ south: { A5: 'war-dogs' }, rules }).move('A5', 'F5');
    expect(battle.log.at(-1)).toBe('A5.1 War dogs moved from A5 to F5.');
  });

  test('change morale', () => {
    const setup = { north: { I5: 'auxilia' }, options: { morale: true }, rules: { morale: { light: 2, radius: 3 } } };
    expect(melee('auxilia', '1 auxilia', setup).attack('F6', 'F5', 'LKK 3').asked).toBe('retreat');
  });
});
