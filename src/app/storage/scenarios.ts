import { same } from '../../engine/json';
import type { Scenario } from '../../engine/scenario';
import { database, newId } from './database';

export interface OwnScenario {
  id: string;
  scenario: Scenario;
}

export async function listScenarios(): Promise<OwnScenario[]> {
  return (await (await database().catch(() => undefined))?.getAll('scenarios')) ?? [];
}

/** Adds a player's scenario to the library, unless it is there already. */
export async function keepScenario(scenario: Scenario): Promise<void> {
  if ((await listScenarios()).some((own) => same(own.scenario, scenario))) return;
  await (await database()).put('scenarios', { id: newId(), scenario });
}

export async function deleteScenario(id: string): Promise<void> {
  await (await database()).delete('scenarios', id);
}
