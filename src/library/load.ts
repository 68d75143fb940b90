import { resume, type Match } from '../engine/record/match';
import type { Scenario, Setting } from '../engine';
import { FileError } from '../formats/file-error';
import { unknownName } from '../formats/names';
import { openFile, type Opened } from '../formats/open';
import { adopted } from '../formats/outside-game';
import { checkScenario } from '../formats/scenario-file';
import { addOutsideGame, findScenario, loadRulesets, RULESETS } from '../games';

function open(file: string | Uint8Array | object): Promise<Opened> {
  if (file instanceof Uint8Array) return openFile(file, RULESETS);
  return openFile(new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file)), RULESETS);
}

/** Adds a game from outside: what its package exports by default. Throws if it is faulty, or takes another's id. */
export async function addGame(game: unknown): Promise<void> {
  const ruleset = adopted(game);
  const taken = (await listScenarios()).find(
    ({ id, ruleset: other }) => other !== ruleset.id && Object.hasOwn(ruleset.scenarios, id),
  );
  if (taken) throw new Error(`The games "${ruleset.id}" and "${taken.ruleset}" both have a scenario "${taken.id}".`);
  addOutsideGame(ruleset.id, async () => ruleset);
}

/** The scenarios of every game. */
export async function listScenarios(): Promise<{ id: string; ruleset: string; title: string }[]> {
  return (await loadRulesets()).flatMap((ruleset) =>
    Object.entries(ruleset.scenarios).map(([id, file]) => ({
      id,
      ruleset: ruleset.id,
      title: (file as Scenario).title,
    })),
  );
}

/** A shipped scenario by its id, or a file's text, bytes or parsed value. Throws a `FileError`. */
export async function loadScenario(source: string | Uint8Array | object): Promise<Setting> {
  if (typeof source === 'string' && !source.includes('{')) {
    const shipped = await findScenario(source);
    if (shipped) return checkScenario(shipped.ruleset, shipped.file).setting;
    const ids = (await listScenarios()).map(({ id }) => id);
    throw new FileError(`${unknownName('scenario', source, ids)} For a file, pass its contents and not its path.`);
  }
  const { kind, setting } = await open(source);
  if (kind === 'record') throw new FileError('This is a record, not a scenario. loadMatch reads it.');
  return setting;
}

/** A record's text, bytes or parsed value, as a match at the point that play had reached. Throws a `FileError`. */
export async function loadMatch(source: string | Uint8Array | object): Promise<Match> {
  const opened = await open(source);
  if (opened.kind === 'scenario') throw new FileError('This is a scenario, not a record. loadScenario reads it.');
  return resume(opened.setting, opened.record).match;
}
