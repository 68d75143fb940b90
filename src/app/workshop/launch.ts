import { SIDES, type SideId } from '../../engine/state/board';
import { checkScenario } from '../../formats/scenario-file';
import { address, goTo } from '../address';
import { seatingOf } from '../computer/seats';
import { standardTwinOf } from '../lab/link';
import { beginMatch } from '../storage/begin';
import type { WorkshopStore } from './store';

// The ways out of the workshop with a sound draft. Each saves it first, so that Back returns to it.

/** With a side, the computer takes the other; without, the designer plays both with the cards on show. */
export async function playDraft(store: WorkshopStore, side?: SideId): Promise<void> {
  if (store.state.saving !== 'new') await store.savedId();
  const computers = SIDES.map((each) => (side === undefined || each === side ? null : 'medium'));
  await beginMatch(checkScenario(store.ruleset, store.state.draft).setting, seatingOf(computers, [], 'open'));
}

/** An untouched shipped scenario goes by its own id, and leaves no copy in the library. */
async function idOf(store: WorkshopStore): Promise<string> {
  return (store.state.saving === 'new' && store.autosave.own.original) || store.savedId();
}

export async function testInLab(store: WorkshopStore): Promise<void> {
  goTo(address('lab', await idOf(store)));
}

export async function compareWithOriginal(store: WorkshopStore): Promise<void> {
  goTo(address('lab', store.autosave.own.original, { variant: await idOf(store) }));
}

export async function compareWithStandard(store: WorkshopStore): Promise<void> {
  const variant = await store.savedId();
  goTo(address('lab', standardTwinOf(variant), { variant }));
}

export async function printDraft(store: WorkshopStore): Promise<void> {
  goTo(address('print', await idOf(store)));
}
