import { describe, expect, test } from 'vitest';
import { underStandardRules } from '../../../src/app/workshop/draft/overrides';
import { withSpreadsheet } from '../../../src/app/workshop/draft/spreadsheet';
import { checkScenario } from '../../../src/formats/scenario-file';
import { counters, fileOf } from './battle';

const draft: any = { ...fileOf([]), map: { columns: 12, rows: 10, flat: true, numbered: true }, pieces: [] };
const pasted = (kind, text, into = draft): any => withSpreadsheet(counters, into, kind, text);
const lines = (...rows: string[]) => rows.join('\n');

/** One sheet as it is copied, saved or typed. The rows are given with semicolons. */
function forms(...rows: string[]) {
  const parted = (mark: string) => rows.map((row) => row.replaceAll(';', mark));
  const quoted = rows.map((row) => `"${row.replaceAll(';', '","')}"`);
  return Object.entries({
    tabs: lines(...parted('\t')),
    'tabs and CRLF': `${parted('\t').join('\r\n')}\r\n`,
    semicolons: lines(...rows),
    'quoted commas': lines(...quoted),
    'spaces round the cells': lines(...parted(' ; ')),
    'a title and a blank row': lines('My own chart;;;', ';;;', ...rows),
    'an empty first column': lines(...parted('\t').map((row) => `\t${row}`)),
    'a note below': lines(...rows, '', 'Second draft'),
  });
}

describe('a results table', () => {
  const body = ['1;AE;Ar;-;Dr', '2;AR;–;DR;EX', '3;AR;DR;DR;EX', '4;-;DR;EX;DE', '5;-;DR;DE;DE', '6;DR;EX;DE;DE'];
  const combat = {
    columns: ['1:2', '1:1', '1.5:1', '3:1'],
    table: body.map((row) => row.toUpperCase().replace('–', '-').split(';').slice(1)),
    dice: 1,
    sides: 6,
  };

  test.each(forms('Die;1-2;1-1;1.5:1;3-1', ...body))('is read from %s', (_, text) => {
    expect(pasted('table', text).scenario.rules.combat).toEqual(combat);
  });

  test.each([
    '1:2;1:1;1,5:1;3:1+',
    '1–2;1–1;1.5–1;3–1',
    '1 to 2;1 to 1;1.5 to 1;3 to 1 or more',
    '01:02;01:01:00;1.5:1;3:01',
  ])('may be headed %s', (heads) =>
    expect(pasted('table', lines(`Roll;${heads}`, ...body)).scenario.rules.combat).toEqual(combat),
  );

  test('the usual codes get their usual meanings, and any other is named', () => {
    const { scenario, notes } = pasted('table', lines('Die;-1;0;+2', '1-2;AE;A1;DR2', '3-5;EX;1/2;D1R', '6;NE;Q;DD'));
    expect(scenario.rules.combat.table.map(([code]) => code)).toEqual(['AE', 'AE', 'EX', 'EX', 'EX', '-']);
    expect(scenario.rules.results).toEqual({
      AE: { attacker: { lose: 'all' } },
      A1: { attacker: { lose: 1 } },
      DR2: { defender: { retreat: 2 } },
      EX: { defender: { lose: 'all' }, attacker: { lose: 'match' } },
      '1/2': { attacker: { lose: 1 }, defender: { lose: 2 } },
      D1R: { defender: { lose: 1, retreat: 1 } },
      '-': {},
      Q: {},
      DD: { defender: { disrupted: true } },
    });
    expect(notes).toContainEqual(expect.stringMatching(/no effect until.*“Q”/));
  });

  test('it may be in Markdown, with a range of differences to a column', () => {
    const { scenario, notes } = pasted(
      'table',
      lines('| Die | -2,1 | 0 | +2,3 |', '|---|:---:|---|---|', '| 1 | 1/0 | C | DR |'),
    );
    expect(scenario.rules.combat.columns).toEqual(['-2', '0', '+2']);
    expect(notes).toEqual(expect.arrayContaining(['1/0: the attacker loses 1.', expect.stringMatching(/until.*“C”/)]));
  });

  test('rolls of 2 to 12 are two dice', () => {
    const rows = Array.from({ length: 11 }, (_, row) => `${row + 2};-;DR`);
    expect(pasted('table', lines('2d6;1:1;2:1', ...rows)).scenario.rules.combat).toMatchObject({ dice: 2, sides: 6 });
  });

  test.each([
    [lines('Die;02-Jan;01-Jan;01-Feb', '1;-;-;-'), /“02-Jan” is a date/],
    [lines(...body), /No row has the odds/],
    [lines('Die;1:1;3:1;2:1', '1;-;-;-'), /"2:1" must be better/],
    [lines('Die;1:1;2:1;3:1', '1;-;-;-', '3;-;-;-'), /after 1 comes 3/],
    [lines('Die;1:1;2:1;3:1', '1;-;-;-', '2;-;-'), /row for 2 has too few/],
    ['x'.repeat(500_001), /500,000/],
  ])('fault %# is named', (text, message) => expect(pasted('table', text).refused).toMatch(message));
});

