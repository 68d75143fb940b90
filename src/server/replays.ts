// Short links. The server keeps what it is given and never opens it: the page checks it, as it does any link.
import { createHash } from 'node:crypto';
import type { Database } from './database';

/** Its id comes from its contents, so sending it again gives the same link and nobody can replace it. */
export async function keepReplay(db: Database['db'], packed: string): Promise<string> {
  const id = createHash('sha256').update(packed).digest('hex').slice(0, 20);
  await db
    .insertInto('replays')
    .values({ id, packed, added: Date.now() })
    .onConflict((it) => it.doNothing())
    .execute();
  return id;
}

export async function findReplay(db: Database['db'], id: string): Promise<string | undefined> {
  if (!/^[\da-f]+$/.test(id)) return undefined;
  return (await db.selectFrom('replays').select('packed').where('id', '=', id).executeTakeFirst())?.packed;
}
