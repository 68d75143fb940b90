import { describe, expect, test } from 'vitest';
import {
  typesFor,
  withArmyMirrored,
  withGroundMirrored,
  withoutPieces,
  withPiece,
  withPieceTurned,
} from '../../../src/app/workshop/draft/forces';
import { regionAt, withTerrain } from '../../../src/app/workshop/draft/ground';
import { reframed, withHoles, withMap } from '../../../src/app/workshop/draft/hexes';
import { lossesBetween } from '../../../src/app/workshop/draft/losses';
import { withField } from '../../../src/app/workshop/draft/overrides';
import { readDraft } from '../../../src/app/workshop/draft/read';
import { blankScenario, draftAt, scenarioAt } from '../../../src/app/workshop/draft/starts';
import { flawsIn, viewOf } from '../../../src/app/workshop/draft/view';
import { alignmentOf, centreIn } from '../../../src/app/workshop/picture';
import { linkedFile, packScenario } from '../../../src/formats/link';
import { checkScenario } from '../../../src/formats/scenario-file';
import { randomGame, SHIPPED } from '../../suite/games';
import { ancients, GAMES, made, shipped } from './drafts';

const at = (draft, hex) => draft.pieces.filter((piece) => piece.hex === hex);

describe.each(GAMES)('$id', (ruleset) => {
  test('a blank scenario is playable once each side has a piece', () => {
    let draft = blankScenario(ruleset);
    expect(draft.pieces).toEqual([]);
    const view = viewOf(ruleset, draft);
    const { grid } = view.setting.map;
    for (const side of [0, 1]) {
      const piece = {
        side: draft.sides[side]!.id,
        type: typesFor(view, side)[0]!,
        hex: grid.label(grid.hexes.at(-side)!),
      };
      draft = withPiece(ruleset, draft, view.look, piece);
    }
    expect(flawsIn(ruleset, draft)).toEqual([]);
  });

  test('every scenario can still be shown and edited when cut down to one hex', () => {
    for (const file of Object.values(ruleset.scenarios)) {
      const tiny = reframed(ruleset, readDraft(ruleset, file), { columns: 1, rows: 1 });
      expect(viewOf(ruleset, readDraft(ruleset, tiny)).setting.map.grid.size).toBe(1);
      expect(tiny.pieces.filter(({ hex = 'A1' }) => hex !== 'A1')).toEqual([]);
    }
  });

  test('a position in a game becomes a scenario with the same pieces in the same places', () => {
    const { setting } = SHIPPED.find((each) => each.ruleset.id === ruleset.id && each.id !== 'ambush-at-the-core')!;
    const { decisions } = randomGame(setting, 5);
    const { board } = decisions.findLast(({ match }) => {
      return flawsIn(ruleset, scenarioAt(setting, match.state.board)).length === 0;
    })!.match.state;
    const shown = ({ pieces }) =>
      pieces
        .filter(({ hex, side }) => hex >= 0 && side >= 0)
        .map((it) => [it.side, it.type, it.hex, it.strength, it.facing]);
    expect(shown(board)).not.toEqual(shown(ruleset.setup(setting).board));
    expect(shown(viewOf(ruleset, scenarioAt(setting, board)).board)).toEqual(shown(board));
  });
});

test('a position keeps formations, and the banners still needed', async () => {
  for (const [id, change, expected] of [
    ['skirmish', (board) => (board.tracks.banners = [2, 0]), { sides: [{ banners: 1 }, { banners: 3 }] }],
    ['the-scrap-run', (board) => (board.tracks.points = [2, 5]), { sides: [{ points: 2 }, { points: 5 }] }],
    [
      'crossroads',
      (board) => (board.pieces[1].markers = ['square', 'shaken']),
      { second: { formation: 'square', shaken: true } },
    ],
  ] as const) {
    const { ruleset, draft } = await shipped(id);
    const { setting, board } = viewOf(ruleset, draft);
    change(board);
    const position = scenarioAt(setting, board);
    expect({ sides: position.sides, second: position.pieces[1] }).toMatchObject(expected);
  }
});

