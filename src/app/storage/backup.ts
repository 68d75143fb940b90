import { same } from '../../engine/json';
import { readBackup, readJson, writeBackup, type Backup, type BackupIndex } from '../../formats/backup';
import { FileError } from '../../formats/file-error';
import { openFile } from '../../formats/open';
import { writeRecord } from '../../formats/record-text';
import { writeScenario } from '../../formats/scenario-file';
import { RULESETS } from '../../rulesets';
import { causeOf } from '../common/refused';
import { restorePreferences, usePreferences } from '../table/preferences';
import { t } from '../words';
import { readKeptDraft } from '../workshop/draft/read';
import { newId } from './database';
import { inTurn, listMatches, readMatch, summaryOf, writeMatch } from './matches';
import { listScenarios, saveScenario } from './scenarios';

/** Everything that this browser holds. */
export async function backUp(): Promise<Uint8Array> {
  const files = new Map<string, string>();
  const matches: BackupIndex['matches'] = [];
  for (const { id, savedAt, standing } of await listMatches()) {
    const saved = await readMatch(id);
    if (!saved) continue;
    const file = `matches/${id}.json`;
    files.set(file, writeRecord(saved.record));
    matches.push({ id, file, savedAt, standing: JSON.parse(JSON.stringify(standing)) });
  }
  const scenarios = (await listScenarios()).map(({ id, scenario, savedAt, original, source, twinOf }) => {
    const file = `scenarios/${id}.json`;
    files.set(file, writeScenario(scenario));
    return { id, file, savedAt, original, source, twinOf };
  });
  return writeBackup({ matches, scenarios, preferences: usePreferences.getState() }, files);
}

/** Whether it was new here. */
async function restoreMatch(backup: Backup, listed: BackupIndex['matches'][number]): Promise<boolean> {
  const opened = await openFile(await backup.read(listed.file), RULESETS);
  if (opened.kind !== 'record') throw new FileError(t('backup.notMatch'));
  const { record } = opened;
  const entries = await listMatches();
  for (const { id, head, generator } of entries) {
    const alike = head === record.head && same(generator, record.generator);
    if (alike && same((await readMatch(id))?.record, record)) return false;
  }
  const id = entries.some((entry) => entry.id === listed.id) ? newId() : listed.id;
  const entry = { ...summaryOf(record), id, revision: 1, writer: '', standing: listed.standing };
  return inTurn(() => writeMatch({ entry: { ...entry, savedAt: listed.savedAt ?? entry.savedAt }, record }, []));
}

async function restoreScenario(backup: Backup, listed: BackupIndex['scenarios'][number]): Promise<boolean> {
  const { file, savedAt, original, source, twinOf } = listed;
  const scenario = await readKeptDraft(readJson(await backup.read(file)));
  const own = await listScenarios();
  if (own.some((each) => same(each.scenario, scenario))) return false;
  const id = own.some((each) => each.id === listed.id) ? newId() : listed.id;
  if ((await saveScenario({ id, scenario, original, source, twinOf }, savedAt)) === 'saved') return true;
  throw new Error(t('backup.noRoom'));
}

export interface Restored {
  added: number;
  already: number;
  failures: string[];
}

/** Adds what a backup holds. Nothing here is replaced: what has changed since comes back as a copy. */
export async function restore(bytes: Uint8Array): Promise<Restored> {
  const backup = await readBackup(bytes);
  const { matches, scenarios, preferences } = backup.index;
  const restored: Restored = { added: 0, already: 0, failures: [] };
  const attempt = async (file: string, work: Promise<boolean>): Promise<void> => {
    try {
      restored[(await work) ? 'added' : 'already']++;
    } catch (error) {
      restored.failures.push(`${file}: ${causeOf(error)}`);
    }
  };
  for (const listed of matches) await attempt(listed.file, restoreMatch(backup, listed));
  for (const listed of scenarios) await attempt(listed.file, restoreScenario(backup, listed));
  restorePreferences(preferences);
  return restored;
}
