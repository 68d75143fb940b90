import { buildMap, isObject, mapSchema, type Problem, type Ruleset, type Scenario, type Setting } from '../engine';
import { settingOf } from '../engine/scenario/setting';
import { describeProblem, FileError, type FileProblem } from './file-error';
import { checkNesting, checkVersion } from './limits';
import { asId, lookUp, quote } from './names';
import { locate, valueAt } from './places';
import { prettyJson } from './pretty-json';
import { examine } from './scenario-check';

const VERSION = 1;

/** More than anyone will read, as when a large map is shrunk under its terrain. */
const MOST_LISTED = 500;

export interface CheckedScenario {
  setting: Setting;
  warnings: string[];
}

/** Where a scenario came from, and what was already found wrong on the way. */
interface Source {
  text?: string;
  syntax?: FileProblem[];
  problems?: Problem[];
}

export function listed(problems: Problem[], text: string | undefined, syntax: FileProblem[] = []): FileProblem[] {
  const shown = [...syntax, ...locate(problems.slice(0, MOST_LISTED), text)];
  shown.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const more = problems.length - MOST_LISTED;
  return more > 0 ? [...shown, { message: `And ${more.toLocaleString('en')} more.` }] : shown;
}

/** A file that is only a map, as an imported one is, is told how to go on. */
function adviceOnPieces(ruleset: Ruleset, file: Record<string, unknown>, faults: readonly Problem[]): Problem[] {
  const [pieces, side] = [lookUp(file, 'pieces'), valueAt(file, ['sides', 0, 'id'])];
  const aboutASide = faults.some(({ path }) => path[0] === 'sides' && path.length === 2);
  if (!Array.isArray(pieces) || pieces.length > 0 || typeof side !== 'string' || !aboutASide) return [];
  const map = mapSchema.safeParse(lookUp(file, 'map')).data;
  if (!map) return [];
  const { grid, terrain } = buildMap(map, ruleset.openGround);
  const open = grid.hexes.findLast((hex) => terrain[hex] === ruleset.openGround) ?? grid.hexes[0] ?? 0;
  const types = ruleset.vocabulary(ruleset.rules.standard).pieces;
  const example = `{ "side": ${quote(side)}, "type": "${types[0]}", "hex": "${grid.label(open)}" }`;
  const message = `There are no pieces yet. Place them in the workshop, or list some for each side here, such as ${example}. The types are ${types.join(', ')}.`;
  return [{ path: ['pieces'], message }];
}

/** Without a ruleset, the source's problems must say why there is none. */
export function readScenario(
  ruleset: Ruleset | undefined,
  file: Record<string, unknown>,
  { text, syntax = [], problems = [] }: Source,
): CheckedScenario {
  checkVersion('scenario', lookUp(file, 'version'), VERSION);
  const found = examine(ruleset, file);
  const faults = [...problems, ...found.problems];
  if (ruleset && found.scenario && faults.length + syntax.length === 0) {
    const warnings = listed(found.warnings, text).map(describeProblem);
    return { setting: settingOf(ruleset, found.scenario), warnings };
  }
  // A misspelt key is often why another is missing, so a refusal mentions those too.
  const clues = ruleset ? found.warnings : [];
  const advice = ruleset && text !== undefined ? adviceOnPieces(ruleset, file, faults) : [];
  throw new FileError(listed([...faults, ...advice, ...clues], text, syntax));
}

/** Checks a scenario that is already parsed, as leniently as one read from a file. Throws a `FileError`. */
export function checkScenario(ruleset: Ruleset, file: unknown): CheckedScenario {
  if (!isObject(file)) throw new FileError(`A scenario is an object in { }, not ${quote(file)}.`);
  checkNesting(file);
  const id = lookUp(file, 'ruleset');
  const foreign = typeof id === 'string' && asId(id) !== ruleset.id;
  const problems = foreign ? [{ path: ['ruleset'], message: `Expected ${quote(ruleset.id)}, not ${quote(id)}.` }] : [];
  return readScenario(ruleset, file, { problems });
}

/** A scenario as a file to edit by hand: a line for each piece, and unknown keys kept. */
export function writeScenario(scenario: Scenario): string {
  return `${prettyJson(scenario)}\n`;
}
