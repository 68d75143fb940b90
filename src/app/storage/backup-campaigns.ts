import { readCampaignDraft, writeCampaign } from '../../campaign/file';
import { readProgress, type Progress } from '../../campaign/progress';
import { same } from '../../engine/state/json';
import type { BackupIndex } from '../../formats/backup';
import { prettyJson } from '../../formats/pretty-json';
import { RULESETS } from '../../games';
import { t } from '../words';
import { placeFor, type Fate, type Listed } from './backup-place';
import { campaignsReady, ownCampaigns, runs } from './campaigns';
import { listWins, wins } from './wins';

/** Adds the files of campaigns to a backup's, and gives their part of its index. */
export async function backUpCampaigns(
  files: Map<string, string>,
): Promise<Pick<BackupIndex, 'campaigns' | 'runs' | 'wins'>> {
  const filed = (folder: string, { id, savedAt, restored }: Omit<Listed, 'file'>, text: string): Listed => {
    const file = `${folder}/${id}.json`;
    files.set(file, text);
    return { id, file, savedAt, restored };
  };
  await campaignsReady;
  return {
    campaigns: (await ownCampaigns.list()).map((own) => filed('campaigns', own, writeCampaign(own.campaign))),
    runs: (await runs.list()).map((run) => filed('runs', run, prettyJson(run.progress))),
    wins: await listWins(),
  };
}

export async function restoreCampaign(listed: Listed, file: unknown): Promise<Fate> {
  const campaign = await readCampaignDraft(file, RULESETS);
  const here = await ownCampaigns.list();
  if (here.some((own) => same(JSON.parse(writeCampaign(own.campaign)), campaign))) return 'already';
  const { fate, ...place } = placeFor(listed, here);
  await ownCampaigns.put({ ...place, campaign, revision: 1 });
  if (ownCampaigns.isUnsaved(place.id)) throw new Error(t('backup.noRoom'));
  return fate;
}

/** `matchIds` has the id here of each of the backup's matches, which differs for one that came back as a copy. */
export async function restoreRun(listed: Listed, file: unknown, matchIds: ReadonlyMap<string, string>): Promise<Fate> {
  const read = await readProgress(file, RULESETS);
  const { current } = read;
  const progress: Progress = {
    ...read,
    fought: read.fought.map((it) => (it.match ? { ...it, match: matchIds.get(it.match) ?? it.match } : it)),
    ...(current && { current: { ...current, match: matchIds.get(current.match) ?? current.match } }),
  };
  const here = await runs.list();
  if (here.some((run) => same(JSON.parse(JSON.stringify(run.progress)), progress))) return 'already';
  const { fate, ...place } = placeFor(listed, here);
  await runs.put({ ...place, progress });
  if (runs.isUnsaved(place.id)) throw new Error(t('backup.noRoom'));
  return fate;
}

export async function restoreWins(listed: BackupIndex['wins'] = []): Promise<void> {
  for (const win of listed) await wins.change(win.id, (stored) => (stored ? undefined : win));
}
