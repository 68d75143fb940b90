import { same } from '../../engine/state/json';
import { readBackup, readJson, readSeat, writeBackup, type Backup, type BackupIndex } from '../../formats/backup';
import { FileError } from '../../formats/file-error';
import { openFile } from '../../formats/open';
import { writeRecord } from '../../formats/record-text';
import { writeScenario } from '../../formats/scenario-file';
import { RULESETS } from '../../games';
import { causeOf } from '../common/refused';
import { restorePreferences, usePreferences, type Settings } from '../table/preferences';
import { t } from '../words';
import { readKeptDraft } from '../workshop/draft/read';
import { backUpCampaigns, restoreCampaign, restoreRun, restoreWins } from './backup-campaigns';
import { placeFor, type Fate, type Listed } from './backup-place';
import { inTurn, listMatches, readMatch, summaryOf, writeMatch } from './matches';
import { listScenarios, saveScenario } from './scenarios';
import { addSeat, listSeats, seatId } from './seats';
import { timeIn } from './when';
import { writePack } from '../../publish/pack';
import { readPack } from '../../publish/read-pack';
import { arrivalOf, packs, shelve } from './packs';

/** Everything that this browser holds. */
export async function backUp(): Promise<Uint8Array> {
  const files = new Map<string, string>();
  const matches: BackupIndex['matches'] = [];
  for (const { id, savedAt, standing, restored } of await listMatches()) {
    const saved = await readMatch(id);
    if (!saved) continue;
    const file = `matches/${id}.json`;
    files.set(file, writeRecord(saved.record));
    matches.push({ id, file, savedAt, restored, standing: JSON.parse(JSON.stringify(standing)) });
  }
  const scenarios = (await listScenarios()).map(({ id, scenario, savedAt, original, source, twinOf, restored }) => {
    const file = `scenarios/${id}.json`;
    files.set(file, writeScenario(scenario));
    return { id, file, savedAt, original, source, twinOf, restored };
  });
  const seats = (await listSeats()).map(readSeat);
  const campaigns = await backUpCampaigns(files);
  const shelved = (await packs.list()).map(({ id, savedAt, pack }) => {
    const file = `packs/${id}.json`;
    files.set(file, writePack(pack));
    return { id, file, savedAt };
  });
  return writeBackup(
    { matches, scenarios, seats, packs: shelved, ...campaigns, preferences: usePreferences.getState() },
    files,
  );
}

/** Notes in `ids` the id that the match has here. */
async function restoreMatch(
  backup: Backup,
  listed: BackupIndex['matches'][number],
  ids: Map<string, string>,
): Promise<Fate> {
  const opened = await openFile(await backup.read(listed.file), RULESETS);
  if (opened.kind !== 'record') throw new FileError(t('backup.notMatch'));
  const { record } = opened;
  const entries = await listMatches();
  for (const { id, head, generator } of entries) {
    const alike = head === record.head && same(generator, record.generator);
    if (!alike || !same((await readMatch(id))?.record, record)) continue;
    ids.set(listed.id, id);
    return 'already';
  }
  const { fate, ...place } = placeFor(listed, entries);
  ids.set(listed.id, place.id);
  const entry = { ...summaryOf(record), ...place, revision: 1, writer: '', standing: listed.standing };
  if ((await inTurn(() => writeMatch({ entry, record }, []))) === 'saved') return fate;
  throw new Error(t('backup.noRoom'));
}

async function restoreScenario(backup: Backup, listed: BackupIndex['scenarios'][number]): Promise<Fate> {
  const { file, original, source, twinOf } = listed;
  const scenario = await readKeptDraft(readJson(await backup.read(file)));
  const own = await listScenarios();
  if (own.some((each) => same(each.scenario, scenario))) return 'already';
  const { fate, savedAt, ...place } = placeFor(listed, own);
  if ((await saveScenario({ ...place, scenario, original, source, twinOf }, savedAt)) === 'saved') return fate;
  throw new Error(t('backup.noRoom'));
}

async function restoreSeat(listed: unknown): Promise<Fate> {
  const seat = readSeat(listed);
  return (await addSeat({ ...seat, id: seatId(seat.match, seat.side), savedAt: Date.now() })) ? 'added' : 'already';
}

/** Of two editions the later stays. */
async function restorePack(backup: Backup, { file }: Listed): Promise<Fate> {
  const { pack } = await readPack({ value: readJson(await backup.read(file)) }, RULESETS);
  const { arrival, here } = await arrivalOf(pack);
  if (arrival !== 'new' && arrival !== 'newer') return 'already';
  if (packs.isUnsaved(await shelve(pack, here))) throw new Error(t('backup.noRoom'));
  return 'added';
}

export interface Restored {
  counts: Record<Fate, number>;
  failures: string[];
  remarks: string[];
  settings: { taken: Settings; offered: Settings };
}

/** Adds what a backup holds. Nothing here is replaced: what has changed since comes back as a copy. */
export async function restore(bytes: Uint8Array): Promise<Restored> {
  const backup = await readBackup(bytes);
  const { matches, scenarios, campaigns = [], runs = [], wins, preferences } = backup.index;
  const ids = new Map<string, string>();
  const counts = { added: 0, copy: 0, already: 0 };
  const [failures, remarks]: [string[], string[]] = [[], []];
  const attempt = async ({ file, savedAt }: Listed, work: Promise<Fate>): Promise<void> => {
    try {
      const fate = await work;
      counts[fate]++;
      const unread = fate !== 'already' && savedAt !== undefined && timeIn(savedAt) === undefined;
      if (unread) remarks.push(t('backup.badDate', { file, typed: JSON.stringify(savedAt) }));
    } catch (error) {
      failures.push(`${file}: ${causeOf(error)}`);
    }
  };
  for (const listed of matches) await attempt(listed, restoreMatch(backup, listed, ids));
  for (const listed of scenarios) await attempt(listed, restoreScenario(backup, listed));
  for (const seat of backup.index.seats ?? []) await attempt({ id: '', file: 'backup.json' }, restoreSeat(seat));
  const read = async ({ file }: Listed): Promise<unknown> => readJson(await backup.read(file));
  for (const listed of campaigns)
    await attempt(
      listed,
      read(listed).then((file) => restoreCampaign(listed, file)),
    );
  for (const listed of runs)
    await attempt(
      listed,
      read(listed).then((file) => restoreRun(listed, file, ids)),
    );
  for (const listed of backup.index.packs ?? []) await attempt(listed, restorePack(backup, listed));
  await restoreWins(wins);
  return { counts, failures, remarks, settings: restorePreferences(preferences) };
}
