import { SIDES, type SideId } from '../../engine/board';
import { checkScenario } from '../../formats/scenario-file';
import { address, goTo } from '../address';
import { seatingOf } from '../computer/seats';
import { beginMatch } from '../storage/begin';
import { findOwnScenario, saveScenario } from '../storage/scenarios';
import { t } from './words';
import type { Bench } from './bench';
import { underStandardRules } from './draft/overrides';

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

/** The lab compares two scenarios, so the draft gets a twin without its house rules. */
export async function compareWithStandard(bench: Bench): Promise<void> {
  const { ruleset, state } = bench;
  const title = t('draft.twin', { title: state.draft.title.slice(0, 180) });
  const { scenario } = checkScenario(ruleset, { ...underStandardRules(ruleset, state.draft), title }).setting;
  const variant = await bench.shelved();
  const id = `${variant}-standard`;
  await saveScenario({ ...(await findOwnScenario(id)), id, scenario, twinOf: variant });
  goTo(address('lab', id, { variant }));
}
