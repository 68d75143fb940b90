import { isObject } from '../../../engine/json';
import type { Ruleset } from '../../../engine/ruleset';
import type { Scenario } from '../../../engine/scenario';
import { tablesFor } from '../../../engine/setting';
import { decode } from '../../../formats/decode';
import { FileError } from '../../../formats/file-error';
import { scenarioJsonSchema } from '../../../formats/json-schema';
import { parseLeniently } from '../../../formats/lenient-json';
import { checkNesting } from '../../../formats/limits';
import { asId, lookUp } from '../../../formats/names';
import { checkScenario } from '../../../formats/scenario-file';
import { tidy } from '../../../formats/tidy';
import { loadRuleset } from '../../../rulesets';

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
