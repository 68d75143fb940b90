import type { Campaign } from '../../../campaign/campaign';
import { address, readAddress, rewriteAddress } from '../../address';
import { notify } from '../../common/Notices';
import { leftCampaigns, ownCampaigns, saveCampaign } from '../../storage/campaigns';
import { newId, type OwnCampaign } from '../../storage/database';
import { askAboutDeleted } from '../../storage/deleted';
import { t } from '../words';

/** What each visit has yet to see saved. */
const underWay = new Map<string, OwnCampaign>();

addEventListener('pagehide', () => underWay.forEach((own, writer) => leftCampaigns.leave(writer, own)));

/** Keeps a draft in storage from its first change, and never over what another tab has saved. */
export class Autosave {
  private readonly writer = newId();
  private queue = Promise.resolve();

  constructor(private own: OwnCampaign) {}

  /** Gives the id under which it is saved. */
  async keep(campaign: Campaign): Promise<string> {
    this.own = { ...this.own, campaign, writer: this.writer, savedAt: Date.now() };
    underWay.set(this.writer, this.own);
    // Of changes that come faster than they can be saved, only the last is.
    await (this.queue = this.queue.then(() => (this.own.campaign === campaign ? this.write() : undefined)));
    return this.own.id;
  }

  private async write(): Promise<void> {
    const { id, campaign } = this.own;
    const result = await saveCampaign(this.own);
    if (result === 'overtaken') {
      this.own = { ...this.own, id: newId(), revision: 0 };
      await this.write();
      return notify({ topic: 'copy', text: t('editor.copied') });
    }
    if (result === 'deleted') {
      const keep = async (): Promise<void> => {
        this.own.revision = 0;
        await this.keep(this.own.campaign);
      };
      return askAboutDeleted(campaign.title, keep, () => ownCampaigns.delete(id));
    }
    this.own.revision++;
    if (this.own.campaign === campaign) {
      underWay.delete(this.writer);
      leftCampaigns.forget(this.writer);
    }
    const here = readAddress(location.hash);
    if (here.screen === 'campaign-workshop' && here.subject !== id) rewriteAddress(address(here.screen, id));
  }
}
