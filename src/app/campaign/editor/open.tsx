import type { ReactElement } from 'react';
import { readCampaignDraft } from '../../../campaign/file';
import { RULESETS } from '../../../games';
import type { Address } from '../../address';
import { Refused } from '../../common/refused';
import { rulesetAt } from '../../common/ruleset-at';
import { campaignsReady, ownCampaigns } from '../../storage/campaigns';
import { newId } from '../../storage/database';
import { listScenarios } from '../../storage/scenarios';
import { t } from '../words';
import { Autosave } from './autosave';
import { CampaignEditor } from './CampaignEditor';
import { blankCampaign } from './edits';
import { findCampaign } from '../find';

/** `#/campaign-workshop/ID` for a campaign of the player's or a copy of a shipped one, or `?blank=RULESET`. */
export async function openCampaignEditor({ subject, query }: Address): Promise<ReactElement> {
  await campaignsReady;
  const [blank, own] = [query.get('blank'), await ownCampaigns.find(subject)];
  const file = blank === null ? await findCampaign(subject) : blankCampaign(await rulesetAt(blank));
  if (!own && !file) throw new Refused(t('campaign.none', { name: subject }));
  const campaign = own?.campaign ?? (await readCampaignDraft(file, RULESETS));
  const ruleset = await rulesetAt(campaign.ruleset);
  const scenarios = (await listScenarios()).filter(
    ({ scenario, twinOf }) => !twinOf && scenario.ruleset === ruleset.id,
  );
  const autosave = new Autosave(own ?? { id: newId(), campaign, revision: 0, savedAt: Date.now() });
  return <CampaignEditor ruleset={ruleset} opened={campaign} scenarios={scenarios} autosave={autosave} />;
}
