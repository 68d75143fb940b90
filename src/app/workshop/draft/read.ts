import { isObject, type Ruleset, type Scenario } from '../../../engine';
import { tablesFor } from '../../../engine/scenario/setting';
import { decode } from '../../../formats/decode';
import { FileError } from '../../../formats/file-error';
import { scenarioJsonSchema } from '../../../formats/json-schema';
import { parseLeniently } from '../../../formats/lenient-json';
import { checkNesting } from '../../../formats/limits';
import { asId, lookUp, unknownName } from '../../../formats/names';
import { valueAt, type Path } from '../../../formats/places';
import { checkScenario } from '../../../formats/scenario-file';
import { tidy } from '../../../formats/tidy';
import { loadRuleset, RULESET_IDS } from '../../../games';
import { t } from '../../words';

/** A scenario that may have problems, so long as it is well formed enough to edit. Throws a `FileError`. */
export function readDraft(ruleset: Ruleset, file: unknown): Scenario {
  try {
    return checkScenario(ruleset, file).setting.scenario;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    checkNesting(file);
    const { value, problems } = tidy(file, scenarioJsonSchema(ruleset));
    const draft = value as Scenario;
    const formed = problems.length === 0 && ruleset.scenarioSchema.safeParse(draft).success;
    if (formed && ruleset.rules.schema.safeParse(tablesFor(ruleset, draft)).success) return draft;
    throw error;
  }
}

/**
 * A draft from a backup. It comes back just as it was, whatever its problems, unless it has been edited by hand into
 * values of the wrong kind: then it is read as any file is. Throws a `FileError`.
 */
export async function readKeptDraft(file: Record<string, unknown>): Promise<Scenario> {
  const id = lookUp(file, 'ruleset');
  const ruleset = typeof id === 'string' ? await loadRuleset(asId(id)) : undefined;
  if (!ruleset)
    throw new FileError(typeof id === 'string' ? unknownName('ruleset', id, RULESET_IDS) : t('backup.notScenario'));
  const { issues = [] } = ruleset.scenarioSchema.safeParse(file).error ?? {};
  const mistyped = issues.some(
    ({ code, path }) => code === 'invalid_type' && (path.length <= 1 || valueAt(file, path as Path) !== undefined),
  );
  return mistyped || id !== ruleset.id ? readDraft(ruleset, file) : (file as Scenario);
}

/** The draft in a file that cannot be played as it is, if there is one. */
export async function draftIn(bytes: Uint8Array): Promise<Scenario | undefined> {
  try {
    const { value, problems } = parseLeniently(decode(bytes).text);
    const id = isObject(value) && problems.length === 0 ? lookUp(value, 'ruleset') : undefined;
    const ruleset = typeof id === 'string' ? await loadRuleset(asId(id)) : undefined;
    return ruleset && readDraft(ruleset, value);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
