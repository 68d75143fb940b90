import { on } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { BOTS } from '../bots';
import { playGame, recordGame, type Batch, type Tally } from '../bots/simulate';
import type { Scenario } from '../engine/scenario';
import { settingOf } from '../engine/setting';
import { writeRecord } from '../formats/record-file';
import { loadRuleset } from '../rulesets';
import { failureAt } from './input';

/** A batch as plain data, which can cross to another thread. Its names have been checked. */
export interface Order {
  scenario: Scenario;
  bots: string[];
  seed: number;
  maxTurns: number;
  games: number;
  /** The folder for the records, and how each file's name begins. */
  record?: { folder: string; prefix: string };
}

/** Something ready to play games: it takes the next unplayed one until none is left. */
interface Job {
  play(onGame: (tally: Tally) => void): Promise<void>;
  stop(): void;
}

/** The number of the next game to play, shared by all threads. */
type Counter = Int32Array;

function playOne(order: Order, batch: Batch, game: number): Tally {
  if (!order.record) return playGame(batch, game);
  const { tally, record } = recordGame(batch, game, order.bots);
  const number = String(game + 1).padStart(4, '0');
  const path = join(order.record.folder, `${order.record.prefix}-${number}.json`);
  try {
    writeFileSync(path, writeRecord(record));
  } catch (error) {
    throw failureAt(path, error);
  }
  return tally;
}

async function jobHere(order: Order, counter: Counter): Promise<Job> {
  const ruleset = (await loadRuleset(order.scenario.ruleset))!;
  const batch = {
    ...order,
    setting: settingOf(ruleset, order.scenario),
    bots: order.bots.map((bot) => BOTS.get(bot)!),
  };
  return {
    async play(onGame) {
      for (let game; (game = Atomics.add(counter, 0, 1)) < order.games;) {
        try {
          onGame(playOne(order, batch, game));
        } catch (error) {
          throw new Error(`Game ${game + 1} of seed ${order.seed}: ${(error as Error).message}`, { cause: error });
        }
      }
    },
    stop: () => undefined,
  };
}

/** A worker's whole life: it says it is ready, waits for the word, sends each game's tally, and ends with null. */
export async function workAsJob(): Promise<void> {
  const { order, counter } = workerData as { order: Order; counter: Counter };
  const job = await jobHere(order, counter);
  const send = (message: Tally | null): void => parentPort!.postMessage(message);
  parentPort!.once('message', () => void job.play(send).then(() => send(null)));
  send(null);
}

async function jobInThread(script: string, order: Order, counter: Counter): Promise<Job> {
  const worker = new Worker(script, { workerData: { order, counter } });
  const messages = on(worker, 'message') as AsyncIterableIterator<[Tally | null]>;
  await messages.next();
  return {
    async play(onGame) {
      worker.postMessage(null);
      for await (const [tally] of messages) {
        if (!tally) return;
        onGame(tally);
      }
    },
    stop: () => void worker.terminate(),
  };
}

/** Plays an order on so many threads, and gives the seconds it took once all of them were ready. */
export async function playOrder(
  order: Order,
  threads: { count: number; script: string },
  onGame: (tally: Tally) => void,
): Promise<number> {
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const length = Math.min(threads.count, order.games);
  const start = (): Promise<Job> =>
    length > 1 ? jobInThread(threads.script, order, counter) : jobHere(order, counter);
  const starting = Array.from({ length }, start);
  try {
    const jobs = await Promise.all(starting);
    const began = performance.now();
    await Promise.all(jobs.map((job) => job.play(onGame)));
    return (performance.now() - began) / 1000;
  } finally {
    for (const job of await Promise.allSettled(starting)) if (job.status === 'fulfilled') job.value.stop();
  }
}
