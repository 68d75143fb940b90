import type { Level } from '../engine/record/seating';
import { random, type Bot } from './bot';
import { greedy } from './greedy';
import { novice } from './novice';
import { searcher } from './search';

/** The computer players, by the names that `--bots` takes. */
export const BOTS: ReadonlyMap<string, Bot> = new Map([
  ['random', random],
  ['novice', novice],
  ['greedy', greedy],
  ['search', searcher({ steps: 12_000, width: 4 })],
  ['deep-search', searcher({ steps: 80_000, width: 14, turn: 80_000, inDetail: true })],
]);

/** The bot behind each of the levels that the app offers. */
export const BOT_AT: Readonly<Record<Level, string>> = { easy: 'novice', medium: 'search', hard: 'deep-search' };
