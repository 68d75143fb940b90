import { same } from '../../engine/json';
import type { Scenario } from '../../engine/scenario';
import { database, newId, type Database, type OwnScenario } from './database';
import { LastWords } from './last-words';

export type { OwnScenario };

/** Those that the browser would not store. They last as long as the tab. */
const held = new Map<string, OwnScenario>();

export const leftDrafts = new LastWords<OwnScenario>('hexfield.draft.');

/** Finishes a save that closing a tab cut off. One that another tab has overtaken becomes a draft of its own. */
async function finishSave(own: OwnScenario): Promise<void> {
  let result = await saveScenario(own);
  if (result === 'overtaken') result = await saveScenario({ ...own, id: newId() });
  if (result === 'held') throw new Error('The browser will not store the draft yet.');
}

let rescued: Promise<void> | undefined;

async function ready(): Promise<Database | undefined> {
  await (rescued ??= leftDrafts.carryOut(finishSave));
  return database().catch(() => undefined);
}

/** The latest changed come first. */
export async function listScenarios(): Promise<OwnScenario[]> {
  const stored = (await (await ready())?.getAll('scenarios')) ?? [];
  const all = [...held.values(), ...stored.filter(({ id }) => !held.has(id))];
  return all.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

export async function findOwnScenario(id: string): Promise<OwnScenario | undefined> {
  const stored = await ready();
  return held.get(id) ?? stored?.get('scenarios', id);
}

/**
 * Saves a scenario as the revision after the one that it gives. It is `overtaken`, and nothing is written, if another
 * tab has saved since; it is `held` in memory if the browser will not store it.
 */
export async function saveScenario(own: OwnScenario, savedAt = Date.now()): Promise<'saved' | 'overtaken' | 'held'> {
  const { id, revision = 0, writer } = own;
  try {
    const { store, done } = (await database()).transaction('scenarios', 'readwrite');
    const write = async (): Promise<boolean> => {
      const stored = await store.get(id);
      const latest = stored?.revision ?? 0;
      if (stored && latest !== revision && (writer === undefined || stored.writer !== writer)) return false;
      await store.put({ ...own, revision: latest + 1, savedAt });
      return true;
    };
    const [written] = await Promise.all([write(), done]);
    held.delete(id);
    return written ? 'saved' : 'overtaken';
  } catch {
    held.set(id, { ...own, savedAt });
    return 'held';
  }
}

/** Adds a player's scenario to the library, unless it is there already, and gives its id. */
export async function keepScenario(scenario: Scenario, source?: string): Promise<string> {
  const twin = (await listScenarios()).find((own) => !own.twinOf && same(own.scenario, scenario));
  const id = twin?.id ?? newId();
  if (!twin) await saveScenario({ id, scenario, source });
  return id;
}

export async function deleteScenario(id: string): Promise<void> {
  const wasHeld = held.delete(id);
  try {
    const twins = (await listScenarios()).filter(({ twinOf }) => twinOf === id);
    for (const each of [{ id }, ...twins]) await (await database()).delete('scenarios', each.id);
  } catch (error) {
    if (!wasHeld) throw error;
  }
}

export function holdsUnsavedScenarios(): boolean {
  return held.size > 0;
}
