import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { MatchRecord } from '../engine/record/record';
import type { SideId } from '../engine/state/board';
import type { Minutes } from '../host/host';
import type { ChatLine, Summary } from '../host/wire';
import { ChangeLog } from './change-log';
import type { Database } from './database';
import { hashOf } from './keys';

/** What is settled when a match is made. */
export interface Terms extends Pick<Summary, 'title' | 'sides' | 'commitment' | 'deadline'> {
  /** The hash of its battle. */
  battle: string;
  shipped: boolean;
  made: number;
  /** Its invitation is the other player's key to the match before. */
  rematch: boolean;
  /** The inviter's side and name. */
  side: SideId;
  name: string;
  /** Hashes. */
  keys: { seat: string; invite: string; watch: string };
  diceKey: string;
  /** The guest's key is derived from it. */
  salt: string;
}

/** Where the record has got to. */
export interface Play
  extends Minutes, Pick<MatchRecord, 'head' | 'generator'>, Pick<Summary, 'decider' | 'turn' | 'winner'> {
  /** How many moves it has. */
  count: number;
  /** Made afresh with each change to it, by which a thread knows whether its copy is the stored one. */
  stamp: string;
}

/** What changes. The latest change holds all of it. */
export interface Progress extends Pick<Summary, 'since' | 'hints' | 'said' | 'rematch'> {
  closed?: 'withdrawn' | 'lapsed';
  /** `seat` and `watch` are hashes. */
  guest?: { seat: string; watch: string; name: string; nonce: string };
  play?: Play;
  /** The change that gave the decider the move, or ended the match. */
  asked: number;
  /** The match has begun, and the inviter has yet to do anything in it. */
  awaited?: true;
  /** Whether a seat has ever asked to be told of its move. */
  reminds?: true;
}

export interface Stored {
  id: string;
  terms: Terms;
  version: number;
  progress: Progress;
  /** What the latest change added to the record, which is all that another server's copy usually lacks. */
  moves?: string | null;
}

export interface Change {
  /** The sender and its own id for the request. No two changes of a match have the same. */
  request: string;
  progress: Progress;
  /** The JSON of the moves that it adds. */
  moves?: string;
  chat?: ChatLine;
}

/** Matches in the database. */
export class Store {
  readonly db: Database['db'];
  private readonly log: ChangeLog;
  private readonly terms = new LRUCache<string, Terms>({ max: 5000 });

  constructor(
    database: Database,
    private readonly onChange: (id: string, version: number) => void,
  ) {
    this.db = database.db;
    this.log = new ChangeLog(database);
  }

  /** The first server to ask makes it. */
  async setting(name: string, make: () => string): Promise<string> {
    await this.db
      .insertInto('settings')
      .values({ name, value: make() })
      .onConflict((it) => it.doNothing())
      .execute();
    return (await this.db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirstOrThrow())
      .value;
  }

  async keepBattle(hash: string, text: string): Promise<void> {
    if (await this.db.selectFrom('battles').select('hash').where('hash', '=', hash).executeTakeFirst()) return;
    await this.db
      .insertInto('battles')
      .values({ hash, text })
      .onConflict((it) => it.doNothing())
      .execute();
  }

  async battle(hash: string): Promise<string> {
    return (await this.db.selectFrom('battles').select('text').where('hash', '=', hash).executeTakeFirstOrThrow()).text;
  }

  async add(id: string, terms: Terms, address: string, wake: number): Promise<void> {
    await this.db
      .insertInto('matches')
      .values({ id, terms: JSON.stringify(terms), inviter: hashOf(address), wake })
      .execute();
  }

  async invitationsFrom(address: string): Promise<number> {
    return (await this.db.selectFrom('matches').select('id').where('inviter', '=', hashOf(address)).execute()).length;
  }

  /** Its invitation is no longer open. */
  async forgetInviter(id: string): Promise<void> {
    await this.db.updateTable('matches').set({ inviter: null }).where('id', '=', id).execute();
  }

  async find(id: string): Promise<Stored | undefined> {
    let terms = this.terms.get(id);
    if (!terms) {
      const row = await this.db.selectFrom('matches').select('terms').where('id', '=', id).executeTakeFirst();
      if (!row) return undefined;
      this.terms.set(id, (terms = JSON.parse(row.terms) as Terms));
    }
    const changes = this.db.selectFrom('changes').select(['version', 'progress', 'moves']).where('match', '=', id);
    const last = await changes.orderBy('version', 'desc').limit(sql.lit(1)).executeTakeFirst();
    const unbegun: Progress = { since: terms.made, asked: 0, hints: [false, false], said: 0, rematch: null };
    return last
      ? { id, terms, ...last, progress: JSON.parse(last.progress) }
      : { id, terms, version: 0, progress: unbegun };
  }

  /** Resolves once the change is safely stored. It gives nothing if another came first, or the request is a repeat. */
  async append(after: Stored, { request, progress, moves, chat }: Change): Promise<Stored | undefined> {
    const version = after.version + 1;
    const row = { match: after.id, version, request, progress: JSON.stringify(progress), moves: moves ?? null };
    if (!(await this.log.add({ ...row, chat: chat ? JSON.stringify(chat) : null }))) return undefined;
    this.onChange(after.id, version);
    return { ...after, version, progress, moves };
  }

  async hasCarriedOut(id: string, request: string): Promise<boolean> {
    const changes = this.db.selectFrom('changes').select('version').where('match', '=', id);
    return (await changes.where('request', '=', request).executeTakeFirst()) !== undefined;
  }

  /** What each change since an earlier version added to the record. */
  async movesAfter({ id, version }: Stored, earlier: number): Promise<string[]> {
    const changes = this.db
      .selectFrom('changes')
      .select('moves')
      .where('match', '=', id)
      .where('version', '<=', version);
    const rows = await changes
      .where('version', '>', earlier)
      .where('moves', 'is not', null)
      .orderBy('version')
      .execute();
    return rows.map(({ moves }) => moves!);
  }

  async chat(id: string): Promise<ChatLine[]> {
    const changes = this.db.selectFrom('changes').select('chat').where('match', '=', id).where('chat', 'is not', null);
    return (await changes.orderBy('version').execute()).map(({ chat }) => JSON.parse(chat!));
  }

  /** Makes the timer look at a match no later than this. */
  async wakeBy(id: string, wake: number): Promise<void> {
    await this.db
      .updateTable('matches')
      .set({ wake })
      .where('id', '=', id)
      .where((is) => is('wake', 'is', null).or('wake', '>', wake))
      .execute();
  }
}
