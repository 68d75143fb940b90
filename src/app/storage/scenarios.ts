import { same } from '../../engine/state/json';
import type { Scenario } from '../../engine/scenario/scenario';
import { writeScenario } from '../../formats/scenario-file';
import { download } from '../common/download';
import { dismiss, notify } from '../common/Notices';
import { t } from '../words';
import { database, newId, type Database, type OwnScenario } from './database';
import { UnloadSaves } from './unload-save';
import { noteSave } from './safekeeping';

export type { OwnScenario };

/** Those that the browser would not store. They last as long as the tab. */
const held = new Map<string, OwnScenario>();

addEventListener('beforeunload', (event) => held.size > 0 && event.preventDefault());

export const leftDrafts = new UnloadSaves<OwnScenario>('hexfield.draft.');

/** Finishes a save that closing a tab cut off. One that another tab has overtaken becomes a draft of its own. */
async function finishSave(own: OwnScenario): Promise<void> {
  let result = await saveScenario(own);
  if (result === 'deleted') held.delete(own.id);
  if (result === 'overtaken') result = await saveScenario({ ...own, id: newId(), revision: 0 });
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

type Result = 'saved' | 'overtaken' | 'deleted' | 'held';

async function write(own: OwnScenario): Promise<Result> {
  const { id, revision = 0, writer } = own;
  const { store, done } = (await database()).transaction('scenarios', 'readwrite');
  const put = async (): Promise<Result> => {
    const stored = await store.get(id);
    const latest = stored?.revision ?? 0;
    if (!stored && revision > 0) return 'deleted';
    if (latest !== revision && (writer === undefined || stored?.writer !== writer)) return 'overtaken';
    await store.put({ ...own, revision: latest + 1 });
    return 'saved';
  };
  return (await Promise.all([put(), done]))[0];
}

/**
 * Saves a scenario as the revision after the one that it gives. Nothing is written if another tab has `overtaken` or
 * `deleted` it. One that is deleted, or that the browser will not store, is `held` in memory.
 */
export async function saveScenario(own: OwnScenario, savedAt = Date.now()): Promise<Result> {
  const result = await write({ ...own, savedAt }).catch((): Result => 'held');
  if (result === 'held' || result === 'deleted') held.set(own.id, { ...own, savedAt });
  else if (held.delete(own.id)) dismiss(`unsaved ${own.id}`);
  if (result === 'saved') noteSave();
  return result;
}

export function isUnsaved(id: string): boolean {
  return held.has(id);
}

export async function exportScenario(id: string): Promise<void> {
  const own = await findOwnScenario(id);
  if (own) download(writeScenario(own.scenario), own.scenario.title, 'json');
}

/** Adds a player's scenario to the library, unless it is there already, and gives its id. A failure is put to them. */
export async function keepScenario(scenario: Scenario, source?: string): Promise<string> {
  const twin = (await listScenarios()).find((own) => !own.twinOf && same(own.scenario, scenario));
  const id = twin?.id ?? newId();
  if ((!twin || held.has(id)) && (await saveScenario(twin ?? { id, scenario, source })) === 'held') {
    const actions = [{ label: t('storage.exportScenario'), run: () => void exportScenario(id) }];
    notify({ topic: `unsaved ${id}`, text: t('storage.scenario', { title: scenario.title }), actions, lasting: true });
  }
  return id;
}

export async function deleteScenario(id: string): Promise<void> {
  const wasHeld = held.delete(id);
  dismiss(`unsaved ${id}`);
  try {
    const twins = (await listScenarios()).filter(({ twinOf }) => twinOf === id);
    for (const each of [{ id }, ...twins]) await (await database()).delete('scenarios', each.id);
  } catch (error) {
    if (!wasHeld) throw error;
  }
}
