import { close } from './invitations';
import { randomText } from './keys';
import type { Matches } from './matches';
import type { Reminders } from './reminders';
import { dueOf, statusOf } from './summary';

/** In milliseconds. After a stop, players get this long to make a move that fell due, or their deadline if it is less. */
const GRACE = 3_600_000;
/** A server that takes a match on has this long, after which another may. */
const CLAIM = 60_000;

/** Does what falls due while nobody is looking: lapses, deadlines and reminders. */
export class Timer {
  private readonly started = Date.now();

  constructor(
    private readonly matches: Matches,
    private readonly reminders: Reminders,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Resolves once every match that was due has been seen to. A slow one does not hold up the next sweep. */
  async sweep(): Promise<void> {
    const due = this.matches.store.db.selectFrom('matches').select(['id', 'wake']).where('wake', '<=', Date.now());
    const rows = await due.orderBy('wake').limit(100).execute();
    await Promise.all(rows.map(({ id, wake }) => this.seeTo(id, wake!).catch(this.report)));
  }

  /** Whether `wake` was still as expected: a move made meanwhile may have brought it forward. */
  private async setWake(id: string, was: number, wake: number | null): Promise<boolean> {
    const update = this.matches.store.db.updateTable('matches').set({ wake });
    return (await update.where('id', '=', id).where('wake', '=', was).executeTakeFirst()).numUpdatedRows > 0;
  }

  private async seeTo(id: string, wake: number): Promise<void> {
    const { matches } = this;
    const claim = Date.now() + CLAIM;
    if (!(await this.setWake(id, wake, claim))) return;
    let stored = (await matches.store.find(id))!;
    if (statusOf(stored) === 'lapsed') stored = await close(matches, stored, 'lapsed');
    const spared = this.started + Math.min(GRACE, (stored.terms.deadline ?? 0) * 1000);
    const dueAt = (latest: typeof stored): number => Math.max(spared, dueOf(latest) ?? Infinity);
    ({ stored } = await matches.change(stored, randomText(12), async (latest) =>
      latest.progress.play && dueAt(latest) <= Date.now() ? matches.ruled(latest, { deed: 'callTime' }) : {},
    ));
    if (statusOf(stored) !== 'waiting') await matches.store.forgetInviter(id);
    const next = Math.min(dueAt(stored), (await this.reminders.send(stored)) ?? Infinity);
    await this.setWake(id, claim, next === Infinity ? null : next);
  }
}
