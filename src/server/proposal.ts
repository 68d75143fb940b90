import { startMatch } from '../engine/record/match';
import type { Setting } from '../engine/rules/ruleset';
import { SIDES } from '../engine/state/board';
import { FileError } from '../formats/file-error';
import { checkNesting } from '../formats/limits';
import { openFile } from '../formats/open';
import { checkScenario } from '../formats/scenario-file';
import { findScenario, RULESETS } from '../games';
import { readBody } from './bodies';
import { hashOf } from './keys';
import type { StoredBattle } from './referee';
import { Refusal, type Status } from './refusal';
import type { Terms } from './store';

export type Proposal = Pick<Terms, 'battle' | 'shipped' | 'title' | 'sides' | 'side' | 'name' | 'deadline'>;

async function settingFor(scenario: string | Record<string, unknown>): Promise<Setting> {
  if (typeof scenario === 'string') {
    const shipped = await findScenario(scenario.trim().toLowerCase());
    if (!shipped) throw new Refusal(422, `No shipped scenario is called ${JSON.stringify(scenario.slice(0, 100))}.`);
    return checkScenario(shipped.ruleset, shipped.file).setting;
  }
  checkNesting(scenario);
  const { kind, setting } = await openFile(Buffer.from(JSON.stringify(scenario)), RULESETS);
  if (kind !== 'scenario') throw new Refusal(422, 'This is the record of a match, not a scenario.');
  return setting;
}

/** Reads a request for a match, in a thread, and tries its opening so that no friend is invited to one that cannot begin. */
export async function readProposal(
  body: string,
): Promise<{ proposal: Proposal; text: string } | { status: Status; error: string }> {
  try {
    const asked = readBody('create', body);
    const setting = await settingFor(asked.scenario);
    const { sides, title } = setting.scenario;
    const side = SIDES.find((each) => [each, sides[each]!.id].includes(asked.side ?? 0));
    if (side === undefined) throw new Refusal(422, `side: Expected 0, 1, "${sides[0]!.id}" or "${sides[1]!.id}".`);
    const { format, version, scenario, rules, wording } = startMatch(setting).record;
    const text = JSON.stringify({ format, version, scenario, rules, wording } satisfies StoredBattle);
    const terms = {
      side,
      name: asked.name,
      deadline: asked.deadline ?? null,
      shipped: typeof asked.scenario === 'string',
    };
    return { text, proposal: { ...terms, battle: hashOf(text), title, sides: sides.map(({ name }) => name) } };
  } catch (error) {
    // Only plain data keeps its kind between threads.
    if (error instanceof Refusal) return { status: error.status, error: error.message };
    if (error instanceof FileError) return { status: 422, error: error.message };
    throw error;
  }
}
