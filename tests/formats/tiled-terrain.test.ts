import { describe, expect, test } from 'vitest';
import { guessTerrain, readTiled } from '../../src/formats/tiled';
import { jsonLayer, tag, tmj, tmx, xmlLayer } from './tiled-maps';

const guess = (tile) => guessTerrain(tile, ['open', 'forest', 'lake'], 'open');
const read = (text, layers?) => readTiled(Buffer.from(text), undefined, { layers, isTerrain: (it) => !!guess(it) });

describe('which layer decides', () => {
  const types = ['grass', 'forest', 'lake', 'unowned'].map((type, id) => tag('tile', { id, type }));
  const mapOf = (...layers) => tmx(tag('tileset', { firstgid: 1 }, types.join('')) + layers.join(''));
  const ground = (more = {}) => xmlLayer({ name: 'ground', rows: [[1, 2, 3]], ...more });
  const owners = xmlLayer({ name: 'owners', rows: [[4, 4, 4]] });
  const woods = (more = {}) => xmlLayer({ name: 'woods', rows: [[2, 0, 4]], ...more });

  test.each([
    ['terrain under markers', [ground(), owners], [1, 2, 3]],
    ['hidden terrain', [ground({ visible: 0 }), owners], [1, 2, 3]],
    ['terrain in a hidden group', [tag('group', { visible: 0 }, ground()), owners], [1, 2, 3]],
    ['nothing but hidden terrain', [ground({ visible: 0 })], [1, 2, 3]],
    ['terrain over terrain, with a marker among it', [ground(), woods(), owners], [2, 2, 3]],
    ['a hidden draft over visible terrain', [ground(), woods({ visible: 0 })], [1, 2, 3]],
    ['a damaged hidden layer', [ground({ visible: 0, height: 2 }), owners], [4, 4, 4]],
    ['nameless tiles on a layer called terrain', [ground({ name: 'Terrain', rows: [[7, 8, 9]] }), owners], [7, 8, 9]],
  ])('%s', (_, layers, cells) => {
    expect(read(mapOf(...layers)).cells).toEqual(cells);
  });

  test('a hidden layer that is read is not listed as left out', () => {
    expect(read(mapOf(ground({ visible: 0 }))).dropped).toEqual([]);
  });

  test('only the chosen layers are read, and the top one decides', () => {
    const text = mapOf(ground(), woods({ visible: 0 }), owners, owners);
    expect(read(text).layers.map(({ name }) => name)).toEqual(['ground', 'woods', 'owners', 'owners 4']);
    expect(read(text, ['Owners']).cells).toEqual([4, 4, 4]);
    expect(read(text, ['woods', 'ground']).cells).toEqual([2, 2, 4]);
    expect(() => read(text, ['wods'])).toThrow('Unknown tile layer "wods". Did you mean "woods"?');
  });
});

describe('the first tile is a forest by', () => {
  const guessed = (text) => guess(read(text).tiles[0]);
  const inXml = (inside, set = {}) =>
    guessed(tmx(tag('tileset', { firstgid: 1, ...set }, inside) + xmlLayer({ rows: [[1]] })));
  const property = (inside) => `<properties>${inside}</properties>`;
  const tile = (inside) => `<tile id="0">${inside}</tile>`;
  const wang = (inside, set = {}) => tag('wangsets', {}, tag('wangset', set, inside));
  const forest = property('<property name="kind" value="forest"/>');

  test.each([
    ['the name of a tileset of one tile', '', { name: 'dark forest', tilecount: 1 }],
    [
      'the picture of a tileset of one tile',
      '<image source="art/dark_forest.png" width="28" height="32"/>',
      { tilewidth: 28, tileheight: 32 },
    ],
    ['the name of a tileset of variants', '', { name: 'forest_tiles', tilecount: 9 }],
    ['its tileset’s class', '', { name: 'Set 2', class: 'Forest' }],
    ['its tileset’s property', forest],
    ['the file of an absent tileset', '', { source: 'art/forest.tsx' }],
    ['a property of several lines', tile(property('<property name="note">Dense\nforest</property>'))],
    ['a property’s class', tile(property('<property name="a" type="class" propertytype="Forest"/>'))],
    ['an item of a list', tile(property('<property name="tags" type="list"><item value="forest"/></property>'))],
    ['its collision shape', tile('<objectgroup><object type="forest"/></objectgroup>')],
    ['its animation', `${tile('<animation><frame tileid="1"/></animation>')}<tile id="1" type="forest"/>`],
    [
      'its corners’ terrain types',
      '<terraintypes><terrain name="lake"/><terrain name="forest"/></terraintypes><tile id="0" terrain=",1,0,1"/>',
    ],
    ['standing for a terrain type', `<terraintypes><terrain name="B" tile="0">${forest}</terrain></terraintypes>`],
    [
      'an old corner colour',
      wang('<wangedgecolor name="lake"/><wangcornercolor name="forest"/><wangtile tileid="0" wangid="0x10101010"/>'),
    ],
    [
      'an old edge colour',
      wang('<wangedgecolor name="forest"/><wangcornercolor name="lake"/><wangtile tileid="0" wangid="0x1010101"/>'),
    ],
    ['standing for a colour', wang('<wangcolor name="B" class="forest" tile="0"/>')],
    [
      'a set whose colours have no names',
      wang('<wangcolor name=""/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>', { name: 'Forest', tile: -1 }),
    ],
  ])('%s, in XML', (_, inside, set?) => {
    expect(inXml(inside, set)).toBe('forest');
  });

  test.each([
    ['tiles kept by id', { tiles: { 0: { image: 'forest.png' } } }],
    ['tileproperties', { tileproperties: { 0: { cost: '2', kind: 'forest' } } }],
    ['properties kept by name', { tiles: [{ id: 0, properties: { lake: false, forest: true } }] }],
    ['a ticked member of a class', { tiles: [{ id: 0, properties: [{ name: 'a', value: { forest: true } }] }] }],
    ['terrains', { terrains: [{ name: 'lake' }, { name: 'forest' }], tiles: { 0: { terrain: [-1, 1, 1, 0] } } }],
    [
      'cornercolors',
      {
        wangsets: [
          {
            edgecolors: [{ name: 'lake' }],
            cornercolors: [{ name: 'forest' }],
            wangtiles: [{ tileid: 0, wangid: [0, 1, 0, 1] }],
          },
        ],
      },
    ],
  ])('%s, in JSON', (_, tileset) => {
    expect(guessed(tmj([jsonLayer({ rows: [[1]] })], { tilesets: [{ firstgid: 1, ...tileset }] }))).toBe('forest');
  });

  test('no sheet of several terrains', () => {
    expect(inXml('<image source="forest_and_lake.png"/>', { name: 'Forest and lake', tilecount: 40 })).toBeUndefined();
  });
});
