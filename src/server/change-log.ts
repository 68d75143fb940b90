import { sql } from 'kysely';
import type { Database, Tables } from './database';

type Row = Tables['changes'];

interface Waiting {
  row: Row;
  resolve: (stored: boolean) => void;
  reject: (error: unknown) => void;
}

const MOST_AT_ONCE = 32;

const nameOf = ({ match, version, request }: Pick<Row, 'match' | 'version' | 'request'>): string =>
  `${match} ${version} ${request}`;

/** Adds changes to the database. Those that arrive while one is being written share the next wait for the disk. */
export class ChangeLog {
  private readonly waiting: Waiting[] = [];
  private writing = false;

  constructor(private readonly database: Database) {}

  /** Resolves once the row is on the disk, or with false if its version or its request is there already. */
  add(row: Row): Promise<boolean> {
    if (!this.writing) setImmediate(() => void this.drain());
    this.writing = true;
    return new Promise((resolve, reject) => this.waiting.push({ row, resolve, reject }));
  }

  private async drain(): Promise<void> {
    const batch = this.waiting.splice(0, MOST_AT_ONCE);
    // In one order on every server, so that no two wait for each other.
    batch.sort((a, b) => Number(a.row.match > b.row.match) - Number(a.row.match < b.row.match));
    try {
      const added = await this.database.db
        .insertInto('changes')
        .values(batch.map(({ row }) => row))
        .onConflict((it) => it.doNothing())
        .returning(['match', 'version', 'request', this.database.telling(sql`"match" || ' ' || "version"`).as('told')])
        .execute();
      const names = new Set(added.map(nameOf));
      // Of two alike, it is the first that was stored.
      for (const { row, resolve } of batch) resolve(names.delete(nameOf(row)));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.writing = this.waiting.length > 0;
    if (this.writing) setImmediate(() => void this.drain());
  }
}
