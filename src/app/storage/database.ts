import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Campaign } from '../../campaign/campaign';
import type { Progress } from '../../campaign/progress';
import type { SideId } from '../../engine/state/board';
import type { MatchRecord, Move } from '../../engine/record/record';
import type { Scenario } from '../../engine/scenario/scenario';
import type { Win } from '../../formats/backup';
import type { Standing } from '../../host/seat';
import type { Pack } from '../../publish/pack';
import type { FarSeat } from './seats';

/** What changes as a match goes on, and what the list of saved matches shows. */
export interface Entry extends Pick<MatchRecord, 'head' | 'generator' | 'hands' | 'players' | 'viewer'> {
  id: string;
  /** Counts the saves, so that a tab can tell when another has saved since. */
  revision: number;
  /** Who saved it last: one visit to the match, in one tab. */
  writer: string;
  savedAt: number;
  title: string;
  sides: string[];
  turn: number;
  /** In a battle that counts those. */
  round?: number;
  outcome: { winner: SideId } | null;
  standing: Standing;
  /** It came from a backup while another version of it was here. */
  restored?: true;
}

/** One of the player's own scenarios. A draft from the workshop may have problems, so check it before use. */
export interface OwnScenario {
  id: string;
  scenario: Scenario;
  /** Counts the saves, so that a tab can tell when another has saved since. */
  revision?: number;
  savedAt?: number;
  /** Who saved it last: one visit to the workshop, in one tab. */
  writer?: string;
  /** The draft of which it is a copy under the standard rules, kept for the lab. */
  twinOf?: string;
  /** The shipped scenario that it was made from. */
  original?: string;
  /** The text of the file that it came from, whose layout and comments an export keeps. */
  source?: string;
  /** It came from a backup while another version of it was here. */
  restored?: true;
}

/** One of the player's own campaigns. A draft from the workshop may have problems, so check it before use. */
export interface OwnCampaign extends Pick<OwnScenario, 'id' | 'writer' | 'restored'> {
  campaign: Campaign;
  revision: number;
  savedAt: number;
}

/** A campaign being played. */
export interface Run extends Pick<Entry, 'id' | 'savedAt' | 'restored'> {
  progress: Progress;
}

/** A pack on the first screen. */
export interface Shelved extends Pick<Entry, 'id' | 'savedAt'> {
  pack: Pack;
}

export type { Win };

/** A match is kept in three parts, so that an action writes one move and not the whole record. */
interface Stores extends DBSchema {
  entries: { key: string; value: Entry };
  openings: { key: string; value: Omit<MatchRecord, 'moves'> };
  moves: { key: [match: string, move: number]; value: Move };
  scenarios: { key: string; value: OwnScenario };
  campaigns: { key: string; value: OwnCampaign };
  runs: { key: string; value: Run };
  wins: { key: string; value: Win };
  packs: { key: string; value: Shelved };
  seats: { key: string; value: FarSeat };
}

export type Database = IDBPDatabase<Stores>;

let opened: Promise<Database> | undefined;

/** Rejects where the browser has no storage; the next call tries again. */
export async function database(): Promise<Database> {
  const forget = (): void => (opened = undefined);
  try {
    return await (opened ??= openDB<Stores>('hexfield', 3, {
      upgrade(db, from) {
        if (from < 1) {
          db.createObjectStore('entries', { keyPath: 'id' });
          db.createObjectStore('openings');
          db.createObjectStore('moves');
          db.createObjectStore('scenarios', { keyPath: 'id' });
        }
        if (from < 2) {
          for (const name of ['campaigns', 'runs', 'wins', 'seats'] as const)
            db.createObjectStore(name, { keyPath: 'id' });
        }
        if (from < 3) db.createObjectStore('packs', { keyPath: 'id' });
      },
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }));
  } catch (error) {
    forget();
    throw error;
  }
}

export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function newId(): string {
  return randomNumber().toString(36) + randomNumber().toString(36);
}
