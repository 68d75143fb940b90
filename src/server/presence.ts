import { NOBODY, SIDES, type SideId } from '../engine/state/board';
import type { News } from '../host/wire';
import type { Database, Tables } from './database';

type Visitor = Omit<Tables['presence'], 'until'>;

/** In milliseconds: those at a server that has died count as present for no longer than this. */
const LEASE = 60_000;
const ROWS_AT_ONCE = 50;

/** Who is looking at each match, on any server. */
export class Presence {
  /** By socket. */
  private readonly own = new Map<string, Visitor>();

  constructor(
    private readonly db: Database['db'],
    private readonly onChange: (id: string) => void,
  ) {}

  async set(match: string, socket: string, side: SideId, here: boolean): Promise<void> {
    if (here) {
      this.own.set(socket, { match, socket, side });
      await this.vouchFor([{ match, socket, side }]);
    } else {
      this.own.delete(socket);
      await this.db.deleteFrom('presence').where('match', '=', match).where('socket', '=', socket).execute();
    }
    this.onChange(match);
  }

  async at(match: string): Promise<Required<Pick<News, 'present' | 'watchers'>>> {
    const rows = await this.db.selectFrom('presence').select('side').where('match', '=', match).execute();
    const count = (side: SideId): number => rows.filter((row) => row.side === side).length;
    return { present: SIDES.map((side) => count(side) > 0), watchers: count(NOBODY) };
  }

  /** Vouches for this server's visitors, and clears away any whom no server has vouched for. */
  async renew(): Promise<void> {
    for (const sockets = [...this.own.keys()]; sockets.length > 0;) {
      await this.vouchFor(sockets.splice(0, ROWS_AT_ONCE).flatMap((socket) => this.own.get(socket) ?? []));
      // The embedded database answers at once, so requests would never get a turn.
      await new Promise(setImmediate);
    }
    const gone = await this.db.deleteFrom('presence').where('until', '<', Date.now()).returning('match').execute();
    for (const match of new Set(gone.map((row) => row.match))) this.onChange(match);
  }

  async leave(): Promise<void> {
    await Promise.all([...this.own.values()].map(({ match, socket, side }) => this.set(match, socket, side, false)));
  }

  private async vouchFor(visitors: Visitor[]): Promise<void> {
    if (visitors.length === 0) return;
    const until = Date.now() + LEASE;
    await this.db
      .insertInto('presence')
      .values(visitors.map((visitor) => ({ ...visitor, until })))
      .onConflict((it) => it.columns(['match', 'socket']).doUpdateSet({ until }))
      .execute();
  }
}
