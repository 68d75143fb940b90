import { describe, expect, test } from 'vitest';
import { cellText } from '../../../src/formats/differences';
import { readCell } from '../../../src/app/workshop/draft/cells';
import { differences } from '../../../src/formats/differences';
import { underStandardRules, withRules } from '../../../src/app/workshop/draft/overrides';
import { withCopy, withName } from '../../../src/app/workshop/draft/own-types';
import { pasted } from '../../../src/app/workshop/draft/paste';
import { startsWith } from '../../../src/formats/paths';
import { shapeOf } from '../../../src/app/workshop/draft/shapes';
import { sheetsOf } from '../../../src/app/workshop/draft/sheets';
import { blankScenario } from '../../../src/app/workshop/draft/starts';
import { flawsIn, modelOf, viewOf } from '../../../src/app/workshop/draft/view';
import { tableOf } from '../../../src/app/table/table';
import { checkScenario } from '../../../src/formats/scenario-file';
import { tablesFor } from '../../../src/engine/scenario/setting';
import { valueAt } from '../../../src/formats/places';
import { columnLabel } from '../../../src/hex/labels';
import { ancients, GAMES, made, shipped } from './drafts';
import { outlookFor } from '../outlook';

const { draft } = await shipped('skirmish');
const set = (from, path, value) =>
  withRules(ancients, from, [{ path: path.split('.').map((it) => (/^\d/.test(it) ? +it : it)), value }]);
const sheets = (ruleset) => sheetsOf(shapeOf(ruleset.rules.schema), ruleset.rules.standard);

