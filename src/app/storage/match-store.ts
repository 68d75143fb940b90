import { type MatchRecord, type Move } from '../../engine/record/record';
import type { Standing } from '../../host/seat';
import { rewriteAddress } from '../address';
import { exportsOf } from '../common/Export';
import { dismiss, notify } from '../common/Notices';
import { protect } from '../common/Trouble';
import { t } from '../words';
import { newId, type Entry } from './database';
import { askAboutDeleted } from './deleted';
import { deleteMatch, inTurn, leftMatches, readMatch, summaryOf, unsaved, writeMatch, type Saved } from './matches';
import { tabs } from './tabs';

addEventListener('beforeunload', (event) => {
  if ([...unsaved.values()].some(({ record }) => record.moves.length > 1)) event.preventDefault();
});

/** The latest record of each store that has a save under way. */
const underWay = new Map<MatchStore, MatchRecord>();

addEventListener('pagehide', () => {
  for (const [matchStore, record] of underWay) {
    const entry = matchStore.entryFor(record);
    leftMatches.leave(entry.writer, { entry, record });
  }
});

/** Keeps one match in storage as it changes, and never over what another tab has saved. */
export class MatchStore {
  id: string;
  standing: Standing;
  private revision: number;
  private stored: readonly Move[];
  private readonly writer = newId();
  private readonly restored: Entry['restored'];
  private warned = false;

  constructor(saved?: Saved) {
    this.id = saved?.entry.id ?? newId();
    this.standing = saved?.entry.standing ?? [{}, {}];
    this.restored = saved?.entry.restored;
    const held = unsaved.has(this.id);
    this.revision = saved ? saved.entry.revision - (held ? 1 : 0) : 0;
    this.stored = saved && !held ? saved.record.moves : [];
  }

  /** Never rejects: a failure is put to the player, and play goes on. */
  keep(record: MatchRecord): Promise<void> {
    protect(record);
    underWay.set(this, record);
    return inTurn(async () => {
      await this.write(record);
      if (underWay.get(this) !== record) return;
      underWay.delete(this);
      leftMatches.forget(this.writer);
    });
  }

  /** Reports each save of this match by another tab. It returns the way to stop. */
  follow(adopt: (record: MatchRecord) => void): () => void {
    const catchUp = async (): Promise<void> => {
      const saved = await readMatch(this.id);
      if (!saved || underWay.has(this) || unsaved.has(this.id) || saved.entry.revision <= this.revision) return;
      [this.revision, this.stored, this.standing] = [saved.entry.revision, saved.record.moves, saved.entry.standing];
      protect(saved.record);
      adopt(saved.record);
    };
    const listener = ({ data }: MessageEvent): void => void (data === this.id && catchUp());
    tabs?.addEventListener('message', listener);
    return () => tabs?.removeEventListener('message', listener);
  }

  /** The entry that its next save will have. */
  entryFor(record: MatchRecord): Entry {
    const { id, revision, writer, standing, restored } = this;
    return { ...summaryOf(record), id, revision: revision + 1, writer, standing, restored };
  }

  private async write(record: MatchRecord): Promise<void> {
    const saved = { entry: this.entryFor(record), record };
    const result = await writeMatch(saved, this.stored).catch(() => 'failed' as const);
    if (result === 'overtaken') return this.writeCopy(record);
    if (result !== 'saved') {
      unsaved.set(this.id, saved);
      return result === 'deleted' ? this.ask(saved.entry.title) : this.warn(record);
    }
    this.revision++;
    this.stored = record.moves;
    this.warned = false;
    if (unsaved.delete(this.id)) dismiss('storage');
  }

  private ask(title: string): void {
    const keep = async (): Promise<void> => {
      const held = await readMatch(this.id);
      [this.revision, this.stored] = [0, []];
      if (held) await this.keep(held.record);
    };
    askAboutDeleted(title, keep, () => deleteMatch(this.id));
  }

  private writeCopy(record: MatchRecord): Promise<void> {
    const was = this.id;
    unsaved.delete(was);
    [this.id, this.revision, this.stored] = [newId(), 0, []];
    rewriteAddress(location.hash.replace(was, this.id));
    notify({ topic: 'copy', text: t('storage.copied') });
    return this.write(record);
  }

  private warn(record: MatchRecord): void {
    if (this.warned) return;
    this.warned = true;
    const offered = exportsOf(record);
    // Play goes on under the warning, so each button takes the match as it stands when pressed.
    const actions = (['seen', 'whole'] as const).flatMap((kind) => {
      const run = (): void => {
        const latest = exportsOf(unsaved.get(this.id)?.record ?? record);
        (latest[kind] ?? latest.seen).run();
      };
      return offered[kind] ? [{ label: offered[kind].label, run }] : [];
    });
    notify({ topic: 'storage', text: `${t('storage.failed')} ${offered.about ?? ''}`, actions, lasting: true });
  }
}
