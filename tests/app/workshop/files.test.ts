import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPruned, withValue } from '../../../src/formats/paths';
import { readDraft } from '../../../src/app/workshop/draft/read';
import { draftFile } from '../../../src/app/workshop/draft/rewrite';
import { parseLeniently } from '../../../src/formats/lenient-json';
import { ancients } from './drafts';

const SOURCE = `// By hand.
{
    "title": "Ford", "format": "hexfield-scenario", "version": "1", "ruleset": "Ancients",
    "map": {
        "columns": 13, "rows": 9,
        "terrain": { "Forest": ["c3", "d3"] } // the wood
    },
    "sides": [
        { "id": "south", "name": "Rome", "edge": "south", "command": 5, "banners": 6 },
        { "id": "north", "name": "Carthage", "edge": "north", "command": "5", "banners": 6, "motto": "?" }
    ],
    "pieces": [
        { "side": "south", "type": "Heavy Infantry", "hex": "f6" },
        { "side": "south", "type": "Archers", "hex": "g6" },
        // The Gauls.
        { "side": "north", "type": "warriors", "hex": "F5" },
    ],
}
`;

const read = (text) => readDraft(ancients, parseLeniently(text).value);
const draft = read(SOURCE);

test.each([
  ['nothing', ['title'], 'Ford', '', ''],
  ['a hex painted', ['map', 'terrain', 'forest', 2], 'E3', '"d3"]', '"d3", "E3"]'],
  ['a hex cleared', ['map', 'terrain', 'forest', 0], undefined, '"c3", ', ''],
  ['a piece moved', ['pieces', 1, 'hex'], 'H6', '"g6"', '"H6"'],
  ['a piece removed', ['pieces', 1], undefined, '        { "side": "south", "type": "Archers", "hex": "g6" },\n', ''],
  ['a piece weakened', ['pieces', 2, 'strength'], 2, '"F5" }', '"F5", "strength": 2 }'],
  ['a house rule', ['rules', 'support'], 3, '    ],\n}', '    ],\n    "rules": { "support": 3 },\n}'],
])('a file saved after %s differs by only that', (_, path, value, before, after) => {
  expect(draftFile(ancients, withValue(draft, path, value), SOURCE)).toBe(SOURCE.replace(before, after));
});

test('whatever is edited, the file reads back as the draft and keeps its heading', () => {
  const hex = fc.constantFrom('A1', 'B2', 'C3', 'D3', 'F5');
  const edit = fc.oneof(
    fc.tuple(
      fc.tuple(fc.constant('map'), fc.constant('terrain'), fc.constantFrom('forest', 'hill')),
      fc.uniqueArray(hex),
    ),
    fc.tuple(
      fc.tuple(fc.constant('pieces'), fc.nat(3)),
      fc.option(fc.record({ side: fc.constant('north'), type: fc.constant('leader'), hex }), { nil: undefined }),
    ),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      const edited = edits.reduce((result, [path, value]) => withPruned(result, path, value, 1), draft);
      const text = draftFile(ancients, edited, SOURCE);
      expect(read(text)).toEqual(edited);
      expect(text).toMatch(/^\/\/ By hand/);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('a file with problems opens as a draft, unless it is malformed', () => {
  expect(read(SOURCE.replace('"g6"', '"Z60"')).pieces[1]!.hex).toBe('Z60');
  expect(() => read(SOURCE.replace('"rows": 9', '"rows": 900'))).toThrow(/the limit is 256/);
  expect(() => read(SOURCE.replace('"command": 5', '"command": "many"'))).toThrow(/sides\[0\].command/);
});
