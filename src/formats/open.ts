import { isObject, LIMITS, type Setting } from '../engine';
import type { MatchRecord } from '../engine/record/record';
import { decode } from './decode';
import { FileError, type FileProblem } from './file-error';
import { parseLeniently, Repeated, type Parsed } from './lenient-json';
import { holdsMore, parseStrictly } from './limits';
import { lookUp, spelt, unknownName } from './names';
import { damagedRecord, readRecord, upgraded } from './record-file';
import { rulesetOf, type Rulesets } from './record-game';
import { readScenario } from './scenario-file';

export type Opened =
  | { kind: 'scenario'; setting: Setting; warnings: string[] }
  | { kind: 'record'; setting: Setting; record: MatchRecord; warnings: string[] };

/** Enough to know a record that will not even parse. */
const RECORD_MARK = /"format"\s*:\s*"hexfield-record"/;

/** The text under a key, which may be typed in any way and more than once. */
function textUnder(file: Record<string, unknown>, key: string): string | undefined {
  const given = lookUp(file, key);
  const values = given instanceof Repeated ? given.values : [given];
  // The tidier reads a number as text, and so finds no fault with it.
  return values
    .filter((value) => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    .map(String)
    .at(-1);
}

const KINDS = ['record', 'scenario', 'campaign', 'pack'] as const;

function kindOf(file: unknown): ParsedFile['kind'] {
  if (!isObject(file)) return undefined;
  const named = KINDS.find((kind) => spelt(textUnder(file, 'format') ?? '', [`hexfield-${kind}`]));
  if (named) return named;
  if (
    lookUp(file, 'author') !== undefined &&
    (lookUp(file, 'scenarios') ?? lookUp(file, 'campaigns')) !== undefined &&
    lookUp(file, 'map') === undefined
  )
    return 'pack';
  if (lookUp(file, 'battles') !== undefined && lookUp(file, 'map') === undefined) return 'campaign';
  if ('moves' in file && 'scenario' in file) return 'record';
  return ['ruleset', 'pieces', 'sides'].some((key) => lookUp(file, key) !== undefined) ? 'scenario' : undefined;
}

/** Records are large and written by machine, so they go through the native parser when they can. */
function parseRecord(text: string): Parsed | undefined {
  if (!/hexfield-record|"moves"/.test(text)) return undefined;
  const value = parseStrictly(text);
  if (kindOf(value) === 'record') return { value, problems: [], whole: true };
  if (RECORD_MARK.test(text) && holdsMore(text, ',[{', LIMITS.typedValues)) {
    throw new FileError('It is cut short, or is no longer plain JSON.');
  }
  return undefined;
}

function parse(text: string): Parsed {
  try {
    const parsed = parseRecord(text) ?? parseLeniently(text);
    if (parsed.whole && (parsed.problems.length === 0 || (kindOf(parsed.value) ?? 'record') !== 'record'))
      return parsed;
    throw new FileError(parsed.problems);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (RECORD_MARK.test(text)) throw damagedRecord(error.problems);
    throw text.includes('{') || !error.problems[0]!.line
      ? error
      : new FileError([{ message: 'This is not a JSON file.' }, error.problems[0]!]);
  }
}

export async function openRecord(
  value: unknown,
  rulesets: Rulesets,
): Promise<{ setting: Setting; record: MatchRecord }> {
  const file = upgraded(value);
  return readRecord(await rulesetOf(file, rulesets), file);
}

/** A file whose kind is known, and whose contents are yet to be checked. */
export interface ParsedFile {
  kind: (typeof KINDS)[number] | undefined;
  value: unknown;
  text: string;
  syntax: FileProblem[];
  warnings: string[];
}

/** Throws a `FileError`. */
export function parseFile(bytes: Uint8Array): ParsedFile {
  const { text: padded, warnings } = decode(bytes);
  // The lenient parser takes blanks one by one, at great cost. No text in a scenario is as long as these runs.
  const text = padded.replaceAll(/[ \t]{64}[ \t]*/g, (run) => (run.length > 10_000 ? ' ' : run));
  const { value, problems: syntax } = parse(text);
  return { kind: kindOf(value), value, text, syntax, warnings };
}

/** Reads a scenario or a record from a file. Throws a `FileError`. */
export async function openFile(file: Uint8Array | ParsedFile, rulesets: Rulesets): Promise<Opened> {
  const { kind, value, text, syntax, warnings } = 'syntax' in file ? file : parseFile(file);
  if (kind === 'campaign' || kind === 'pack')
    throw new FileError(`This is a ${kind}, not one battle. Open it on the first screen.`);
  if (kind === 'record') return { kind, ...(await openRecord(value, rulesets)), warnings };
  if (!kind || !isObject(value)) {
    throw new FileError(
      'This is not a Hexfield file: it needs a "format" of "hexfield-scenario", "hexfield-campaign", "hexfield-pack" or "hexfield-record".',
    );
  }

  const typed = textUnder(value, 'ruleset');
  const id = typed === undefined ? undefined : spelt(typed, rulesets.ids);
  const ruleset = id === undefined ? undefined : await rulesets.find(id);
  const unknown = typed !== undefined && !ruleset;
  const problems = unknown ? [{ path: ['ruleset'], message: unknownName('ruleset', typed, rulesets.ids) }] : [];
  const checked = readScenario(ruleset, value, { text, syntax, problems });
  return { kind, setting: checked.setting, warnings: [...warnings, ...checked.warnings] };
}
