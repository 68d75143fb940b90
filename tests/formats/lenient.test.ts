import { expect, test } from 'vitest';
import { checkScenario, writeScenario } from '../../src/formats/scenario-file';
import { duel, duelScenario } from '../engine/duel';
import { open } from './files';

const CLEAN = duelScenario({
  title: 'Caesar’s café – “€5” // not a comment',
  map: {
    columns: 5,
    rows: 4,
    missing: ['E2'],
    terrain: { 'broken-ground': ['C3', 'B2'] },
    levels: { 1: ['A2'] },
    hexsides: { 'stone-wall': { B3: ['north-east'] } },
  },
  pieces: [
    { id: 'old-guard', side: 'red', type: 'heavy-spear', hex: 'A1', strength: 3, facing: 'south-west' },
    { id: '7', side: 'blue', type: 'bow', traits: ['battle-hardened'], mounted: true },
  ],
  options: { longReach: true },
  rules: { hitOn: 5, units: { 'heavy-spear': { dice: 3 } } },
  objectives: [
    { kind: 'hold', side: 'red', hexes: [['A4', 'B4']] },
    { kind: 'last-until', turn: 12 },
  ],
});
const TEXT = JSON.stringify(CLEAN, undefined, 2);

const utf16 = (text) => Buffer.from(text, 'utf16le');
const WINDOWS = { '’': '\x92', '–': '\x96', '“': '\x93', '”': '\x94', '€': '\x80' };
const withKeys = (rename) => TEXT.replaceAll(/"([^"]+)":/g, (_, key) => `"${rename(key)}":`);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

function typed(changes) {
  return Object.entries(changes).reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  }, TEXT);
}

test.each([
  ['nothing changed', () => TEXT],
  ['a byte-order mark', () => `\ufeff${TEXT}`],
  ['UTF-16', () => utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', () => utf16(`\ufeff${TEXT}`).swap16()],
  ['CRLF', () => typed({ '\n': '\r\n' })],
  ['no-break spaces', () => typed({ '  "': '\u00a0\u00a0"' })],
  ['comments', () => `// Mine\n${typed({ '"map": {': '"map": /* small */ { // "rows": 9' })}\n/* end */`],
  ['a Markdown fence round it', () => ['```json', TEXT, '```'].join('\n')],
  ['trailing commas', () => TEXT.replaceAll(/(\n *[\]}])/g, ',$1')],
  ['keys in reverse order', () => JSON.stringify(CLEAN, reversed)],
  ['keys in capitals', () => withKeys((key) => key.toUpperCase())],
  ['keys with spaces and underscores', () => withKeys((key) => ` ${key.replace(/-|(?=[A-Z][a-z])/, '_')} `)],
  ['numbers and booleans in quotes', () => TEXT.replaceAll(/: (\d+|true)(?=,?\n)/g, ': " $1"')],
  ['booleans in capitals', () => typed({ ': true': ': "TRUE"' })],
  ['an id that is a number', () => typed({ '"7"': '7' })],
  ['hexes as typed', () => typed({ '"A1"': '" a1"', '"B3"': '"b 3"', '"A4"': '"a04 "', '"E2"': '"e2"' })],
  [
    'names as typed',
    () =>
      typed({
        '"hexfield-scenario"': '"Hexfield Scenario"',
        '"duel"': '" Duel"',
        '"heavy-spear"': '"Heavy Spear"',
        '"old-guard"': '"OLD_GUARD"',
        '"side": "red"': '"side": "RED "',
        '"south-west"': '"South West"',
        '"battle-hardened"': '"battle_hardened"',
        '"last-until"': '"Last Until"',
      }),
  ],
  ['names run together', () => typed({ 'heavy-spear': 'HeavySpear', 'broken-ground': 'brokenGround' })],
  ['a key repeated with the same value', () => typed({ '"rows": 4': '"rows": 4, "Rows": "4", "rows": 4' })],
  ['a terrain listed in two parts', () => typed({ '"C3",': '"C3"], "Broken Ground": [' })],
  ['null for what is optional', () => typed({ '"id": "7"': '"id": "7", "hex": null, "strength": null' })],
])('a scenario with %s reads as the clean one', async (_, file) => {
  const { kind, setting, warnings } = await open(file());
  expect({ kind, scenario: setting.scenario, warnings }).toEqual({ kind: 'scenario', scenario: CLEAN, warnings: [] });
  expect(writeScenario(setting.scenario)).toBe(writeScenario(CLEAN));
});

