import type { MatchRecord } from '../engine/record/record';
import type { SideId } from '../engine/state/board';
import type { Text } from '../engine/text/text';
import type { Request, View } from './seat';

// What a server and its pages say to each other. docs/server-api.md describes it.

export interface ServerFacts {
  version: string;
  /** Where other computers can reach it, if they can. */
  url: string | null;
  /** The public key of its push messages. */
  push: string;
}

export interface Created {
  id: string;
  seat: string;
  invite: string;
  watch: string;
  commitment: string;
}

/** How a match stands, for one key. Times are in milliseconds since 1970. */
export interface Summary {
  /** Goes up with every change, chat included. */
  version: number;
  status: 'waiting' | 'withdrawn' | 'lapsed' | 'playing' | 'over';
  /** The key's side. An invitation's is the one that it offers, and a watcher has none. */
  side: SideId | null;
  title: string;
  sides: string[];
  players: string[];
  commitment: string;
  /** The seconds allowed for each move. */
  deadline: number | null;
  /** When the invitation lapses, or the move is due. */
  due: number | null;
  /** When the side to decide was first asked, or the match began or ended. */
  since: number;
  decider: SideId | null;
  turn: number;
  winner: SideId | null;
  /** What the other side has asked of this seat, and awaits an answer to. */
  offer: 'draw' | 'undo' | null;
  /** Which sides have agreed to hints. */
  hints: boolean[];
  /** The number of lines of chat. */
  said: number;
  /** The match that one side has offered next. The other's seat key is its invitation. */
  rematch: { id: string; by: SideId } | null;
}

/** What a page needs to show a match. One that has begun has a `start`, and a seat is given the keys that it can hand out. */
export type Battle = Pick<MatchRecord, 'scenario' | 'rules' | 'wording'> &
  Partial<Pick<Created, 'invite' | 'watch'> & Pick<MatchRecord, 'start'>>;

export interface Update {
  summary: Summary;
  /** Absent until the match has begun. It has no choices, and only the moves after the first `kept` of the line. */
  view?: View & { kept: number };
}

export type FarRequest = Request | { kind: 'hints'; on: boolean };

export interface ChatLine {
  side: SideId;
  text: string;
  at: number;
}

/** What a socket tells. */
export interface News {
  version: number;
  present?: boolean[];
  watchers?: number;
}

export interface Failure {
  error: string;
  /** The same as a message, where the host refused a request. */
  reason?: Text;
}

export const MOST_CHAT_CHARACTERS = 500;
export const MOST_NAME_CHARACTERS = 40;
