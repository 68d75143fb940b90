import { expect, test } from 'vitest';
import ancients from '../../../src/games/ancients';

// The rule book's tables are written by hand, so they are held to the tables that the game plays by.

const { ruleBook, messages } = ancients;
const { units, cards } = ancients.rules.standard;
const rows = ruleBook.split('\n').map((line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim()),
);

test.each(Object.entries(units))('A2.1: the row for %s is true', (type, unit) => {
  const [, ...cells] = rows.find(([name]) => name === messages[`piece.${type}`]);
  const dice = unit.arm === 'elephant' ? ['A10.1', 'A10.1'] : [unit.dice, unit.battleBack];
  const figures = [unit.class, unit.blocks, unit.move, unit.moveAndFight, unit.range || '–', ...dice];
  const traits = [unit.swordsHit ? 'yes' : 'no', messages[`evades.${unit.evades}`], unit.retreat, unit.momentum];
  expect(cells.map((cell) => cell.replace(/ \(A.*\)/, ''))).toEqual([...figures, ...traits].map(String));
});

test.each(Object.entries(cards))('the row for %s names it and counts its copies', (face, card) => {
  const [, names, copies] = rows.find(([rule]) => rule === card.rule);
  const counts = copies.match(/\d/g).map(Number);
  const place = names.replace("'", '’').split(', ').indexOf(messages[`card.${face}`]);
  expect(place).toBeGreaterThanOrEqual(0);
  expect(counts[place] ?? counts[0]).toBe(card.copies);
});

test('every option is explained under its rule, and has a name', () => {
  for (const [option, rule] of Object.entries(ancients.options)) {
    expect(ruleBook.split('\n').find((line) => line.includes(`\`${option}\``))).toContain(rule);
    expect(messages).toHaveProperty([`option.${option}`]);
  }
});

test('every rule that the book cites is in it', () => {
  const defined = [...ruleBook.matchAll(/^(?:- \*\*|\| )(A\d+\.\d+)/gm)].map(([, rule]) => rule);
  expect(ruleBook.match(/A\d+\.\d+/g).filter((rule) => !defined.includes(rule))).toEqual([]);
});