function leaves(value, path: any[] = []) {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [path];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

describe.each(GAMES)('$id', (ruleset) => {
  const { standard } = ruleset.rules;
  const cells = sheets(ruleset).flatMap(({ rows }) =>
    rows.flatMap((row) => row.cells.filter((cell) => cell !== undefined)),
  );

  test('every value of the tables has a cell', () => {
    const paths = new Set(cells.map(({ path }) => path.join()));
    const covered = (path) =>
      path.some((_, end) => paths.has(path.slice(0, end + 1).join())) ||
      cells.some((cell) => startsWith(cell.path, path));
    expect(leaves(standard).filter((path) => !covered(path))).toEqual([]);
    expect(paths.size).toBe(cells.length);
  });

  test('typing what each cell shows changes nothing', () => {
    const model = modelOf(ruleset);
    const tables = tablesFor(ruleset, model);
    const changes = cells.map(({ path, shape }) => ({ path, value: readCell(cellText(valueAt(tables, path)), shape) }));
    expect(made(withRules(ruleset, model, changes))).toEqual(model);
  });

  test('a copy of a unit type can be placed, and looks like its original', () => {
    const model = modelOf(ruleset);
    const { type } = model.pieces[0]!;
    const table = sheets(ruleset).find(({ rows }) => rows.some(({ key }) => key === type))!;
    if (!table.open) return expect(ruleset.id).toBe('brawl');
    const copied = made(withCopy(ruleset, model, table.path, type, 'my-own'));
    const placed = { ...copied, pieces: copied.pieces.with(0, { ...model.pieces[0]!, type: 'my-own' }) };
    expect(flawsIn(ruleset, placed)).toEqual([]);
    const { pieces } = viewOf(ruleset, placed).look;
    expect(pieces['my-own']).toEqual(pieces[type]);
  });

  test.skipIf(ruleset.id === 'brawl')(
    'a new type keeps its name as typed, can be renamed, and takes its name away with it',
    () => {
      const model = modelOf(ruleset);
      const [first] = model.pieces;
      const { path } = sheets(ruleset).find(({ rows }) => rows.some(({ key }) => key === first!.type))!;
      const [name, type] = ["King's German Legion", 'kings-german-legion'];
      const copied = made(withCopy(ruleset, model, path, first!.type, name));
      const namesIn = (from) => {
        const { setting } = checkScenario(ruleset, {
          ...from,
          pieces: from.pieces.with(0, { ...first, type, name: undefined }),
        });
        const { say } = tableOf(setting, {}, () => ruleset.setup(setting).board.pieces);
        return [say({ piece: 0 }), say({ key: `piece.${type}` })];
      };
      expect(namesIn(copied)).toEqual([name, name]);
      expect(namesIn(made(withName(ruleset, copied, path, type, 'KGL {{x}} $t(a)')))[0]).toBe('KGL {{x}} $t(a)');
      expect(withCopy(ruleset, copied, path, first!.type, name)).toHaveProperty('refused');
      expect(made(withRules(ruleset, copied, [{ path: [...path, type], value: undefined }]))).toEqual(model);
    },
  );
});

test('a change is saved as the least override, and typing the standard value takes it out', () => {
  const four = made(set(draft, 'units.heavy-infantry.dice', 4));
  expect(four).toEqual({ ...draft, rules: { units: { 'heavy-infantry': { dice: 4 } } } });
  expect(made(set(four, 'units.heavy-infantry.dice', 5))).toEqual(draft);
});

test('an override that the file had is kept, even if it only repeats the standard', () => {
  expect(made(set({ ...draft, rules: { support: 2 } }, 'leaderMove', 4)).rules).toEqual({ support: 2, leaderMove: 4 });
});

test('one face of a dice table is one difference', () => {
  const tables = tablesFor(ancients, made(set(draft, 'meleeTable.heavy.0', 'hit')));
  expect(differences(ancients.rules.standard, tables)).toEqual([
    { path: ['meleeTable', 'heavy', 0], standard: 'miss', value: 'hit' },
  ]);
});

test.each([
  ['units.archers.dice', 101, /the limit is 100/],
  ['units.archers.dice', 2.5, /whole number/],
  ['units.archers.blocks', 0, /the least is 1/],
  ['units.archers.move', 'far', /Expected a number/],
  ['units.archers.move', undefined, /missing/],
  ['units.archers.traits', ['feirce'], /Did you mean "fierce"/],
  ['meleeTable.light.2', undefined, /missing/],
])('%s cannot be %s', (path, value, why) => {
  expect(set(draft, path, value)).toMatchObject({ refused: { message: expect.stringMatching(why) } });
});

test('a deck too small for the hands is refused', () => {
  const none = Object.keys(valueAt(ancients.rules.standard, ['cards'])!).map((card) => ({
    path: ['cards', card, 'copies'],
    value: 0,
  }));
  expect(withRules(ancients, draft, none)).toMatchObject({
    refused: { message: expect.stringMatching(/hands need 8 cards/) },
  });
});

test('a group of values comes with its first, and goes with a blank', () => {
  const capped = made(set(draft, 'terrain.forest.hillCaps.uphill', 2));
  expect(capped.rules).toEqual({ terrain: { forest: { hillCaps: { uphill: 2, foot: 1, mounted: 1 } } } });
  expect(made(set(capped, 'terrain.forest.hillCaps.foot', undefined))).toEqual(draft);
});

test('a copy needs a name of its own, and stays when the rest goes back to standard', () => {
  for (const id of ['archers', 'Heavy Infantry', 'leader'])
    expect(withCopy(ancients, draft, ['units'], 'auxilia', id)).toHaveProperty('refused');
  const both = made(set(made(withCopy(ancients, draft, ['units'], 'auxilia', 'peltasts')), 'units.archers.dice', 3));
  expect(Object.keys(valueAt(underStandardRules(ancients, both), ['rules', 'units'])!)).toEqual(['peltasts']);
});

test('the odds follow the draft’s dice', () => {
  const fighters = ['heavy-infantry', 'medium-infantry'].map((type) => ({
    type,
    strength: 4,
    terrain: 'open',
    leader: '',
  }));
  const hurt = (terms) => (outlookFor(ancients, terms, { fighters, distance: 1, evade: false }) as any).chances[1].hurt;
  // A7.2: its own class and swords hit, so each die misses four times in six.
  expect(hurt(draft)).toBeCloseTo(1 - (4 / 6) ** 5);
  expect(hurt(made(set(draft, 'units.heavy-infantry.dice', 4)))).toBeCloseTo(1 - (4 / 6) ** 4);
});

test.each(GAMES)('every sheet of $id takes its own values back, though they read like its headings', (ruleset) => {
  for (const sheet of sheets(ruleset)) {
    const names = {
      rows: sheet.rows.map(({ key }) => [key]),
      columns: sheet.columns.map((path, index) => [path.join('.'), columnLabel(index)]),
    };
    const lines = sheet.rows.map(({ cells }) =>
      cells.map((cell) => (cell ? cellText(valueAt(ruleset.rules.standard, cell.path)) : '')).join('\t'),
    );
    const blank = blankScenario(ruleset);
    for (const row of lines.keys()) {
      const { changes, leftOut } = pasted(sheet, names, lines.slice(row, row + 2).join('\n'), {
        row,
        column: 0,
      }) as any;
      expect(leftOut, `${sheet.path.join()} ${row}`).toEqual([]);
      if (row === 0) expect(made(withRules(ruleset, blank, changes)).rules).toEqual(blank.rules);
      if (lines[row]!.trim())
        expect(changes[0].path).toEqual(sheet.rows[row]!.cells.find((it) => it && !it.fixed)!.path);
    }
  }
});

describe('a paste', () => {
  const units = sheets(ancients)[0]!;
  const names = { rows: units.rows.map(({ key }) => [key]), columns: units.columns.map((path) => [path.join('.')]) };
  const paste = (text, row = 0, column = 2) => pasted(units, names, text, { row, column });
  const rules = (text, ...at: number[]) => made(withRules(ancients, draft, (paste(text, ...at) as any).changes)).rules;

  test('lands with its corner on the cell', () => {
    expect(rules('3\t1\r\n4\t"3"\r\n')).toEqual({
      units: { 'light-infantry': { blocks: 3, move: 1 }, archers: { move: 3 } },
    });
  });

  test('goes by its own headings, in any order and spelling', () => {
    expect(rules('Unit\tSwords hit\tDICE\nHeavy Infantry\tFALSE\t4\nArchers\tyes\t2')).toEqual({
      units: { 'heavy-infantry': { swordsHit: false, dice: 4 }, archers: { swordsHit: true } },
    });
  });

  test('takes numbers for headings only above named rows', () => {
    const melee = sheets(ancients).find(({ path }) => path[0] === 'meleeTable')!;
    const faces = {
      rows: melee.rows.map(({ key }) => [key]),
      columns: melee.columns.map((_, face) => [`${face + 1}`]),
    };
    expect(pasted(melee, faces, '\t2\nheavy\tHit', { row: 0, column: 0 })).toMatchObject({
      changes: [{ path: ['meleeTable', 'heavy', 1], value: 'hit' }],
    });
    expect(pasted(melee, faces, '1\t2\n3\t4', { row: 0, column: 0 })).toHaveProperty('changes.length', 4);
  });

  test.each([
    [
      'a title, and notes beside it',
      'House rules\t\t\n\t\t\nUnit\tDice\tNotes\nArchers\t3\ttry it',
      ['House rules', 'Notes'],
    ],
    ['empty rows and columns', 'Unit\t\tDice\t\n\t\t\t\n  \nArchers\t\t3\t\n', []],
    ['the names last', 'Dice\tUnit\n3\tArchers', []],
    ['commas', 'Unit,Dice,Traits\nArchers,3,"light-foot, woodsmen"', []],
    ['semicolons', 'Unit;Dice;Traits\r\nArchers;3,00;light-foot, woodsmen', []],
    ['one headed column', 'Dice\n2\n3E+00', []],
  ])('reads a block with %s', (_, text, leftOut) => {
    expect(rules(text)).toEqual({ units: { archers: { dice: 3 } } });
    expect(paste(text)).toMatchObject({ leftOut });
  });

  test('keeps a list in one cell', () => {
    const traits = units.columns.findIndex(([key]) => key === 'traits');
    expect(rules('armoured, fierce\n', 0, traits)).toEqual({
      units: { 'light-infantry': { traits: ['armoured', 'fierce'] } },
    });
  });

  test.each([
    ['\tDice\nArchers\t3\nArchers\t4', '“Archers” is there twice.'],
    ['\tDice\tdice\nArchers\t3\t4', '“dice” is there twice.'],
    ['\tDice\nArchers\t3\n\t4', 'The row with “4” has no name.'],
    ['\tDice\nArchers\t3\t4', 'The column with “4” has no heading.'],
  ])('does not guess at %j', (text, message) => {
    expect(paste(text)).toMatchObject({ message });
  });

  test('is refused whole if it does not fit', () => {
    expect(paste('1\n2', units.rows.length - 1)).toMatchObject({
      message: 'The 2 rows pasted run past the end of the table.',
    });
    expect(paste('1\t2', 0, units.columns.length - 1)).toMatchObject({
      message: expect.stringMatching(/past the side/),
    });
    expect(paste('\tdice\nhoplites\t4')).toMatchObject({ message: 'This table has no row called “hoplites”.' });
    expect(withRules(ancients, draft, (paste('3\t1\n4\tx') as any).changes)).toMatchObject({
      refused: { path: ['units', 'archers', 'move'] },
    });
  });

  test('reads a decimal comma and a true minus sign, but not a thousands comma', () => {
    expect(['0,5', '−2', '1,000'].map((text) => readCell(text, { type: 'number' }))).toEqual([0.5, -2, '1,000']);
  });
});

test('Starfall numbers a stack by its type’s own name', async () => {
  const { ruleset, draft: from } = await shipped('ambush-at-the-core');
  const copied = made(withCopy(ruleset, from, ['units'], 'picket', 'Mk. II'));
  const { side, hex } = from.pieces[0]!;
  const pieces = [1, 2].map(() => ({ side, hex, type: 'mk-ii' }));
  expect(viewOf(ruleset, { ...copied, pieces }).board.pieces[1]!.name).toBe('Mk. II 2');
});

describe('pasting into the Napoleonic tables', async () => {
  const { ruleset, draft: from } = await shipped('crossroads');
  function paste(table, text, column = 0) {
    const sheet = sheets(ruleset).find(({ path }) => path[0] === table)!;
    const names = {
      rows: sheet.rows.map(({ key }) => [key]),
      columns: sheet.columns.map((_, at) => [columnLabel(at)]),
    };
    const block = pasted(sheet, names, text, { row: 0, column });
    return 'changes' in block
      ? (tablesFor(ruleset, made(withRules(ruleset, from, block.changes))) as any)[table]
      : block;
  }

  test.each(['1,5', '1,5\n', '2, 1,5', '1,5 0,5'])('%j names its doubt', (text) => {
    expect(paste('fireFactors', text).message).toMatch(/^“1,5” could be one number or two/);
  });

  test.each([
    ['1,5; 0,5', [1.5, 0.5]],
    ['1, 5', [1, 5]],
    ['2,1,0.5', [2, 1, 0.5]],
    ['1.5', [1.5]],
  ])('%j is clear', (text, factors) => {
    expect(paste('fireFactors', text).line).toEqual(factors);
  });

  const rows = [1, 2, 3, 4, 5, 6].map((roll) => [0, 1, 2, 3, 4, 5, 6].map((column) => `${roll + column}`));
  const body = rows.map((row, index) => [index + 1, ...row].join('\t')).join('\n');
  const usual = [1, 4, 7, 10, 14, 19, 25];
  test.each([
    ['no headings', '', usual],
    ['a title', 'Fire\n', usual],
    ['letters', 'Die\tA\tB\tC\tD\tE\tF\tG\n', usual],
    ['the rule book’s headings', 'Die\tA 1–3\tB 4–6\tC 7–9\tD 10–13\tE 14–18\tF 19–24\tG 25+\n', usual],
    ['other thresholds', 'Fire\n\t1\t3\t5\t7\t9\t11\t13\n', [1, 3, 5, 7, 9, 11, 13]],
  ])('N5.7: rows labelled 1 to 6 are read, with %s', (_, head, columns) => {
    expect(paste('fireTable', head + body, 2)).toEqual({ columns, rows });
    expect(paste('fireTable', (head + body).replaceAll('\t', ';'))).toEqual({ columns, rows });
  });
});
