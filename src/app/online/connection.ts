import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { text } from '../../engine/text/text';
import type { Answer, View } from '../../host/seat';
import type { ChatLine, News, ServerFacts, Summary, Update } from '../../host/wire';
import { newId } from '../storage/database';
import { amendSeat, type FarSeat, type Letter } from '../storage/seats';
import { ask, Declined, Unreachable, type Pass } from './api';
import { followNews } from './news';

export interface Heard extends Omit<News, 'version'> {
  summary: Summary;
  /** Absent until the match has begun. It has no choices. */
  view?: View;
  chat: ChatLine[];
  outbox: Letter[];
  online: boolean;
  /** The server no longer knows the key, or has gone back to a backup. */
  lost?: { error?: unknown };
}

/** In milliseconds. */
const RETRY = 3000;

/** Keeps up with one match on a server, and delivers each request to it exactly once, whatever the network does. */
export class Connection {
  readonly store: StoreApi<Heard>;
  private readonly senders = new Map<string, (answer: Answer) => void>();
  private following = false;
  private posting = false;
  private fetching: Promise<void> | undefined;
  private behind = false;
  private announced = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** A watcher has no `seat`. */
  constructor(
    readonly pass: Pass,
    readonly seat: FarSeat | undefined,
    readonly server: ServerFacts,
    { summary, view }: Update,
  ) {
    this.store = createStore<Heard>(() => ({ summary, view, chat: [], outbox: seat?.outbox ?? [], online: true }));
  }

  get heard(): Heard {
    return this.store.getState();
  }

  /** It returns the way to stop. */
  follow(): () => void {
    this.following = true;
    const stop = followNews(this.pass, (news) => {
      if (news?.present) this.store.setState({ present: news.present, watchers: news.watchers });
      // The answer to a request that is on its way will very likely bring this version.
      if (news && this.posting && this.heard.online) this.announced = news.version;
      else if (news?.version !== this.heard.summary.version || !this.heard.online) this.catchUp();
    });
    this.note(() => ({ summary: this.heard.summary }));
    this.catchUp();
    return () => {
      this.following = false;
      stop();
    };
  }

  /** Resolves once the server has answered, however long that takes. The request outlasts a reload. */
  send(to: Letter['to'], body: object): Promise<Answer> {
    const letter = { to, body: { ...body, id: newId() } };
    this.store.setState({ outbox: [...this.heard.outbox, letter] });
    this.note(({ outbox = [] }) => ({ outbox: [...outbox, letter] }));
    void this.post();
    return new Promise((resolve) => this.senders.set(letter.body.id, resolve));
  }

  /** Changes what this browser has stored with the seat. */
  note(amended: (seat: FarSeat) => Partial<FarSeat>): void {
    if (!this.seat) return;
    Object.assign(this.seat, amended(this.seat));
    void amendSeat(this.seat.id, amended);
  }

  /** One fetch at a time. News that comes meanwhile brings another. */
  private catchUp(): void {
    this.behind = this.fetching !== undefined;
    if (this.behind || !this.following) return;
    const known = this.heard.summary.version;
    this.fetching = this.exchange('update')
      .then(async ({ version }) => {
        if (version < known) return this.store.setState({ lost: {} });
        await this.fetchChat();
        void this.post();
      })
      .catch((error: unknown) => this.failed(error))
      .finally(() => {
        this.fetching = undefined;
        if (this.behind) this.catchUp();
      });
  }

  private async fetchChat(): Promise<void> {
    if (this.heard.summary.said <= this.heard.chat.length) return;
    const chat = await ask<ChatLine[]>(this.pass, 'chat');
    if (chat.length > this.heard.chat.length) this.store.setState({ chat });
  }

  /** Asks only for the moves that are new. Answers may come in any order, so each builds on what its request knew. */
  private async exchange(path: string, body?: object): Promise<Summary> {
    const had = this.heard.view?.moves ?? [];
    const { summary, view } = await ask<Update>(this.pass, `${path}?after=${had.at(-1)?.id ?? -1}`, body);
    this.store.setState({ online: true });
    if (summary.version > this.heard.summary.version) {
      this.store.setState({ summary, view: view && { ...view, moves: [...had.slice(0, view.kept), ...view.moves] } });
      this.note(() => ({ summary }));
    }
    return summary;
  }

  private async post(): Promise<void> {
    if (this.posting) return;
    this.posting = true;
    try {
      for (let letter; (letter = this.heard.outbox[0]);) {
        const { id } = letter.body;
        const answer = await this.deliver(letter);
        this.store.setState({ outbox: this.heard.outbox.slice(1) });
        this.note(({ outbox = [] }) => ({ outbox: outbox.filter(({ body }) => body.id !== id) }));
        this.senders.get(id)?.(answer);
        this.senders.delete(id);
      }
    } catch (error) {
      this.failed(error);
    }
    this.posting = false;
    if (this.announced > this.heard.summary.version) this.catchUp();
    else await this.fetchChat().catch((error: unknown) => this.failed(error));
  }

  private async deliver({ to, body }: Letter): Promise<Answer> {
    try {
      if (to === 'requests') await this.exchange(to, body);
      else await ask(this.pass, to, body).then(() => this.exchange('update').then(() => this.fetchChat()));
      return {};
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      this.catchUp();
      return error.status === 409
        ? { stale: true }
        : { refused: error.reason ?? text('verbatim', { text: error.message }) };
    }
  }

  private failed(error: unknown): void {
    if (!(error instanceof Unreachable)) return this.store.setState({ lost: { error } });
    this.store.setState({ online: false });
    clearTimeout(this.retry);
    // A request is still owed after its player has left the table.
    this.retry = setTimeout(() => (this.following ? this.catchUp() : this.heard.outbox[0] && this.post()), RETRY);
  }
}

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export function useConnection(): Heard & { connection: Connection } {
  const connection = use(ConnectionContext)!;
  return { ...useStore(connection.store), connection };
}
