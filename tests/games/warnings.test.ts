import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../src/formats/scenario-file';
import ancients from '../../src/games/ancients';
import napoleonic from '../../src/games/napoleonic';
import starfall from '../../src/games/starfall';
import { scenario as ancientsFile } from './ancients/position';
import { scenario as napoleonicFile } from './napoleonic/battle';
import { scenario as starfallFile } from './starfall/game';

const row = (number) => 'ABCDEFGHIJKLM'.split('').map((column) => column + number);
const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe('Ancients', () => {
  const armies = { south: { F7: 'heavy-infantry' }, north: { F3: 'heavy-infantry' } };
  const moat = ['A2', 'B1'];
  const { cards } = ancients.rules.standard;
  const onlyMirrors = Object.fromEntries(
    Object.keys(cards).map((face) => [face, { copies: face === 'mirror' ? 20 : 0 }]),
  );
  test.each([
    ['an open field', {}, []],
    [
      'a river with no ford',
      { river: row(5) },
      [/^sides.0.: South cannot win: its units can never reach/, /North cannot/],
    ],
    ['a river with a ford', { river: row(5).slice(1), ford: ['A5'] }, []],
    ['a river that one side can shoot across', { river: row(5), south: { F7: 'archers' } }, [/North cannot win/]],
    [
      'a marsh between war machines',
      {
        marsh: [2, 3, 4, 5, 6, 7, 8].flatMap((number) => row(number).slice(0, 13 - ((number + 1) % 2))),
        south: { F9: 'war-machine' },
        north: { F1: 'war-machine' },
        alone: ['south', 'north'],
      },
      [/South cannot win/, /North cannot win/],
    ],
    [
      'an island that holds a banner too many',
      { lake: moat, north: { A1: 'heavy-infantry' }, banners: { south: 2 } },
      [/South cannot win: .* 1 of the 2 banners/],
    ],
    ['an island that does not matter', { lake: moat, north: { A1: 'heavy-infantry' }, banners: { south: 1 } }, []],
    [
      'an objective enough to win',
      { river: row(5), objectives: [{ hex: 'A9' }], banners: { south: 1 } },
      [/North cannot/],
    ],
    ['an objective on an island', { lake: moat, objectives: [{ hex: 'A1' }] }, [/^objectives.0..hex: .* at A1/]],
    ['a deck that orders nothing', { rules: { cards: onlyMirrors } }, [/No card in the deck gives orders/]],
  ])('A3.4: %s', (_, layout, expected) => {
    expect(checkScenario(ancients, ancientsFile({ ...armies, ...layout })).warnings).toEqual(matching(expected));
  });
});

describe('Napoleonic', () => {
  const led = (unit) => ({ bare: true, blue: { F8: `${unit} + general` }, red: { F2: `${unit} + general` } });
  test.each([
    ['an open field', {}, []],
    [
      'no generals',
      { blue: { F8: 'regulars' }, red: { F2: 'regulars' } },
      [/Blue has no general/, /Red has no general/],
    ],
    ['no units', { red: { F2: 'general' } }, [/^sides.1.: Red has only generals/]],
    ['an objective in a lake', { terrain: { lake: ['B4'] }, objectives: [{ hex: 'B4' }] }, [/objective at B4 .lake./]],
    ['an objective in a wood', { terrain: { wood: ['B4'] }, objectives: [{ hex: 'B4' }] }, []],
    [
      'the same, for cavalry',
      { ...led('light-horse'), terrain: { wood: ['B4'] }, objectives: [{ hex: 'B4' }] },
      [/at B4/],
    ],
    ['a lake from edge to edge', { terrain: { lake: row(5) } }, [/never reach each other/]],
    ['the same, for guns', { ...led('foot-guns'), terrain: { lake: row(5) } }, []],
    ['nothing to score', { rules: { points: { unit: 0 } } }, [/Nothing scores/]],
  ])('N4.2, N13.3, N13.5: %s', (_, layout, expected) => {
    const file = napoleonicFile({ ...led('regulars'), ...layout });
    expect(checkScenario(napoleonic, file).warnings).toEqual(matching(expected));
  });
});

describe('Starfall', () => {
  const rift = { home: ['A4', 'G4'], rift: [1, 2, 3, 4, 5, 6, 7].map((number) => `D${number}`) };
  const noBuilding = { tokens: { build: 0 } };
  const { cards, factions } = starfall.rules.standard;
  const noCombat = Object.entries<any>(cards).filter(
    ([, card]) => card.faction === 'rust-tide' && card.type === 'combat',
  );
  test.each([
    ['the standard map', {}, []],
    ['a side that can never have units', { east: {}, rules: noBuilding }, [/^sides.1.: .* has no units/]],
    ['no way to move', { rules: { tokens: { mobilize: 0 } } }, [/no Mobilize token/]],
    ['points enough at the start', { sides: [{ points: 15 }, {}] }, [/starts with the 15 points/]],
    [
      'no combat cards',
      { rules: { cards: Object.fromEntries(noCombat.map(([face]) => [face, { copies: 0 }])) } },
      [/0.0/],
    ],
    [
      'factions of one colour',
      { rules: { factions: { 'rust-tide': { colour: factions['harbor-league'].colour } } } },
      [/colour/],
    ],
    ['a Rift between ground units', { terrain: rift, rules: noBuilding }, [/never reach each other/]],
    ['the same, where air units can be built', { terrain: rift }, []],
    ['a beacon in the void', { rules: { ...noBuilding, terrain: { 'core-beacon': { airOnly: true } } } }, [/reach D4/]],
  ])('S3.1, S8.5: %s', (_, { terrain, ...layout }: any, expected) => {
    const file = starfallFile({ west: { B4: 'picket' }, east: { F4: 'mite' }, ...layout });
    const map = { ...file.map, ...(terrain && { terrain }) };
    expect(checkScenario(starfall, { ...file, map }).warnings).toEqual(matching(expected));
  });
});
