import type { CreateTableBuilder, Kysely, Migration } from 'kysely';

type Columns = Record<string, 'text' | 'integer' | 'double precision'>;

/** A name that ends in `?` may be null. */
function table(db: Kysely<unknown>, name: string, key: string[], columns: Columns): Promise<void> {
  let builder: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    builder = builder.addColumn(column.replace('?', ''), type, (it) => (column.endsWith('?') ? it : it.notNull()));
  }
  return builder.addPrimaryKeyConstraint(`${name}_key`, key).execute();
}

/** In order of their names. One that has been released never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-matches': {
    async up(db: Kysely<unknown>) {
      await table(db, 'settings', ['name'], { name: 'text', value: 'text' });
      await table(db, 'battles', ['hash'], { hash: 'text', text: 'text' });
      await table(db, 'matches', ['id'], {
        id: 'text',
        terms: 'text',
        'inviter?': 'text',
        'wake?': 'double precision',
      });
      await table(db, 'changes', ['match', 'version'], {
        match: 'text',
        version: 'integer',
        request: 'text',
        progress: 'text',
        'moves?': 'text',
        'chat?': 'text',
      });
      await table(db, 'devices', ['match', 'side', 'hash'], {
        match: 'text',
        side: 'integer',
        hash: 'text',
        subscription: 'text',
        told: 'integer',
        added: 'double precision',
      });
      await table(db, 'presence', ['match', 'socket'], {
        match: 'text',
        socket: 'text',
        side: 'integer',
        until: 'double precision',
      });
      await db.schema.createIndex('changes_request').unique().on('changes').columns(['match', 'request']).execute();
      await db.schema.createIndex('matches_inviter').on('matches').column('inviter').execute();
      await db.schema.createIndex('matches_wake').on('matches').column('wake').execute();
    },
  },
  '002-replays': {
    up: (db: Kysely<unknown>) =>
      table(db, 'replays', ['id'], { id: 'text', packed: 'text', added: 'double precision' }),
  },
};
