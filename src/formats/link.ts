import { strFromU8 } from 'fflate';
import { isObject, type Grid, type Scenario, type Setting } from '../engine';
import type { MatchRecord } from '../engine/record/record';
import type { Combat, Timeline } from '../engine/replay/timeline';
import { cropped, excerptOf, excerptStart, readExcerpt, stretchOf } from './excerpt';
import { parseStrictly } from './limits';
import { openRecord } from './open';
import { rulesetOf, type Rulesets } from './record-game';
import { damagedLink, pack, unpack } from './packing';

/** What Discord takes in a message, and what other chats do, less room for the site's own address. */
export const COMBAT_LINK_LENGTHS = [1880, 3800] as const;
/** Past this, some browsers refuse an address. */
const RECORD_LINK_LENGTH = 60_000;

export interface Linked {
  kind: 'record' | 'combat';
  setting: Setting;
  record: MatchRecord;
}

/** Undefined for a record too long for a link. */
export function packRecord(record: MatchRecord): string | undefined {
  const packed = pack(JSON.stringify(record));
  return packed.length <= RECORD_LINK_LENGTH ? packed : undefined;
}

/** A scenario, without its pictures if they would not fit. Undefined for one too long even so. */
export function packScenario(scenario: Scenario): { packed: string; whole: boolean } | undefined {
  const { picture, ...map } = scenario.map;
  const { pictures, ...plain } = scenario;
  const attempts = JSON.stringify([picture, pictures]).length > 2 * RECORD_LINK_LENGTH ? [] : [scenario];
  for (const attempt of (picture ?? pictures) ? [...attempts, { ...plain, map }] : attempts) {
    const packed = pack(JSON.stringify(attempt));
    if (packed.length <= RECORD_LINK_LENGTH) return { packed, whole: attempt === scenario };
  }
  return undefined;
}

/** As much around one combat as fits a chat message: the whole position if it can, else only what is near. */
export function packCombat(record: MatchRecord, grid: Grid, timeline: Timeline, combat: Combat): string {
  const whole = excerptOf(record, timeline, combat);
  const bare = { ...whole, messages: {} };
  const crops = [whole, ...[Infinity, 6].map((radius) => cropped(whole, grid, combat, radius))];
  const bareCrops = [Infinity, 6, 3, 1].map((radius) => cropped(bare, grid, combat, radius));
  const links: string[] = [];
  for (const attempt of [...crops, ...bareCrops]) {
    const packed = pack(JSON.stringify(attempt));
    if (packed.length <= COMBAT_LINK_LENGTHS[0]) return packed;
    links.push(packed);
  }
  // A long combat goes whole all the same, as fully as the roomier chats allow.
  return links.find(({ length }) => length <= COMBAT_LINK_LENGTHS[1]) ?? links.at(-1)!;
}

/** For a combat too long for a chat message: as many of its steps as fit one, from a given step on. */
export function packSteps(
  record: MatchRecord,
  grid: Grid,
  timeline: Timeline,
  first: number,
): { packed: string; steps: number } | undefined {
  const { combat, start } = timeline.steps[first]!;
  if (!combat) return undefined;
  const bare = cropped({ ...excerptOf(record, timeline, combat), messages: {} }, grid, combat, 0);
  const offset = excerptStart(timeline, combat);
  let fitting;
  for (const [index, { end }] of timeline.steps.slice(first, combat.last + 1).entries()) {
    const packed = pack(JSON.stringify(stretchOf(bare, Math.max(0, start - offset), end - offset)));
    if (packed.length > COMBAT_LINK_LENGTHS[0]) break;
    fitting = { packed, steps: index + 1 };
  }
  return fitting;
}

/** What a link holds, not yet checked. Throws a `FileError`. */
export function linkedFile(packed: string): Record<string, unknown> {
  const file = parseStrictly(strFromU8(unpack(packed)));
  if (isObject(file)) return file;
  throw damagedLink();
}

/** Throws a `FileError`. */
export async function openLink(packed: string, rulesets: Rulesets): Promise<Linked> {
  const file = linkedFile(packed);
  if (file.format !== 'hexfield-combat') return { kind: 'record', ...(await openRecord(file, rulesets)) };
  return { kind: 'combat', ...readExcerpt(await rulesetOf(file, rulesets), file) };
}