test('painting a hex moves it between lists, and painting it back restores the draft', async () => {
  const { draft } = await shipped('skirmish');
  const { map } = viewOf(ancients, draft).setting;
  const paint = (from, terrain, label) => withTerrain(from, map, terrain, [map.grid.parse(label)]);
  const hill = paint(draft, 'hill', 'I7');
  expect(hill.map.terrain).toEqual({
    ...draft.map.terrain,
    hill: ['G4', 'H4', 'I5', 'I7'],
    'broken-ground': undefined,
  });
  expect(paint(hill, 'broken-ground', 'I7')).toEqual(draft);
  expect(paint(draft, 'forest', 'A1')).toBe(draft);
  const wood = regionAt(map.grid, map.grid.parse('H1'), (hex) => map.terrain[hex]);
  expect(wood.map((hex) => map.grid.label(hex)).sort()).toEqual(['H1', 'H2', 'I1']);
});

test('a problem is pinned to its hex', async () => {
  const { draft } = await shipped('skirmish');
  const flooded = { ...draft, map: { ...draft.map, terrain: { lake: ['C5'], rampart: ['E4'] } } };
  expect(flawsIn(ancients, flooded).map(({ hex }) => hex)).toEqual(['C5', 'E4']);
  expect(flawsIn(ancients, blankScenario(ancients)).map(({ hex }) => hex)).toEqual([undefined, undefined]);
});

test('resizing keeps a trimmed edge trimmed, and drops what falls off', async () => {
  const { draft } = await shipped('skirmish');
  expect(reframed(ancients, draft, { columns: 13, rows: 9 }).map.missing).toEqual(['M2', 'M4', 'M6', 'M8']);
  const small = reframed(ancients, draft, { columns: 6, rows: 7 });
  expect(small.map.terrain).toEqual({ forest: ['A1', 'A7', 'B7'], river: ['B1', 'B2', 'B3', 'A5'], ford: ['A4'] });
  expect(
    draft.pieces.filter((piece) => !small.pieces.some(({ hex }) => hex === piece.hex)).map(({ hex }) => hex),
  ).toEqual(['G5', 'F6', 'G3', 'F2']);
  expect(flawsIn(ancients, small)).toEqual([]);
});

test('a shift carries roads, names, objectives and the picture', async () => {
  const { ruleset, draft } = await shipped('crossroads');
  draft.map.picture = { origin: { x: 100, y: 100 }, step: { x: 10, y: 0 }, image: 'data:image/png;base64,AAAA' };
  const { map, objectives } = reframed(ruleset, draft, { columns: 14, rows: 9 }, { column: 1, row: 0 }) as any;
  expect([map.roads[0][0], map.places[0].hex, objectives[0].hex]).toEqual(['H1', 'H5', 'H5']);
  expect(map.picture.origin).toEqual({ x: 90, y: 100 });
});

test('a cut hex takes what stood on it, but a Home stays behind as a problem', async () => {
  const { ruleset, draft } = await shipped('the-scrap-run');
  const cut = withHoles(ruleset, draft, ['C3', 'A4'], true);
  expect(at(cut, 'C3')).toEqual([]);
  expect(flawsIn(ruleset, cut).map(({ path }) => path)).toEqual([['sides', 0, 'home']]);
  expect(withHoles(ruleset, cut, ['C3', 'A4'], false).map.missing).toEqual(draft.map.missing);
});

test('new ground keeps the pieces that it has room for', async () => {
  const { draft } = await shipped('skirmish');
  const { map, pieces } = withMap(ancients, draft, { columns: 4, rows: 5, missing: ['C3'] });
  expect(map).toEqual({ columns: 4, rows: 5, missing: ['C3'], climate: 'temperate' });
  expect(pieces.map(({ hex }) => hex)).toEqual(['C5', 'D5', 'D3', 'C2', 'D2']);
});

test('a piece replaces another only where the rules leave no room', async () => {
  const place = async (id, piece) => {
    const { ruleset, draft } = await shipped(id);
    return at(withPiece(ruleset, draft, viewOf(ruleset, draft).look, piece), piece.hex).map(({ type }) => type);
  };
  expect(await place('skirmish', { side: 'rome', type: 'archers', hex: 'E5' })).toEqual(['leader', 'archers']);
  expect(await place('the-scrap-run', { side: 'league', type: 'picket', hex: 'F3' })).toEqual(['kestrel', 'picket']);
});

