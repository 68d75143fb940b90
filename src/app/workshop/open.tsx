import type { ReactElement } from 'react';
import { same, type Ruleset, type Scenario } from '../../engine';
import { linkedFile } from '../../formats/link';
import { damagedLink } from '../../formats/packing';
import { findScenario, loadRulesets } from '../../games';
import type { Address } from '../address';
import { Refused } from '../common/refused';
import { rulesetAt } from '../common/ruleset-at';
import { newId } from '../storage/database';
import { findOwnScenario } from '../storage/scenarios';
import { t } from './words';
import { WorkshopStore } from './store';
import { readDraft } from './draft/read';
import { blankScenario } from './draft/starts';
import { StartPage } from './StartPage';
import { WorkshopScreen } from './WorkshopScreen';

/** A draft that joins the library at its first change. */
function fresh(ruleset: Ruleset, file: unknown, original?: string): ReactElement {
  const read = readDraft(ruleset, file);
  // Reading puts keys in the schema's order; the file's own is kept if that is all the difference.
  const scenario = same(read, file) ? (file as Scenario) : read;
  return <WorkshopScreen store={new WorkshopStore(ruleset, { id: newId(), scenario, original }, false)} />;
}

/** `#/workshop`, `#/workshop?blank=RULESET&preset=ID`, or `#/workshop/ID` for a draft or a shipped scenario. */
export async function openWorkshop({ subject, query }: Address): Promise<ReactElement> {
  const blank = query.get('blank');
  if (blank !== null) {
    const ruleset = await rulesetAt(blank);
    const preset = Object.keys(ruleset.presets ?? {}).find((id) => id === query.get('preset'));
    return fresh(ruleset, blankScenario(ruleset, preset));
  }
  if (subject === '') return <StartPage rulesets={await loadRulesets()} />;
  const own = await findOwnScenario(subject);
  if (own) return <WorkshopScreen store={new WorkshopStore(await rulesetAt(own.scenario.ruleset), own, true)} />;
  const id = subject.trim().toLowerCase();
  const shipped = await findScenario(id);
  if (!shipped) throw new Refused(t('workshop.noDraft', { name: subject }));
  return fresh(shipped.ruleset, shipped.file, id);
}

/** `#/scenario/PACKED`: a link from someone's workshop. */
export async function openScenarioLink({ subject }: Address): Promise<ReactElement> {
  const file = linkedFile(subject);
  if (typeof file.ruleset !== 'string') throw damagedLink();
  return fresh(await rulesetAt(file.ruleset), file);
}
