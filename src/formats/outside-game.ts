import * as z from 'zod';
import { guarded } from '../engine/rules/guarded';
import { asRuleset, type Ruleset } from '../engine/rules/ruleset';
import { isObject } from '../engine/state/json';
import { describeProblem, FileError } from './file-error';
import { checkScenario } from './scenario-file';

const ID = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const id = z.string().max(40).regex(ID, 'expected small letters, digits and hyphens');
const code = z.custom((given) => typeof given === 'function', 'expected a function');
const schema = z.custom((given) => isObject(given) && 'safeParse' in given, 'expected a schema made with z');
const asks = { side: code, choices: code, answer: code, prompt: code, offer: code };

const shape = z.object({
  id,
  version: z.string().min(1).max(100),
  rules: z.object({ schema, standard: z.object({}) }),
  scenarioSchema: schema,
  scenarios: z.record(id, z.object({})).refine((all) => Object.keys(all).length > 0, 'it needs at least one'),
  messages: z.record(z.string(), z.string()),
  ruleBook: z.string(),
  steps: z.record(
    z.string(),
    z.union([z.object({ run: code }), z.object(asks)], `a step needs run, or all of ${Object.keys(asks).join(', ')}`),
  ),
  openGround: z.string(),
  vocabulary: code,
  setup: code,
  look: code,
});

/** Takes in a game from outside: what its package exports, with its parts and its scenarios checked. */
export function adopted(exported: unknown): Ruleset {
  if (!isObject(exported) || !exported.survey)
    throw new Error('This is no game. Its default export must be what defineGame gives.');
  const name = `The game ${JSON.stringify(exported.id ?? '')}`;
  const [issue] = shape.safeParse(exported).error?.issues ?? [];
  if (issue) throw new Error(`${name} is not whole. ${issue.path.join('.')}: ${issue.message}.`);
  const ruleset = asRuleset(guarded(exported as unknown as Ruleset));
  const { standard } = ruleset.rules;
  const kept = ruleset.rules.schema.safeParse(standard).data as object | undefined;
  const unlisted = kept && Object.keys(standard as object).find((key) => !(key in kept));
  if (unlisted) throw new Error(`${name} has "${unlisted}" among its standard rules, and not in their schema.`);
  for (const [scenario, file] of Object.entries(ruleset.scenarios)) {
    try {
      checkScenario(ruleset, file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new Error(
        `${name} has a faulty scenario, "${scenario}". ${error.problems.map(describeProblem).join(' ')}`,
        { cause: error },
      );
    }
  }
  return ruleset;
}