test('turning goes round the ruleset’s own facings, and passes over what has none', async () => {
  const { ruleset, draft } = await shipped('crossroads');
  const view = viewOf(ruleset, draft);
  expect([1, -1].map((way) => withPieceTurned(view, 0, way).pieces[0]!.facing)).toEqual(['north-east', 'north-west']);
  expect(
    withPieceTurned(
      view,
      draft.pieces.findIndex(({ type }) => type === 'general'),
      1,
    ),
  ).toBe(draft);
});

test('a general who is removed is no longer named by his units', async () => {
  const { ruleset, draft } = await shipped('crossroads');
  const rest = withoutPieces(draft, ({ id }) => id === 'blue-west');
  expect(flawsIn(ruleset, rest)).toEqual([]);
  expect([at(rest, 'C8')[0].general, at(rest, 'G8')[0].general]).toEqual([undefined, 'blue-east']);
});

test('a mirrored army faces the other way, under its own generals and in its own faction', async () => {
  const { ruleset, draft } = await shipped('crossroads');
  const { scenario, left } = withArmyMirrored(viewOf(ruleset, draft), 0);
  // B8 is one and a half hexes from the west edge and a row from the south; so is K2 from the east and north.
  expect(at(scenario, 'K2')).toEqual([
    { side: 'red', type: 'light-horse', hex: 'K2', facing: 'south', general: 'blue-west-red' },
  ]);
  expect([left, scenario.pieces.length, flawsIn(ruleset, scenario)]).toEqual([0, 26, []]);

  const starfall = await shipped('the-scrap-run');
  const mirrored = withArmyMirrored(viewOf(starfall.ruleset, starfall.draft), 0).scenario;
  expect(at(mirrored, 'F5').map(({ type }) => type)).toEqual(['bulwark', 'picket']);
});

test('mirrored ground takes its walls with it', () => {
  const map = {
    columns: 3,
    rows: 3,
    terrain: { rampart: ['A1'], hill: ['A3'] },
    hexsides: { wall: { A1: ['east' as const] } },
  };
  expect(withGroundMirrored(viewOf(ancients, { ...blankScenario(ancients), map }), 'top').map).toEqual({
    ...map,
    terrain: { rampart: ['A1', 'C3'] },
    hexsides: { wall: { A1: ['east'], C3: ['west'] } },
  });
});

test('a field refuses what its schema does, and leaves no empty list behind', async () => {
  const { draft } = await shipped('skirmish');
  expect(withField(ancients, draft, ['sides', 0, 'command'], 0)).toMatchObject({
    refused: { message: '0 is too small: the least is 1.' },
  });
  expect(withField(ancients, draft, ['title'], undefined)).toHaveProperty('refused');
  const divided = made(withField(ancients, draft, ['map', 'sections'], ['C1', 'G1']));
  expect(made(withField(ancients, divided, ['map', 'sections'], []))).toEqual(draft);
});

describe('a picture', () => {
  const picture = { origin: { x: 0, y: 0 }, step: { x: 9, y: 0 }, image: 'data:image/png;base64,AAAA' };
  const withImage = async (image) => {
    const { draft } = await shipped('skirmish');
    return { ...draft, map: { ...draft.map, picture: { ...picture, image } } };
  };

  test('is aligned by two centres, even lying on its side', () => {
    const alignment = alignmentOf({}, { column: 1, row: 0, x: 500, y: 150 }, { column: 4, row: 0, x: 500, y: 300 })!;
    expect(alignment).toEqual({ origin: { x: 500, y: 100 }, step: { x: 0, y: 50 } });
    // A2 is half a hex along, and the height of an equilateral triangle across.
    const { x, y } = centreIn({}, alignment, { column: 0, row: 1 });
    expect([Math.round(x), y]).toEqual([457, 125]);
    expect(alignmentOf({}, { column: 1, row: 1, x: 0, y: 0 }, { column: 1, row: 1, x: 90, y: 0 })).toBeUndefined();
  });

  test.each(['https://example.invalid/a.png', 'board.png', 'data:image/svg+xml;base64,AAAA'])(
    'cannot be %s',
    async (image) => {
      const file = await withImage(image);
      expect(() => checkScenario(ancients, file)).toThrow(/map.picture.image: Expected an embedded PNG/);
      expect(() => readDraft(ancients, file)).toThrow(/Expected an embedded PNG/);
    },
  );

  test('travels in a link if it fits, and is left behind if not', async () => {
    const small = await withImage(picture.image);
    expect(linkedFile(packScenario(small)!.packed)).toEqual(small);
    const large = await withImage(picture.image + 'AAAA'.repeat(1_900_000));
    expect(checkScenario(ancients, large).setting.map.picture).toEqual(large.map.picture);
    const { packed, whole } = packScenario(large)!;
    expect([whole, linkedFile(packed)]).toEqual([false, (await shipped('skirmish')).draft]);
  });
});

