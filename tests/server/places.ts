import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { openDatabase } from '../../src/server/database';

/** The built command. Tests and benches run from the project's root. */
export const COMMAND = resolve('dist', 'cli', 'hexfield.js');

const named = process.env.HEXFIELD_TEST_DATABASE;

/** On PostgreSQL there are two servers, and the two players use different ones. */
export const DATABASES = [{ name: 'SQLite', url: undefined }, ...(named ? [{ name: 'PostgreSQL', url: named }] : [])];

export async function onPostgres(url: string, query: string) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(query).finally(() => client.end())).rows;
}

/** An empty database: a folder, or a new one on the PostgreSQL server at `url`. */
export async function newPlace(url?: string) {
  if (!url) {
    const folder = mkdtempSync(join(tmpdir(), 'hexfield-'));
    return { folder, remove: async () => rmSync(folder, { recursive: true, force: true }) };
  }
  const name = `hexfield_test_${randomBytes(6).toString('hex')}`;
  await onPostgres(url, `create database ${name}`);
  const own = Object.assign(new URL(url), { pathname: name }).href;
  return { url: own, remove: () => onPostgres(url, `drop database ${name} with (force)`) };
}

export async function inDatabase(place, work) {
  const database = await openDatabase(place, () => undefined);
  return work(database.db).finally(() => database.close());
}

/** Every row of every table that a server writes to. */
export function dump(place) {
  return inDatabase(place, async (db) => {
    const tables = {};
    for (const { name } of await db.introspection.getTables()) {
      tables[name] = (await sql`select * from ${sql.table(name)}`.execute(db)).rows;
    }
    return tables;
  });
}

/** `hexfield serve`. Started again, it is at the same address. */
export class ServerProcess {
  port = 0;
  output = '';
  child: ChildProcess;

  constructor(private readonly place) {}

  async start(...flags: string[]) {
    const { url, folder } = this.place;
    const where = url ? ['--database', url] : ['--data', folder];
    const own = ['--host', '127.0.0.1', '--port', String(this.port), '--json'];
    this.child = spawn(process.execPath, [COMMAND, 'serve', ...own, ...where, ...flags]);
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on('data', (text) => (this.output += text));
    const [printed] = await Promise.race([once(this.child.stdout, 'data'), once(this.child, 'close')]);
    if (!Buffer.isBuffer(printed)) throw new Error(`It exited with ${printed}: ${this.output}`);
    this.port = JSON.parse(String(printed)).port;
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (this.child?.kill(signal)) await once(this.child, 'close');
  }
}