describe('a terrain chart', () => {
  const chart = [
    'Terrain;Foot;Motorised;Combat effect',
    'Clear;1;1;None',
    'Heavy Forest;2;P;2L',
    'Town;1;1;Defender doubled',
    'River;+1;+2;-1 DRM',
    'Road;1/2;½;-',
  ];

  test.each(forms(...chart))('is read from %s', (_, text) => {
    const { rules, typeNames } = pasted('terrain', text).scenario;
    expect(rules).toMatchObject({
      terrain: {
        'heavy-forest': { cost: { foot: 2, motor: null }, shift: -2, drawn: 'woods' },
        town: { multiplier: 2, shift: 0 },
      },
      // The standard river doubles the defence, and this one does not.
      hexsides: { river: { cost: { foot: 1, motor: 2 }, modifier: -1, multiplier: 1 } },
      road: 0.5,
    });
    expect(typeNames).toEqual({ 'heavy-forest': 'Heavy Forest' });
  });

  test('a class that it leaves out pays as foot does, whatever the order of the columns', () => {
    const { terrain } = pasted('terrain', lines('Terrain;Motor;Foot', 'Woods;3;2')).scenario.rules;
    expect(terrain.woods.cost).toEqual({ foot: 2, horse: 2, motor: 3 });
  });

  test.each([
    ['Attacker x1/2', { multiplier: 2 }],
    ['Subtract 1 from die roll', { modifier: -1 }],
    ['Shift two left; x1.5', { shift: -2, multiplier: 1.5 }],
  ])('an effect may be written %s', (effect, row) => {
    expect(pasted('terrain', lines(chart[0], `Scrub;1;1;"${effect}"`)).scenario.rules.terrain.scrub).toMatchObject(row);
  });

  test('a cost that is no number is named with its row', () => {
    expect(pasted('terrain', lines(chart[0], 'Swamp;lots;2;-')).refused).toMatch(/^Swamp: “lots” is not a cost/);
  });
});

describe('an order of battle', () => {
  const heads = 'Side;Unit;Type;Factors;Reduced;Hex;Turn';
  const sheet = [
    heads,
    'Axis;<b>1 Pz</b>;Armor;9-6-8;4-3-8;405;',
    'Axis;2 Inf;Inf;4–4;;0406;',
    'Allies;Relief;Cavalry;3-2-6;;1205;3',
  ];

  test.each(forms(...sheet))('is read from %s, and can be played', (_, text) => {
    const { scenario } = pasted('units', text);
    expect(scenario.sides.map(({ name }) => name)).toEqual(['Axis', 'Allies']);
    expect(scenario.pieces).toMatchObject([
      { side: 'blue', type: 'armour', name: '<b>1 Pz</b>', hex: '0405', steps: ['9-6-8', '4-3-8'] },
      { side: 'blue', type: 'infantry', hex: '0406', steps: ['4-4'] },
      { side: 'red', type: 'cavalry', name: 'Relief' },
    ]);
    expect(scenario.triggers).toMatchObject([
      { when: { round: 3, side: 'red' }, then: [{ enter: scenario.pieces[2].group }] },
    ]);
    expect(checkScenario(counters, scenario).setting.scenario.pieces).toHaveLength(3);
  });

  test('factors may have a column each, sides a heading, and units no hex', () => {
    const { scenario } = pasted('units', lines('Unit;Att;Def;Move', 'Red;;;', 'Guard;5;6;3', 'Blue;;;', 'Line;4;4;4'));
    expect(scenario.pieces).toMatchObject([
      { side: 'red', steps: ['5-6-3'], hex: expect.stringMatching(/^12/) },
      { side: 'blue', steps: ['4-4-4'], hex: expect.stringMatching(/^01/) },
    ]);
  });

  test('a total, a round of 3.0, a stray tab and accents in parts make no difference', () => {
    const clean = lines(...sheet).replace('Relief', 'Jäger');
    const untidy = `${clean.normalize('NFD').replace(/;3$/, ';3.0').replace('Inf;', 'Inf\t;')}\nTotal;3;;;;;`;
    expect(pasted('units', untidy).scenario).toEqual(pasted('units', clean).scenario);
  });

  test('pasting it again replaces those units, and says so', () => {
    const once = pasted('units', lines(...sheet)).scenario;
    const { scenario, notes } = pasted('units', lines(...sheet), once);
    expect([scenario, notes]).toEqual([
      once,
      expect.arrayContaining(['These take the place of the 3 that were there.']),
    ]);
  });

  test.each([
    ['Axis;1 Pz;Armour;06/04/2005;;0405;', /is a date/],
    ['Axis;1 Pz;Armour;strong;;0405;', /^1 Pz: “strong” is not a unit's factors/],
    ['Axis;1 Pz;Armour;6-4-5;;1305;', /^1 Pz: “1305” is not a hex of this map, which runs to 1210/],
    [lines('A;a;;1-1;;;', 'B;b;;1-1;;;', 'C;c;;1-1;;;'), /two sides/],
  ])('fault %# is named', (row, message) => expect(pasted('units', lines(heads, row)).refused).toMatch(message));
});

test('the three examples together make a battle', () => {
  const scenario = Object.entries<any>(counters.pastes).reduce(
    (into, [kind, { example }]) => pasted(kind, example, into).scenario,
    draft,
  );
  expect(checkScenario(counters, scenario).setting.scenario.pieces).toHaveLength(4);
});

test('the standard rules that a draft is compared with keep their own result codes', () => {
  const { scenario } = pasted('table', counters.pastes.table.example);
  expect(
    checkScenario(counters, {
      ...underStandardRules(counters, scenario),
      pieces: fileOf([]).pieces.map((it, at) => ({ ...it, hex: `010${at + 1}` })),
    }).setting.rules,
  ).toEqual(counters.rules.standard);
});
