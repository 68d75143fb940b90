import type { ZodType } from 'zod';
import { isObject, type Problem, type Ruleset, type Setting } from '../engine';
import { RECORD_VERSION, type MatchRecord } from '../engine/record/record';
import { settingOf } from '../engine/scenario/setting';
import { FileError, type FileProblem } from './file-error';
import { checkNesting, checkVersion } from './limits';
import { quote } from './names';
import { locate, valueAt, type Path } from './places';
import { bodySchemas, headerSchema, hostedSchema, keyedSchema, seededSchema } from './record-schema';
import { treeProblem } from './record-tree';
import { examine } from './scenario-check';
import { schemaProblems } from './schema-problems';

type RecordFile = Record<string, unknown>;

/** The first entry turns a record of version 1 into one of version 2, and so on. */
const MIGRATIONS: readonly ((older: RecordFile) => RecordFile)[] = [
  // Version 2 only adds: a key in place of the seed, new events, and ends that the players make.
  (older) => ({ ...older, version: 2 }),
];

/** Nobody mends a record by hand, so a few examples of the damage are enough. */
const MOST_PROBLEMS = 10;

export function damagedRecord(problems: FileProblem[]): FileError {
  const verdict = { message: 'This record is damaged and cannot be opened.' };
  return new FileError([verdict, ...problems.slice(0, MOST_PROBLEMS)]);
}

function refuse(problems: Problem[]): never {
  throw damagedRecord(locate(problems.slice(0, MOST_PROBLEMS)));
}

function demand(schema: ZodType, file: RecordFile, path: Path): void {
  const { error } = schema.safeParse(valueAt(file, path));
  if (error) refuse(schemaProblems(error.issues, file, path));
}

/** A record brought up to today's version, with its header checked. */
export function upgraded(file: unknown): RecordFile {
  if (!isObject(file)) refuse([{ path: [], message: `Expected an object in { }, not ${quote(file)}.` }]);
  checkVersion('record', file.version, RECORD_VERSION);
  // Part by part, so that a scenario at the limit still fits in its record.
  for (const [key, part] of Object.entries(file)) checkNesting(key === 'scenario' ? part : [part]);
  const due = typeof file.version === 'number' && file.version >= 1 ? MIGRATIONS.slice(file.version - 1) : [];
  const current = due.reduce((older, migrate) => migrate(older), file);
  demand(headerSchema, current, []);
  const luck = current.dice !== undefined ? hostedSchema : current.key !== undefined ? keyedSchema : seededSchema;
  if (current.viewer === undefined || current.dice !== undefined) demand(luck, current, []);
  return current;
}

/** The setting of a record's scenario under its own tables. Throws a `FileError`. */
export function settingIn(ruleset: Ruleset, file: RecordFile): Setting {
  demand(ruleset.rules.schema, file, ['rules']);
  const { scenario, problems } = examine(ruleset, file.scenario as RecordFile, file.rules);
  if (!scenario) refuse(problems.map(({ path, message }) => ({ path: ['scenario', ...path], message })));
  if (scenario.ruleset !== ruleset.id) {
    throw new FileError(`This record is for the ruleset ${quote(scenario.ruleset)}, not ${quote(ruleset.id)}.`);
  }
  try {
    return settingOf(ruleset, scenario, file.rules);
  } catch (error) {
    return refuse([{ path: ['scenario'], message: (error as Error).message }]);
  }
}

/** The pieces at the start and those that any move adds, counted before either is known to be sound. */
function piecesEver(file: RecordFile, moves: unknown[]): number {
  const start = valueAt(file, ['start', 'pieces']);
  let count = Array.isArray(start) ? start.length : 0;
  for (const move of moves) {
    const events = isObject(move) && Array.isArray(move.events) ? move.events : [];
    for (const event of events) if (isObject(event) && event.kind === 'add') count++;
  }
  return count;
}

/** As `checkRecord`, for what `upgraded` gave. */
export function readRecord(ruleset: Ruleset, file: RecordFile): { setting: Setting; record: MatchRecord } {
  const setting = settingIn(ruleset, file);
  const moves = file.moves as unknown[];
  const schemas = bodySchemas({
    grid: setting.map.grid,
    pieces: piecesEver(file, moves),
    types: new Set(Object.keys(ruleset.look(setting).pieces)),
    faceDown: file.viewer !== undefined,
  });
  demand(schemas.board, file, ['start']);
  for (const id of moves.keys()) demand(schemas.move, file, ['moves', id]);
  const record = { ...file, scenario: setting.scenario } as unknown as MatchRecord;
  const problem = treeProblem(setting, record);
  return problem ? refuse([problem]) : { setting, record };
}

/** Checks a record that is already parsed. The setting has the record's own tables. Throws a `FileError`. */
export function checkRecord(ruleset: Ruleset, file: unknown): { setting: Setting; record: MatchRecord } {
  return readRecord(ruleset, upgraded(file));
}
