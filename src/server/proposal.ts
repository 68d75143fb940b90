import { startMatch } from '../engine/record/match';
import type { Setting } from '../engine/rules/ruleset';
import { SIDES } from '../engine/state/board';
import { FileError } from '../formats/file-error';
import { checkNesting } from '../formats/limits';
import { openFile } from '../formats/open';
import { checkScenario } from '../formats/scenario-file';
import { isOutsideGame, findScenario, RULESETS } from '../games';
import { readBody } from './bodies';
import { hashOf } from './keys';
import type { StoredBattle } from './referee';
import { Refusal, type Status } from './refusal';
import type { Terms } from './store';

export type Proposal = Pick<Terms, 'battle' | 'shipped' | 'title' | 'sides' | 'side' | 'name' | 'deadline'>;

async function settingFor(scenario: string | Record<string, unknown>): Promise<Setting> {
  if (typeof scenario === 'string') {
    const shipped = await findScenario(scenario);
    if (!shipped) throw new Refusal(422, `No shipped scenario is called ${JSON.stringify(scenario.slice(0, 100))}.`);
    return checkScenario(shipped.ruleset, shipped.file).setting;
  }
  checkNesting(scenario);
  const { kind, setting } = await openFile(Buffer.from(JSON.stringify(scenario)), RULESETS);
  if (kind !== 'scenario') throw new Refusal(422, 'This is the record of a match, not a scenario.');
  return setting;
}

/** Only these are trusted with the thread that shipped scenarios share. A game from outside might never return. */
export async function isShipped(scenario: unknown): Promise<boolean> {
  if (typeof scenario !== 'string') return false;
  if (!RULESETS.ids.some(isOutsideGame)) return true;
  return !isOutsideGame((await findScenario(scenario.trim().toLowerCase()))?.ruleset.id ?? '');
}

interface Tried extends Pick<Proposal, 'battle' | 'title' | 'sides'> {
  text: string;
  sideIds: string[];
}

const shippedBattles = new Map<string, Tried>();

/** Tries a scenario's opening, so that no friend is invited to one that cannot begin. */
async function tried(asked: string | Record<string, unknown>): Promise<Tried> {
  const id = typeof asked === 'string' ? asked.trim().toLowerCase() : undefined;
  if (id !== undefined && shippedBattles.has(id)) return shippedBattles.get(id)!;
  const { format, version, gameVersion, scenario, rules, wording } = startMatch(await settingFor(id ?? asked)).record;
  const text = JSON.stringify({ format, version, gameVersion, scenario, rules, wording } satisfies StoredBattle);
  const { title, sides } = scenario;
  const found = {
    text,
    battle: hashOf(text),
    title,
    sides: sides.map((it) => it.name),
    sideIds: sides.map((it) => it.id),
  };
  if (id !== undefined) shippedBattles.set(id, found);
  return found;
}

/** Reads a request for a match, in a thread. */
export async function readProposal(
  body: string,
): Promise<{ proposal: Proposal; text: string } | { status: Status; error: string }> {
  try {
    const asked = readBody('create', body);
    const { text, sideIds, ...battle } = await tried(asked.scenario);
    const side = SIDES.find((each) => [each, sideIds[each]].includes(asked.side ?? 0));
    if (side === undefined) throw new Refusal(422, `side: Expected 0, 1, "${sideIds[0]}" or "${sideIds[1]}".`);
    const terms = {
      side,
      name: asked.name,
      deadline: asked.deadline ?? null,
      shipped: await isShipped(asked.scenario),
    };
    return { text, proposal: { ...terms, ...battle } };
  } catch (error) {
    // Only plain data keeps its kind between threads.
    if (error instanceof Refusal) return { status: error.status, error: error.message };
    if (error instanceof FileError) return { status: 422, error: error.message };
    throw error;
  }
}
