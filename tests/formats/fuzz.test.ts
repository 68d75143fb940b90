import { deflateSync, gzipSync } from 'node:zlib';
import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { playGame, recordGame } from '../../src/lab/simulate';
import { seeded, subSeed } from '../../src/engine/chance/chance';
import { logLines } from '../../src/engine/text/log';
import { resume } from '../../src/engine/record/match';
import { decisionOf } from '../../src/engine/rules/reduce';
import { CannotResume, verify } from '../../src/engine/record/verify';
import { Timeline } from '../../src/engine/replay/timeline';
import { speaker } from '../../src/engine/text/wording';
import { FileError } from '../../src/formats/file-error';
import { openLink, packCombat } from '../../src/formats/link';
import { openFile } from '../../src/formats/open';
import { pack, unpack } from '../../src/formats/packing';
import { checkScenario, writeScenario } from '../../src/formats/scenario-file';
import { guessTerrain, paintedMap, readTiled } from '../../src/formats/tiled';
import { loadRulesets, RULESETS } from '../../src/games';
import { any, withAttributeSpoilt, withBytesSpoilt, withValuesSpoilt } from './damage';
import { cellBytes, ENCODINGS, jsonLayer, REAL_ZSTD, tag, TILESET, tmj, tmx, xmlLayer } from './tiled-maps';

// HEXFIELD_FUZZ=50 runs fifty times as many cases.
const SCALE = Number(process.env.HEXFIELD_FUZZ ?? 1);
const random = BOTS.get('random');
const batchOf = (setting, maxTurns, seed = 1) => ({ setting, bots: [random, random], seed, maxTurns });
const asBytes = (file) => (file instanceof Uint8Array ? file : Buffer.from(JSON.stringify(file)));

