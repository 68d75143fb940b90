import { NOBODY, SIDES, type SideId } from '../engine/state/board';
import type { News } from '../host/wire';
import type { Database } from './database';
import { randomText } from './keys';

/** In milliseconds: those at a server that has died count as present for no longer than this. */
const LEASE = 60_000;

/** Who is looking at each match, on any server. */
export class Presence {
  readonly server = randomText(6);

  constructor(
    private readonly db: Database['db'],
    private readonly onChange: (id: string) => void,
  ) {}

  async set(match: string, socket: string, side: SideId, here: boolean): Promise<void> {
    const row = { match, socket, side, server: this.server, until: Date.now() + LEASE };
    if (here)
      await this.db
        .insertInto('presence')
        .values(row)
        .onConflict((it) => it.doNothing())
        .execute();
    else await this.db.deleteFrom('presence').where('match', '=', match).where('socket', '=', socket).execute();
    this.onChange(match);
  }

  async at(match: string): Promise<Required<Pick<News, 'present' | 'watchers'>>> {
    const rows = await this.db.selectFrom('presence').select('side').where('match', '=', match).execute();
    const count = (side: SideId): number => rows.filter((row) => row.side === side).length;
    return { present: SIDES.map((side) => count(side) > 0), watchers: count(NOBODY) };
  }

  /** Vouches for this server's visitors, and clears away those of any that has died. */
  async renew(): Promise<void> {
    await this.db
      .updateTable('presence')
      .set({ until: Date.now() + LEASE })
      .where('server', '=', this.server)
      .execute();
    const gone = await this.db.deleteFrom('presence').where('until', '<', Date.now()).returning('match').execute();
    for (const match of new Set(gone.map((row) => row.match))) this.onChange(match);
  }

  async leave(): Promise<void> {
    await this.db.deleteFrom('presence').where('server', '=', this.server).execute();
  }
}
