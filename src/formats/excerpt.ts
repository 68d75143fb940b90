import * as z from 'zod';
import { copy, isObject, newPiece, NOBODY, NOWHERE } from '../engine';
import type { Board, GameEvent, Grid, HexId, Ruleset, Scenario, Setting } from '../engine';
import { fold } from '../engine/state/fold';
import { logLines } from '../engine/text/log';
import { RECORD_VERSION, type MatchRecord, type Move, type Note } from '../engine/record/record';
import { settingOf } from '../engine/scenario/setting';
import type { Combat, Timeline } from '../engine/replay/timeline';
import { boardFor, eventFor } from '../engine/view/view';
import { checkNesting, checkVersion } from './limits';
import { damagedLink } from './packing';
import { bodySchemas } from './record-schema';
import { treeProblem } from './record-tree';

/** One combat, as a bystander saw it: the position and the events. Rules are cited, and their text left out. */
export interface Excerpt {
  format: 'hexfield-combat';
  /** That of the record whose events it holds. */
  version: number;
  /** Without its pieces, which the board has. */
  scenario: Scenario;
  players: string[];
  /** Those that its events use. Today's stand in for any that are left out. */
  messages: Record<string, string>;
  /** A piece far from the combat may be left out, as 0. */
  board: Omit<Board, 'pieces'> & { pieces: (Board['pieces'][number] | 0)[] };
  events: GameEvent[];
  notes: Record<number, Note>;
  luck?: Move['luck'];
}

/** Every value under one of these keys, however deep. */
function valuesUnder(data: unknown, keys: readonly string[]): unknown[] {
  if (Array.isArray(data)) return data.flatMap((item) => valuesUnder(item, keys));
  if (!isObject(data)) return [];
  return Object.entries(data).flatMap(([key, value]) => [
    ...(keys.includes(key) ? [value].flat() : []),
    ...valuesUnder(value, keys),
  ]);
}

/** Where a combat's events start among the timeline's. Its first step may hold much that came before it. */
export function excerptStart(timeline: Timeline, combat: Combat): number {
  const { start, at } = timeline.steps[combat.first]!;
  const opening = timeline.events.slice(start, at).findLastIndex(({ kind }) => kind === 'combat');
  return start + Math.max(0, opening);
}

export function excerptOf(record: MatchRecord, timeline: Timeline, combat: Combat): Excerpt {
  const steps = timeline.steps.slice(combat.first, combat.last + 1);
  const start = excerptStart(timeline, combat);
  const events = timeline.events
    .slice(start, steps.at(-1)!.end)
    .map((event): GameEvent => (event.kind === 'special' ? { kind: 'unseen' } : eventFor(NOBODY, event)));
  const used = new Set(valuesUnder(logLines(events), ['key']));
  const messages = Object.entries(record.wording.messages).filter(([key]) => used.has(key.replace(/_[a-z]+$/, '')));
  const notes = steps.flatMap(({ move, event, at }) => {
    const note = record.moves[move]?.notes?.[event];
    return note ? [[at - start, note] as const] : [];
  });
  return {
    format: 'hexfield-combat',
    version: RECORD_VERSION,
    scenario: {
      ...record.scenario,
      briefing: undefined,
      map: { ...record.scenario.map, picture: undefined },
      pictures: undefined,
      pieces: [],
      triggers: undefined,
    },
    players: record.players,
    messages: Object.fromEntries(messages),
    board: { ...boardFor(NOBODY, timeline.boardAfter(start)), special: undefined },
    events,
    notes: Object.fromEntries(notes),
    luck: steps.map(({ move }) => record.moves[move]?.luck).findLast(Boolean),
  };
}

