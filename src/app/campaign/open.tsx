import type { ReactElement } from 'react';
import { FileError } from '../../formats/file-error';
import type { Address } from '../address';
import { Refused } from '../common/refused';
import { campaignsReady, ownCampaigns, runs } from '../storage/campaigns';
import { CampaignScreen, RunScreen } from './CampaignScreen';
import { planOf, settle } from './runs';
import { t } from './words';
import { findCampaign } from './find';

/** `#/campaign/ID`: a campaign being played, or else one to begin, shipped or the player's own. */
export async function openCampaign(asked: Address): Promise<ReactElement> {
  const { subject } = asked;
  const run = await runs.find(subject);
  if (run) return <RunScreen plan={await planOf(run.progress.campaign)} opened={await settle(run)} />;
  await campaignsReady;
  const file = (await ownCampaigns.find(subject))?.campaign ?? (await findCampaign(subject));
  if (!file) throw new Refused(t('campaign.none', { name: subject }));
  const plan = await planOf(file).catch((error: unknown) => {
    if (!(error instanceof FileError)) throw error;
  });
  if (plan) return <CampaignScreen plan={plan} id={subject} />;
  // A draft with problems leads to the workshop, which lists them.
  return (await import('./editor/open')).openCampaignEditor(asked);
}