test('what a smaller or an imported map takes away is listed by kind', async () => {
  const { ruleset, draft: model } = await shipped('crossroads');
  const draft = {
    ...model,
    sides: [
      { id: 'a', name: 'Blue' },
      { id: 'b', name: 'Red' },
    ],
    map: {
      columns: 4,
      rows: 4,
      terrain: { wood: ['A2', 'D2'] },
      roads: [['B1', 'C1', 'D1']],
      places: [{ hex: 'D3', name: 'Mill' }],
    },
    pieces: [
      { side: 'a', type: 'regulars', hex: 'A1' },
      { side: 'b', type: 'light-horse', hex: 'D4' },
    ],
    objectives: [{ hex: 'A3' }, { hex: 'D3' }],
  };
  const lost = (after) =>
    Object.fromEntries(lossesBetween(ruleset, draft, after).map(({ kind, things }) => [kind, things]));
  const beyond = { Pieces: ['Light horse (Red) at D4'], Objectives: ['D3'], 'Place names': ['Mill at D3'] };
  expect(lost(reframed(ruleset, draft, { columns: 3, rows: 4 }))).toEqual({ ...beyond, Roads: ['D1'], Wood: ['D2'] });
  expect(lost(withMap(ruleset, draft, { columns: 3, rows: 4 }))).toEqual({
    ...beyond,
    Roads: ['B1', 'C1', 'D1'],
    Wood: ['A2', 'D2'],
  });
  expect(lost(reframed(ruleset, draft, { columns: 9, rows: 9 }))).toEqual({});
});

describe('a draft from a replay', () => {
  test.each(['skirmish', 'ambush-at-the-core', 'hussars-and-dragoons', 'greenwood-ford'])(
    'of %s can be played at any moment',
    (id) => {
      const { setting, ruleset } = SHIPPED.find((each) => each.id === id)!;
      const { decisions, last } = randomGame(setting, 5);
      const boards = [...decisions.map(({ match }) => match), last].map(({ state }) => state.board);
      for (let step = boards.length - 1; step >= 0; step -= Math.ceil(boards.length / 20)) {
        const { draft, earlier } = draftAt(setting, { boardAt: (at) => boards[at] }, step);
        expect(flawsIn(ruleset, draft)).toEqual([]);
        const sides = new Map(boards[step].pieces.filter(({ hex }) => hex >= 0).map(({ hex, side }) => [hex, side]));
        const contested = boards[step].pieces.some(({ hex, side }) => hex >= 0 && sides.get(hex) !== side);
        if (ruleset.id === 'starfall' && contested) expect(earlier).toBe(true);
      }
    },
  );

  test('has an unhorsed rider on foot, and no objective that is already destroyed', async () => {
    const { ruleset } = await shipped('greenwood-ford');
    const blank = blankScenario(ruleset);
    const [us, them] = blank.sides.map(({ id }) => id);
    const { setting, board } = viewOf(ruleset, {
      ...blank,
      pieces: [
        { side: us, type: 'horse-archer', hex: 'A1', facing: 'east' },
        { side: them, type: 'peasant', hex: 'C3' },
        { side: them, type: 'wall', hex: 'E5' },
      ],
      objectives: [{ hex: 'E5', side: us, goal: 'destroy', points: 1 }],
    } as any);
    Object.assign(board.pieces[0]!, { markers: ['stunned'], facing: null });
    Object.assign(board.pieces[2]!, { hex: -1, strength: 0 });
    board.hexes = {};
    const { draft, earlier } = draftAt(setting, { boardAt: () => board }, 0);
    expect([earlier, draft.objectives, flawsIn(ruleset, draft)]).toEqual([false, undefined, []]);
    expect(draft.pieces[0]).toEqual({ side: us, type: 'horse-archer', hex: 'A1', mounted: false, states: ['stunned'] });
  });
});
