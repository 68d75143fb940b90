import type { Campaign } from '../../campaign/campaign';
import { same } from '../../engine/state/json';
import { t } from '../words';
import { Collection } from './collection';
import { newId, type OwnCampaign } from './database';
import { UnloadSaves } from './unload-save';

/** Campaigns being played. */
export const runs = new Collection('runs', ({ progress }) => t('storage.campaign', { title: progress.campaign.title }));

/** The player's own campaigns. */
export const ownCampaigns = new Collection('campaigns', ({ campaign }) =>
  t('storage.campaign', { title: campaign.title }),
);

export const leftCampaigns = new UnloadSaves<OwnCampaign>('hexfield.campaign.');

/** Saves a campaign as the revision after the one that it gives, unless another tab has overtaken or deleted it. */
export async function saveCampaign(own: OwnCampaign): Promise<'saved' | 'overtaken' | 'deleted'> {
  let found = false;
  const saved = await ownCampaigns.change(own.id, (stored) => {
    found = stored !== undefined;
    const revision = stored?.revision ?? 0;
    const follows = revision === own.revision || (own.writer !== undefined && stored?.writer === own.writer);
    return follows ? { ...own, revision: revision + 1 } : undefined;
  });
  return saved ? 'saved' : found ? 'overtaken' : 'deleted';
}

/** Saves that closing a tab cut off are finished by now. One that was overtaken becomes a campaign of its own. */
export const campaignsReady: Promise<void> = leftCampaigns.carryOut(async (own) => {
  if ((await saveCampaign(own)) === 'overtaken') await saveCampaign({ ...own, id: newId(), revision: 0 });
  if (ownCampaigns.isUnsaved(own.id)) throw new Error('The browser will not store the campaign yet.');
});

/** Adds a campaign to the player's own, unless it is there already, and gives its id. */
export async function keepCampaign(campaign: Campaign): Promise<string> {
  const twin = (await ownCampaigns.list()).find((own) => same(own.campaign, campaign));
  const id = twin?.id ?? newId();
  if (!twin) await saveCampaign({ id, campaign, revision: 0, savedAt: Date.now() });
  return id;
}