test('UTF-16 with no byte-order mark is refused by name', async () => {
  for (const bytes of [utf16(TEXT), utf16(TEXT).swap16(), utf16(JSON.stringify(duelScenario()))]) {
    await expect(open(bytes)).rejects.toThrow('UTF-16 with no byte-order mark: save it as UTF-8');
  }
});

test('Windows-1252 keeps its accents, quotes and dashes, and is mentioned', async () => {
  const { setting, warnings } = await open(Buffer.from(typed(WINDOWS), 'latin1'));
  expect(setting.scenario).toEqual(CLEAN);
  expect(warnings).toEqual([expect.stringContaining('Windows-1252')]);
});

test('overrides are laid over the standard tables, and may add a unit type', () => {
  const rules = { units: { bow: { dice: '4' }, 'War Dogs': { strength: 2, dice: 1 } } };
  const pieces = [{ side: 'red', type: 'war dogs', hex: 'A1' }];
  expect(checkScenario(duel, duelScenario({ rules, pieces })).setting.rules).toEqual({
    hitOn: 4,
    units: {
      'heavy-spear': { strength: 9, dice: 2 },
      bow: { strength: 9, dice: 4 },
      'war-dogs': { strength: 2, dice: 1 },
    },
  });
});

test('unknown keys are warned of, with the nearest known, and survive saving', async () => {
  const file = duelScenario({
    subtitel: { Any: ['Thing', '1'] },
    objectives: [{ kind: 'last-until', turn: 2, why: 'Dusk' }],
    rules: { hitsOn: 2 },
  });
  const { setting, warnings } = await open(file);
  expect(warnings).toEqual([
    expect.stringMatching(/^line \d+, subtitel: Unknown key "subtitel".*"subtitle"/),
    expect.stringMatching(/objectives\[0\]\.why/),
    expect.stringMatching(/rules\.hitsOn.*"hitOn"/),
  ]);
  expect(JSON.parse(writeScenario(setting.scenario))).toEqual(file);
});

test('names that every object has are only names', async () => {
  const text = JSON.stringify(duelScenario())
    .replaceAll('"red"', '"constructor"')
    .replace('{', '{"__proto__": {"polluted": true}, "toString": 1,');
  const { setting, warnings } = await open(text);
  expect(warnings).toHaveLength(2);
  expect(setting.scenario.sides[0].id).toBe('constructor');
  expect([setting.scenario.polluted, {}.polluted]).toEqual([undefined, undefined]);
  expect(writeScenario(setting.scenario)).toContain('"__proto__": { "polluted": true }');
});

test('checking a value leaves it as it was', () => {
  const file = duelScenario({ pieces: [{ side: 'RED', type: 'HeavySpear', hex: 'a1' }] });
  const before = structuredClone(file);
  checkScenario(duel, file);
  expect(file).toEqual(before);
});

test('a saved scenario has a line for each piece, and no line too long', () => {
  const forest = Array.from({ length: 90 }, (_, row) => `A${row + 1}`);
  const scenario = duelScenario({ map: { columns: 5, rows: 90, terrain: { forest } } });
  const lines = writeScenario(scenario).split('\n');
  expect(lines).toContain('    { "id": "a", "side": "red", "type": "heavy-spear", "hex": "A1" },');
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  expect(JSON.parse(lines.join('\n'))).toEqual(scenario);
});
