import { once } from 'node:events';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { shareOut, type Hand, type Run } from '../lab/share-out';
import { Study, type Part, type Plan } from '../lab/study';
import type { MatchRecord } from '../engine/record/record';
import { writeRecord } from '../formats/record-text';
import { loadRuleset } from '../games';
import { recordName, writeFile } from './output';

/** What each thread is told. */
export interface Job {
  plan: Plan;
  /** The folder for the records, and how the file names of each scenario begin. */
  record?: { folder: string; prefixes: string[]; force: boolean };
}

/** A worker's whole life: it says that it is ready, and then answers each stretch of games with its part. */
export async function workAsJob(): Promise<void> {
  const { plan, record: place } = workerData as Job;
  const study = new Study((await loadRuleset(plan.scenarios[0]!.ruleset))!, plan);
  const keep =
    place &&
    ((record: MatchRecord, game: number, which: number): void => {
      writeFile(join(place.folder, recordName(place.prefixes[which]!, game + 1)), writeRecord(record), place.force);
    });
  parentPort!.on('message', ([first, count]: [number, number]) =>
    parentPort!.postMessage(study.play(first, count, keep)),
  );
  parentPort!.postMessage(null);
}

function handOf(worker: Worker): Hand {
  return async (first, count) => {
    worker.postMessage([first, count]);
    const [part] = await once(worker, 'message');
    return part as Part;
  };
}

/** Plays a run on so many threads, and gives the seconds it took once all of them were ready. */
export async function playJob(
  job: Job,
  threads: { count: number; script: string },
  run: Omit<Run, 'now'>,
): Promise<number> {
  const length = Math.min(threads.count, run.games);
  const workers = Array.from({ length }, () => new Worker(threads.script, { workerData: job }));
  try {
    await Promise.all(workers.map((worker) => once(worker, 'message')));
    const began = performance.now();
    await shareOut(workers.map(handOf), { ...run, now: () => performance.now() });
    return (performance.now() - began) / 1000;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