/** The same, with only the pieces and the ground near the combat, and the cards that it touches. */
export function cropped(excerpt: Excerpt, grid: Grid, { from, to }: Combat, radius: number): Excerpt {
  const { scenario, board, events } = excerpt;
  const near = (hex: HexId): boolean =>
    hex !== NOWHERE && [from, to].some((end) => end !== NOWHERE && grid.distance(end, hex) <= radius);
  const nearOnly = (layers: Record<string, string[]> | undefined): Record<string, string[]> | undefined =>
    layers &&
    Object.fromEntries(
      Object.entries(layers)
        .map(([name, labels]) => [name, labels.filter((label) => near(grid.parse(label)))] as const)
        .filter(([, labels]) => labels.length > 0),
    );
  const hexsides = Object.entries(scenario.map.hexsides ?? {}).map(([feature, hexes]) => [
    feature,
    Object.fromEntries(Object.entries(hexes).filter(([label]) => near(grid.parse(label)))),
  ]);
  // Courses such as roads keep their stretches that are near, and things that stand on a hex stay if it is.
  const nearItems = (item: unknown): unknown[] => {
    if (!Array.isArray(item)) return isObject(item) && !near(grid.parse(item.hex as string)) ? [] : [item];
    const stretch = item.slice(
      item.findIndex((hex) => near(grid.parse(hex))),
      item.findLastIndex((hex) => near(grid.parse(hex))) + 1,
    );
    return stretch.length > 1 ? [stretch] : [];
  };
  const lists = Object.entries(scenario.map).flatMap(([key, list]) =>
    Array.isArray(list) ? [[key, list.flatMap(nearItems)]] : [],
  );
  const ground = { terrain: nearOnly(scenario.map.terrain), levels: nearOnly(scenario.map.levels) };
  const map = { ...scenario.map, ...Object.fromEntries(lists), ...ground };
  const named = new Set(valuesUnder(events, ['piece', 'pieces', 'carrier']));
  const touched = new Set(valuesUnder(events, ['from', 'to']));
  return {
    ...excerpt,
    scenario: { ...scenario, map: { ...map, hexsides: Object.fromEntries(hexsides) } },
    board: {
      ...board,
      pieces: board.pieces.map((piece) => (piece !== 0 && (near(piece.hex) || named.has(piece.id)) ? piece : 0)),
      hexes: Object.fromEntries(Object.entries(board.hexes).filter(([hex]) => near(Number(hex)))),
      zones: Object.fromEntries(Object.entries(board.zones).filter(([zone]) => touched.has(zone))),
    },
  };
}

/** The same combat from one of its events up to another, on the board that those before had left. */
export function stretchOf(excerpt: Excerpt, start: number, end: number): Excerpt {
  const board = copy(excerpt.board);
  // A piece that cropping left out is named by no event, so the fold never meets it.
  for (const event of excerpt.events.slice(0, start)) fold(board as Board, event);
  const opening = start > 0 ? excerpt.events.filter(({ kind }) => kind === 'combat').slice(0, 1) : [];
  return { ...excerpt, board, events: [...opening, ...excerpt.events.slice(start, end)], notes: {} };
}

const shell = z.object({
  version: z.int().min(1),
  scenario: z.unknown(),
  players: z.array(z.string()).length(2),
  messages: z.record(z.string(), z.string()),
  board: z.looseObject({ pieces: z.array(z.unknown()) }),
  events: z.array(z.looseObject({ kind: z.string() })),
  notes: z.unknown(),
  luck: z.string().optional(),
});

/** An excerpt as a record of one move, which can be watched but not played on. Throws a `FileError`. */
export function readExcerpt(
  ruleset: Ruleset,
  file: Record<string, unknown>,
): { setting: Setting; record: MatchRecord } {
  checkVersion('link', file.version, RECORD_VERSION);
  checkNesting(file);
  try {
    const { scenario, players, messages, board, events, notes, luck } = shell.parse(file);
    const setting = settingOf(ruleset, ruleset.scenarioSchema.parse(scenario));
    const types = Object.keys(ruleset.look(setting).pieces);
    const absent = { side: NOBODY, type: types[0]!, strength: 0, hex: NOWHERE };
    const start = { ...board, pieces: board.pieces.map((piece, id) => piece || newPiece({ id, ...absent })) };
    const move = { parent: null, side: NOBODY, action: null, events, notes, luck, snapshot: { vars: null, stack: [] } };
    const pieces = start.pieces.length + events.filter(({ kind }) => kind === 'add').length;
    const schemas = bodySchemas({ grid: setting.map.grid, pieces, types: new Set(types), faceDown: true });
    schemas.board.parse(start);
    schemas.move.parse(move);
    const record = {
      format: 'hexfield-record',
      version: RECORD_VERSION,
      scenario: setting.scenario,
      rules: setting.rules,
      wording: { messages, rules: {} },
      hands: 'open',
      players,
      generator: [],
      start,
      moves: [move],
      head: 0,
    } as unknown as MatchRecord;
    if (!treeProblem(setting, record)) return { setting, record };
  } catch {
    // Nobody mends a link by hand, so which part is damaged does not matter.
  }
  throw damagedLink();
}
