import { SIDES, type SideId } from '../../engine/state/board';
import { checkScenario } from '../../formats/scenario-file';
import { address, goTo } from '../address';
import { seatingOf } from '../computer/seats';
import { standardTwinOf } from '../lab/link';
import { beginMatch } from '../storage/begin';
import type { Bench } from './store';

// The ways out of the workshop with a sound draft. Each saves it first, so that Back returns to it.

/** With a side, the computer takes the other; without, the designer plays both with the cards on show. */
export async function playDraft(bench: Bench, side?: SideId): Promise<void> {
  if (bench.state.saving !== 'new') await bench.shelved();
  const computers = SIDES.map((each) => (side === undefined || each === side ? null : 'medium'));
  await beginMatch(checkScenario(bench.ruleset, bench.state.draft).setting, seatingOf(computers, [], 'open'));
}

/** An untouched shipped scenario goes by its own id, and leaves no copy in the library. */
async function idOf(bench: Bench): Promise<string> {
  return (bench.state.saving === 'new' && bench.autosave.own.original) || bench.shelved();
}

export async function testInLab(bench: Bench): Promise<void> {
  goTo(address('lab', await idOf(bench)));
}

export async function compareWithOriginal(bench: Bench): Promise<void> {
  goTo(address('lab', bench.autosave.own.original, { variant: await idOf(bench) }));
}

export async function compareWithStandard(bench: Bench): Promise<void> {
  const variant = await bench.shelved();
  goTo(address('lab', standardTwinOf(variant), { variant }));
}
