import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileError } from '../../src/formats/file-error';
import { checkScenario } from '../../src/formats/scenario-file';
import { guessTerrain, importedScenario, paintedMap, readTiled } from '../../src/formats/tiled';
import { Grid } from '../../src/hex/grid';
import { loadRuleset, loadRulesets } from '../../src/games';
import { cellBytes, ENCODINGS, jsonLayer, REAL_ZSTD, tag, TILESET, tmj, tmx, xmlLayer } from './tiled-maps';

const read = (text, find) => readTiled(Buffer.from(text), find);
const filled = (width, height, tile = 1) => Array.from({ length: height }, () => Array(width).fill(tile));
const rows = [
  [1, 2, 3],
  [4, 0, 5],
];

describe.each([
  ['y', 'odd'],
  ['y', 'even'],
  ['x', 'odd'],
  ['x', 'even'],
])('stagger %s, %s', (staggeraxis, staggerindex) => {
  /** Where Tiled draws a cell, with neighbours one unit apart. */
  function drawnAt(x, y) {
    const push = (line) => (Math.abs(line % 2) === (staggerindex === 'odd' ? 1 : 0) ? 0.5 : 0);
    return staggeraxis === 'y' ? [x + push(y), y * Math.sqrt(0.75)] : [x * Math.sqrt(0.75), y + push(x)];
  }

  test('every hex lies where Tiled draws it, the map being moved or turned clockwise but never mirrored', () => {
    const place = fc.integer({ min: -40, max: 40 });
    const holes = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 }).filter((some) => some.includes(false));
    const property = fc.property(place, place, holes, (x, y, empty) => {
      const chunk = filled(5, 4).map((row, down) => row.map((_, at) => (empty[down * 5 + at] ? 0 : down * 5 + at + 1)));
      const map = read(tmx(xmlLayer({ chunks: [[x, y, chunk]] }), { staggeraxis, staggerindex, infinite: 1 }));
      const grid = new Grid(map.columns, map.rows);
      const shifts = grid.hexes
        .filter((hex) => map.cells[hex] > 0)
        .map((hex) => {
          const index = map.cells[hex] - 1;
          const [left, down] = drawnAt(x + (index % 5), y + Math.floor(index / 5));
          const [across, under] = staggeraxis === 'x' ? [-down, left] : [left, down];
          return [grid.across(hex) / 2 - across, grid.row(hex) * Math.sqrt(0.75) - under];
        });
      expect(shifts).toHaveLength(empty.filter((hole) => !hole).length);
      for (const shift of shifts) expect(shift).toEqual(shifts[0].map((first) => expect.closeTo(first)));
      expect(map.turned).toBe(staggeraxis === 'x');
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe.each(ENCODINGS)('%s data', (how) => {
  const flipped = [
    [1, 2 + 2 ** 31, 3 + 2 ** 30 + 2 ** 29],
    [4 + 2 ** 28, 2 ** 31, 5],
  ];
  const chunks = [
    [-2, -2, flipped.map((row) => row.slice(0, 2))],
    [0, -2, flipped.map((row) => row.slice(2))],
  ];

  test.each([
    ['XML', tmx(xmlLayer({ rows: flipped, how }))],
    ['JSON', tmj([jsonLayer({ rows: flipped, how })])],
    ['XML chunks', tmx(xmlLayer({ chunks, how }), { infinite: 1 })],
    ['JSON chunks', tmj([jsonLayer({ chunks, how })], { infinite: true })],
  ])('is read from %s, without its flips', (_, text) => {
    expect(read(text)).toMatchObject({ columns: 3, rows: 2, cells: [1, 2, 3, 4, 0, 5], dropped: [], warnings: [] });
  });

  test('that is short or long is refused, by its layer', () => {
    expect(() => read(tmx(xmlLayer({ rows, how, height: 3 })))).toThrow(
      'Layer "Ground" is 3 × 3 cells, but its data holds only 6.',
    );
    expect(() => read(tmj([jsonLayer({ rows, how, height: 1 })]))).toThrow(
      /^Layer "Ground" is 3 × 1 cells, but its data holds more/,
    );
  });
});

const packedMap = (compression, data, width = 8, height = 8) =>
  tmj([{ type: 'tilelayer', name: 'Ground', width, height, encoding: 'base64', compression, data }]);

test('what the zstd program writes is read', () => {
  expect(read(packedMap('zstd', REAL_ZSTD)).cells).toEqual(Array.from({ length: 64 }, (_, index) => (index % 7) + 1));
});

test('the top visible tile decides a hex, through groups, and all else is listed', () => {
  const map = read(
    tmx(
      xmlLayer({ rows: [[1, 1, 1, 0]] }) +
        tag(
          'group',
          { name: 'Features', offsety: -4 },
          tag('group', { name: 'Inner' }, xmlLayer({ rows: [[0, 2, 2, 0]] })) +
            tag('objectgroup', { name: 'Armies' }, '<object name="Camp"/><object/>') +
            xmlLayer({ rows: [[0, 0, 3, 3]] }),
        ) +
        tag('imagelayer', { name: 'Sketch' }) +
        xmlLayer({ name: 'Fog', visible: 0, rows: [[9, 9, 9, 9]] }) +
        tag('group', { name: 'Old', visible: 0 }, xmlLayer({ rows: [[8, 8, 8, 8]] })),
    ),
  );
  expect(map.cells).toEqual([1, 2, 3, 3]);
  expect(map.tiles.map(({ id, hexes }) => `${id}: ${hexes}`)).toEqual(['1: 1', '2: 1', '3: 2']);
  expect(map.dropped).toEqual([
    'The offset of "Features": its tiles stay in their cells.',
    'Object layer "Armies", with 2 objects ("Camp").',
    'Image layer "Sketch".',
    'Hidden layer "Fog".',
    'Hidden group "Old".',
    'The tiles of other layers, in 2 hexes.',
  ]);
});

test('an infinite map may have a layer with no chunks', () => {
  const bare = tag('layer', { width: 9, height: 9 }, '<data encoding="csv"/>');
  expect(read(tmx(xmlLayer({ chunks: [[0, 0, [[7]]]] }) + bare, { infinite: 1 })).cells).toEqual([7]);
});

test('the largest map fits, and one whose first row is pushed right takes an empty row if it must', () => {
  expect(read(tmj([jsonLayer({ rows: filled(256, 256) })]))).toMatchObject({ columns: 256, rows: 256 });
  const pushed = read(tmj([jsonLayer({ rows: filled(256, 2) })], { staggerindex: 'even' }));
  expect(pushed).toMatchObject({ columns: 256, rows: 3, cells: [...Array(256).fill(0), ...Array(512).fill(1)] });
});

test.each([
  ['a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['blank lines in front', (text) => Buffer.from(`\n\n${text}`)],
])('a file with %s reads the same', (_, saved) => {
  for (const text of [tmx(xmlLayer({ rows })), tmj([jsonLayer({ rows })])]) {
    expect(readTiled(saved(text)).cells).toEqual(rows.flat());
  }
});

const wrongSum = deflateSync(cellBytes(Array(64).fill(1)));
wrongSum[wrongSum.length - 1] ^= 1;
const farApart = [0, 300].map((x) => [x, 0, [[1]]]);

test.each([
  ['a square map', tmx('', { orientation: 'orthogonal' }), 'not hexagonal: its orientation is "orthogonal"'],
  ['an isometric map', tmj([], { orientation: 'staggered' }), 'not hexagonal'],
  ['a tileset', TILESET, 'This is a tileset'],
  ['a scenario', '{ "format": "hexfield-scenario" }', 'a Hexfield file, not a Tiled map'],
  ['a web page', '<html></html>', 'not a Tiled map'],
  ['plain text', '1,2,3', 'neither XML'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'Tiled saves XML or JSON text'],
  ['XML cut short', tmx(xmlLayer({ rows })).slice(0, -30), /^line \d+: The XML is damaged or cut short/],
  ['JSON cut short', tmj([jsonLayer({ rows })]).slice(0, -30), 'ends too soon'],
  ['an empty map', tmx(xmlLayer({ rows: [[0]] })), 'No visible layer'],
  ['an unknown stagger', tmx('', { staggeraxis: 'z' }), 'staggeraxis is "z"'],
  ['a word for a cell', tmx(xmlLayer({ rows: [rows[0], [4, 5, 'x']] })), 'Layer "Ground", cell 2, 1: "x" is not'],
  ['a gap for a cell', tmx(xmlLayer({ rows: [[1, '', 3]] })), 'cell 1, 0: "" is not'],
  ['a negative cell', tmj([jsonLayer({ chunks: [[-4, 2, [[1, -1]]]] })]), 'chunk at -4, 2, cell -3, 2: -1 is not'],
  ['a word for a size', tmx(xmlLayer({ rows, width: 'wide' })), 'Layer "Ground" has the width "wide"'],
  ['bad base64', packedMap('', '@@@@'), 'Layer "Ground" has base64 data that is damaged'],
  ['a wrong checksum', packedMap('zlib', wrongSum.toString('base64')), 'zlib data that is damaged'],
  ['an unknown compression', packedMap('lzma', 'AAAA'), 'compressed with "lzma"'],
  ['data that swells', packedMap('zlib', deflateSync(Buffer.alloc(2 ** 24)).toString('base64')), 'more than that'],
  ['a vast layer', packedMap('zstd', REAL_ZSTD, 50_000, 50_000), 'Layer "Ground" takes the map past the limit of 64'],
  ['a wide map', tmj([jsonLayer({ rows: filled(257, 1) })]), 'cell 256, 0 makes the map too large: the limit is 256'],
  ['chunks far apart', tmj([jsonLayer({ chunks: farApart })]), 'Layer "Ground", cell 300, 0 makes the map too large'],
  ['no room to stagger', tmj([jsonLayer({ rows: filled(256, 256) })], { staggerindex: 'even' }), 'needs 257 × 256'],
  ['deep groups', tmx('<group>'.repeat(70) + '</group>'.repeat(70)), 'the limit is 64 levels'],
  ['bottomless groups', tmx('<group>'.repeat(100_000)), 'the limit is 64 levels'],
  ['too many tags', tmx('<a/>'.repeat(1_000_000)), 'the limit is 1,000,000'],
])('%s is refused', (_, text, cause) => {
  expect(() => read(text)).toThrow(FileError);
  expect(() => read(text)).toThrow(cause);
});

describe('tilesets', () => {
  const text = tmx(
    '<tileset firstgid="1" source="../art/country.tsx"/><tileset firstgid="11"><tile id="1" type="Camp"/></tileset>' +
      '<tileset firstgid="50" source="unused.tsx"/>' +
      xmlLayer({ rows: [[1, 2, 3, 4, 5, 6, 12]] }),
  );
  const namesOf = (map) => map.tiles.map(({ names }) => names.join(', '));

  test('name tiles by class, property, picture and terrain brush', () => {
    const map = read(text, () => Buffer.from(TILESET));
    expect(namesOf(map)).toEqual(['Grass', 'Pine trees', 'hexSwamp_02', 'ford, calm', 'Ocean, Sand', '', 'Camp']);
    expect(map.absentTilesets).toEqual([]);
  });

  test('may be JSON', () => {
    const properties = [
      { name: 'marsh', value: true },
      { name: 'lake', value: false },
      { name: 'Biome', value: { cost: 2, kind: 'Wet' } },
    ];
    const map = read(text, () => Buffer.from(JSON.stringify({ type: 'tileset', tiles: [{ id: 0, properties }] })));
    expect(map.tiles[0].names).toEqual(['Wet', 'marsh']);
  });

  test('may be absent or damaged', () => {
    expect(namesOf(read(text))).toEqual(['', '', '', '', '', '', 'Camp']);
    expect(read(text).absentTilesets).toEqual(['../art/country.tsx']);
    expect(read(text, () => Buffer.from('<tileset')).warnings).toEqual([
      expect.stringContaining('The tileset "country.tsx" cannot be read'),
    ]);
  });
});

test.each([
  ['ancients', 'Steep Hills 2', 'steep-hill'],
  ['ancients', 'brokenground', 'broken-ground'],
  ['ancients', 'hexSwamp_02', 'marsh'],
  ['ancients', 'mountan', 'steep-hill'],
  ['ancients', 'Forrest', 'forest'],
  ['ancients', 'Moutain', 'steep-hill'],
  ['ancients', 'forset', 'forest'],
  ['ancients', 'hils', 'hill'],
  ['ancients', 'march', undefined],
  ['ancients', 'rider', undefined],
  ['ancients', 'open forest', 'forest'],
  ['ancients', 'Grass', 'open'],
  ['ancients', 'season', undefined],
  ['ancients', 'fort', undefined],
  ['napoleonic', 'Forest', 'wood'],
  ['napoleonic', 'ocean', 'lake'],
  ['napoleonic', 'marsh', undefined],
  ['starfall', 'core_beacon', 'core-beacon'],
])('in %s, a tile called %s is guessed to be %s', async (id, name, expected) => {
  const ruleset = await loadRuleset(id);
  const { terrain } = ruleset.vocabulary(ruleset.rules.standard);
  expect(guessTerrain({ names: [name] }, terrain, ruleset.openGround)).toBe(expected);
});

test('empty cells are missing hexes, and tiles with no terrain are open ground', () => {
  const terrainOf = new Map(Object.entries({ 1: 'open', 2: 'hill', 5: 'hill' }).map(([id, name]) => [+id, name]));
  expect(paintedMap(read(tmx(xmlLayer({ rows }))), terrainOf, 'open')).toEqual({
    columns: 3,
    rows: 2,
    missing: ['B2'],
    terrain: { hill: ['B1', 'C2'] },
  });
});

test.each(await loadRulesets())('an imported $id scenario lacks nothing but its pieces', (ruleset) => {
  const { map } = Object.values(ruleset.scenarios)[0];
  const { columns, rows: height, flat, numbered, terrain, hexsides, levels } = map;
  const scenario = importedScenario(
    ruleset,
    { columns, rows: height, flat, numbered, terrain, hexsides, levels },
    'Imported',
  );
  const problems = [];
  try {
    checkScenario(ruleset, JSON.parse(JSON.stringify(scenario)));
  } catch (error) {
    problems.push(...error.problems);
  }
  expect(scenario.pieces).toEqual([]);
  expect(problems.filter(({ message }) => !/ has no /.test(message))).toEqual([]);
});
