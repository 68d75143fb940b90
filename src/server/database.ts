import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Kysely,
  Migrator,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  sql,
  type RawBuilder,
  type SqliteDatabase,
} from 'kysely';
import type { Pool } from 'pg';
import { hashOf, randomText } from './keys';
import { MIGRATIONS } from './migrations';

/** Times are in milliseconds since 1970. */
export interface Tables {
  settings: { name: string; value: string };
  /** A scenario with its tables and words, stored once however many matches play it. */
  battles: { hash: string; text: string };
  /** `inviter` is the hash of an address, kept while its invitation is open. The timer looks at it no later than `wake`. */
  matches: { id: string; terms: string; inviter: string | null; wake: number | null };
  /** A match is its changes, which are only ever added: one insert stores each whole, and only one can be next. */
  changes: {
    match: string;
    version: number;
    request: string;
    progress: string;
    moves: string | null;
    chat: string | null;
  };
  /** Where a seat wants to be told of its move. `told` is the last change that it was told of. */
  devices: { match: string; side: number; hash: string; subscription: string; told: number; added: number };
  /** What short links lead to, packed as in a long one. */
  replays: { id: string; packed: string; added: number };
  presence: { match: string; socket: string; side: number; until: number };
}

/** A database, and the other servers that share it. */
export interface Database {
  db: Kysely<Tables>;
  /** An expression that tells the others, if and when its statement commits. */
  telling(notice: RawBuilder<string>): RawBuilder<unknown>;
  tellOthers(notice: string): void;
  /** `notice` is undefined where some may have been missed. */
  hearOthers(listener: (notice?: string) => void): Promise<void>;
  close(): Promise<void>;
}

export type Place = { folder: string } | { url: string };

/** SQLite can change its schema in a transaction, so a migration that is cut off leaves nothing behind. */
class AllOrNothing extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function embedded(folder: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, 'hexfield.sqlite');
  // It holds every hand, so it is private even in a folder that is not.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  const file = new Sqlite(path);
  file.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  // Preparing is most of a small query's cost, and libsql frees a statement only when it is collected.
  const prepared = new Map<string, ReturnType<SqliteDatabase['prepare']>>();
  const prepare: SqliteDatabase['prepare'] = (query) => {
    if (!prepared.has(query)) prepared.set(query, file.prepare(query) as never);
    return prepared.get(query)!;
  };
  const dialect = new SqliteDialect({ database: { prepare, close: () => file.close() } });
  dialect.createAdapter = () => new AllOrNothing();
  const db = new Kysely<Tables>({ dialect });
  return {
    db,
    telling: () => sql`null`,
    tellOthers: () => undefined,
    // There are no others, so who is present is kept in memory, and nobody is after a crash.
    hearOthers: async () =>
      void file.exec(`PRAGMA temp_store = MEMORY; CREATE TEMP TABLE presence AS SELECT * FROM main.presence LIMIT 0;
        CREATE UNIQUE INDEX temp.visitors ON presence ("match", socket)`),
    close: () => db.destroy(),
  };
}

const CHANNEL = 'hexfield';

async function shared(url: string, report: (error: unknown) => void): Promise<Database> {
  const { default: pg } = await import('pg');
  const config = {
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const self = `${randomText(6)} `;
  const telling: Database['telling'] = (notice) => sql`pg_notify(${CHANNEL}, ${self} || ${notice})`;
  // Connecting costs as much as a hundred queries, and would be needed just when the server is busiest.
  const pool: Pool = new pg.Pool({ ...config, idleTimeoutMillis: 600_000 }).on('error', report);
  pool.on('connect', (client) => {
    // A connection that breaks while it is lent out fails its query, which says so.
    client.on('error', () => undefined);
    // A query with a name is parsed and planned only once.
    const query = client.query.bind(client);
    Object.assign(client, { query: (text: string, values: unknown[]) => query({ name: hashOf(text), text, values }) });
  });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let hangUp: (() => Promise<void>) | undefined;
  const hearOthers = async (listener: (notice?: string) => void): Promise<void> => {
    const client = new pg.Client(config).on('error', report);
    let retry: NodeJS.Timeout | undefined;
    const again = (): void => void (retry = setTimeout(() => void hearOthers(listener), 1000));
    hangUp = () => (clearTimeout(retry), client.off('end', again).end());
    client.once('end', again).on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(self)) listener(payload.slice(self.length));
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      listener();
    } catch (error) {
      report(error);
      await client.end();
    }
  };
  return {
    db,
    telling,
    tellOthers: (notice) => void sql`select ${telling(sql`${notice}`)}`.execute(db).catch(report),
    hearOthers,
    close: () => Promise.resolve(hangUp?.()).then(() => db.destroy()),
  };
}

/** Opens a database and brings its schema up to date. */
export async function openDatabase(place: Place, report: (error: unknown) => void): Promise<Database> {
  const database = await ('url' in place ? shared(place.url, report) : embedded(place.folder));
  const migrator = new Migrator({
    db: database.db,
    provider: { getMigrations: async () => MIGRATIONS },
    // Another program's migrations must not be taken for those of a newer Hexfield.
    migrationTableName: 'hexfield_migrations',
    migrationLockTableName: 'hexfield_migrations_lock',
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return database;
  await database.close();
  const newer = error instanceof Error && error.message.startsWith('corrupted migrations');
  throw newer ? new Error('It was written by a newer version of Hexfield. Update Hexfield to open it.') : error;
}