/** Each spoilt file must be refused with a clear error, or else be fit to use. A fault is named with its case. */
function fuzz(name, cases, spoil, read) {
  test(name, { timeout: 120_000 * SCALE }, async () => {
    const faults = new Map();
    let refused = 0;
    for (let number = 0; number < cases * SCALE; number++) {
      const { spoilt, done } = spoil(seeded(subSeed(cases, number)));
      try {
        await read(spoilt);
      } catch (error) {
        const clear =
          (error instanceof FileError || error instanceof CannotResume) &&
          !/\[object |Cannot read|is not a function|^$/.test(error.message);
        if (clear) refused++;
        else faults.set(/at .*src\/.*/.exec(error.stack)?.[0], `case ${number}, ${done}: ${error.stack.slice(0, 400)}`);
      }
    }
    expect([...faults.values()]).toEqual([]);
    expect(refused).toBeGreaterThan(0);
  });
}

function watch({ setting, record }) {
  const timeline = new Timeline(record, record.head);
  const { pieces } = timeline.boardAfter(timeline.events.length);
  const say = speaker(record.wording.messages, { ...setting, grid: setting.map.grid, pieces: () => pieces });
  for (const { text } of logLines(timeline.events).slice(-30)) say(text);
  setting.ruleset.look(setting);
  for (const piece of pieces) setting.ruleset.pieceFacts(setting, piece);
}

async function use(file) {
  const opened = await openFile(asBytes(file), RULESETS);
  const { setting } = opened;
  if (opened.kind === 'scenario') {
    setting.ruleset.look(setting);
    playGame(batchOf(setting, 2), 0);
  } else {
    watch(opened);
    verify(setting, opened.record);
    decisionOf(setting, resume(setting, opened.record).match.state);
  }
}

describe.each(await loadRulesets())('$id', (ruleset) => {
  const files = Object.values(ruleset.scenarios).filter((file) => JSON.stringify(file).length < 8000);
  const { setting } = checkScenario(ruleset, files[0]);
  const withTables = { ...setting.scenario, rules: setting.rules };
  let played;
  /** A short game with a combat in it. */
  function game() {
    for (let turns = 2; !played; turns++) {
      const { record } = recordGame(batchOf(setting, turns, turns), 0);
      const timeline = new Timeline(record, record.head);
      const [combat] = timeline.combats;
      if (combat) played = { record, link: packCombat(record, setting.map.grid, timeline, combat) };
    }
    return played;
  }
  const follow = async (packed) => watch(await openLink(packed, RULESETS));

  fuzz('scenario values', 100, (luck) => withValuesSpoilt(any(files, luck), luck), use);
  fuzz('rule tables', 60, (luck) => withValuesSpoilt(withTables, luck), use);
  fuzz('scenario text', 50, (luck) => withBytesSpoilt(writeScenario(setting.scenario), luck), use);
  fuzz('record values', 40, (luck) => withValuesSpoilt(game().record, luck), use);
  fuzz('record text', 10, (luck) => withBytesSpoilt(asBytes(game().record), luck), use);
  fuzz(
    'link values',
    60,
    (luck) => withValuesSpoilt(JSON.parse(strFromU8(unpack(game().link))), luck),
    (file) => follow(pack(JSON.stringify(file))),
  );
  fuzz(
    'link text',
    50,
    (luck) => withBytesSpoilt(game().link, luck),
    (bytes) => follow(String(bytes)),
  );
});

describe('Tiled', () => {
  const rows = [
    [1, 2, 3],
    [4, 0, 5],
  ];
  const layers = ENCODINGS.flatMap((how) => [
    { how, rows },
    { how, chunks: [[-3, -2, rows]] },
  ]);
  const xml = (luck) =>
    tmx(
      TILESET.replace('<tileset', '<tileset firstgid="1"') +
        tag('group', { name: 'All', offsetx: 0, visible: 1 }, xmlLayer(any(layers, luck))),
    );
  const tiles = [{ id: 0, type: 'Hill', image: 'a.png', properties: [{ name: 'kind', value: { wet: 'Marsh' } }] }];
  const wangsets = [{ colors: [{ name: 'Sea' }], wangtiles: [{ tileid: 1, wangid: [0, 1] }] }];
  const tilesets = [
    { firstgid: 1, tiles, wangsets },
    { firstgid: 4, source: 'more.tsx' },
  ];
  const objects = { type: 'objectgroup', name: 'Armies', objects: [{ name: 'Camp' }] };
  const json = (luck) => tmj([{ type: 'group', layers: [jsonLayer(any(layers, luck)), objects] }], { tilesets });
  const bytes = cellBytes(Array.from({ length: 64 }, (_, index) => index % 7));
  const packings = [
    ['zlib', deflateSync(bytes)],
    ['gzip', gzipSync(bytes)],
    ['zstd', Buffer.from(REAL_ZSTD, 'base64')],
  ];
  function read(file) {
    const map = readTiled(typeof file === 'string' ? Buffer.from(file) : asBytes(file), () => Buffer.from(TILESET));
    const guesses = map.tiles.map((tile) => [tile.id, guessTerrain(tile, ['hill', 'sea'], 'open')]);
    expect(paintedMap(map, new Map(guesses), 'open').missing?.length ?? 0).toBeLessThan(map.columns * map.rows);
  }
  function withPackingSpoilt(luck) {
    const [compression, packed] = any(packings, luck);
    const { spoilt, done } = withBytesSpoilt(packed, luck);
    const data = spoilt.toString('base64');
    return { spoilt: tmj([{ width: 8, height: 8, encoding: 'base64', compression, data }]), done };
  }

  fuzz('attributes', 500, (luck) => withAttributeSpoilt(xml(luck), luck), read);
  fuzz('values', 500, (luck) => withValuesSpoilt(JSON.parse(json(luck)), luck), read);
  fuzz('text', 500, (luck) => withBytesSpoilt(any([xml, json], luck)(luck), luck), read);
  fuzz('packed data', 500, withPackingSpoilt, read);
});
