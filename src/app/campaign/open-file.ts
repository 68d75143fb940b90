import { readCampaign } from '../../campaign/file';
import type { ParsedFile } from '../../formats/open';
import { RULESETS } from '../../games';
import { address, goTo } from '../address';
import { notify } from '../common/Notices';
import { keepCampaign } from '../storage/campaigns';

const MOST_WARNINGS = 5;

/** Adds a file's campaign to the player's own, and goes to it. Throws a `FileError`. */
export async function openCampaignFile(file: ParsedFile, toEdit: boolean): Promise<void> {
  const { campaign, warnings } = await readCampaign(file, RULESETS);
  goTo(address(toEdit ? 'campaign-workshop' : 'campaign', await keepCampaign(campaign)));
  if (warnings.length > 0) notify({ topic: 'campaign', text: warnings.slice(0, MOST_WARNINGS).join(' ') });
}
