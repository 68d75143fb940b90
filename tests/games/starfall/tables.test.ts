import { describe, expect, test } from 'vitest';
import starfall from '../../../src/games/starfall';
import { abilitiesText } from '../../../src/games/starfall/rules/facts';
import { standardRules } from '../../../src/games/starfall/rules/tables';
import { FULL_GAME, Game, position } from './game';

const { units, cards } = standardRules;
const { say } = new Game(FULL_GAME);
const DECKS = { 'harbor-league': 'League', 'rust-tide': 'Tide', 'pale-synod': 'Synod' };
const named = (group, id) => say({ key: `${group}.${id}` });
const listed = (items) => items.join(', ') || '–';

/** The rows of the table that follows a rule in the rule book. */
function tableAfter(rule) {
  const [, table] = starfall.ruleBook.slice(starfall.ruleBook.indexOf(`**${rule}**`)).split('\n\n');
  return table
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

function cardRows(wanted, middle) {
  return Object.entries(cards)
    .filter(([, card]) => wanted(card))
    .map(([face, card]) => [
      DECKS[card.faction],
      named('card', face),
      String(card.copies),
      ...middle(card, listed((card.icons ?? []).map((type) => named('piece', type)))),
      listed(abilitiesText(card).map(say)),
    ]);
}

describe('the tables are the rule book’s', () => {
  test('S9.3: units', () => {
    const rows = Object.entries(units).map(([type, { faction, cost, pool, kind, hits, move, support, keywords }]) =>
      [DECKS[faction], named('piece', type), cost, pool, kind, hits, move, support, listed(keywords)].map(String),
    );
    expect(rows).toEqual(tableAfter('S9.3'));
  });

  test('S9.4: combat cards', () => {
    const values = ({ major, minor }, icons) => [icons, ...[major, minor].map((it) => `${it.attack}/${it.health}`)];
    expect(cardRows(({ type }) => type === 'combat', values)).toEqual(tableAfter('S9.4'));
  });

  test('S9.5: other cards', () => {
    const kind = ({ type, specialty }, icons) => [type, specialty ? `${icons} ◆` : icons];
    expect(cardRows(({ type }) => type !== 'combat', kind)).toEqual(tableAfter('S9.5'));
  });

  test.each(Object.keys(DECKS))('S9.4: %s has 14 combat, 4 reinforcement and 2 start cards', (faction) => {
    const deck = position({
      sides: [{ faction }, { faction: faction === 'rust-tide' ? 'pale-synod' : 'rust-tide' }],
    }).cards('deck', 0);
    const count = (type) => deck.filter((face) => cards[face].type === type).length;
    expect(['combat', 'reinforcement', 'start'].map(count)).toEqual([14, 4, 2]);
  });
});

test.each([
  [{ west: { C4: 'picket picket picket picket' } }, 'the limit of C4 is 3 units (S1.1)'],
  [{ west: { D3: 'picket' } }, 'picket is a ground unit, and cannot stand in D3'],
  [{ west: { C4: 'picket' }, east: { C4: 'mite' } }, 'C4 holds units of both sides'],
  [{ west: { C4: 'mortar mortar mortar' } }, 'the pool of mortar is 2'],
  [{ west: { C4: 'picket mite' } }, 'mite belongs to rust-tide'],
  [{ west: { C4: 'mite' }, east: { E4: 'mite' } }, 'the two sides need different factions'],
  [{ sides: [{ faction: 'pirates' }, {}] }, 'unknown faction "pirates"'],
  [{ sides: [{ home: 'C4' }, {}] }, 'its terrain must be home'],
  [{ sides: [{ home: 'G4' }, {}] }, 'G4 is already the other side’s Home'],
  [{ sides: [{ hand: 'pile-on' }, {}] }, 'unknown harbor-league card "pile-on"'],
  [{ sides: [{ hand: 'barricades barricades' }, {}] }, 'the deck has only 1 of barricades'],
  [{ orders: ['west build A4', 'west build A4', 'west build A4'] }, 'a side owns 2 build tokens'],
  [{ rules: { cards: { stoop: { icons: ['hawk'] } } } }, 'unknown unit type "hawk"'],
])('a faulty scenario is refused with its cause: %#', (layout, cause) => {
  expect(() => position(layout)).toThrow(new RegExp(cause.replaceAll(/[()]/g, '\\$&'), 'i'));
});
