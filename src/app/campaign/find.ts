import { CAMPAIGNS } from '../../games/campaigns';
import { findPackedCampaign } from '../storage/packs';

/** A campaign that is not the player's own: a shipped one, or a pack's. */
export async function findCampaign(id: string): Promise<unknown> {
  return (await CAMPAIGNS.get(id.trim().toLowerCase())?.()) ?? findPackedCampaign(id);
}
