import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { subSeed } from '../engine/chance/chance';
import type { Net } from '../engine/rules/evaluator';
import { loadRuleset } from '../games';
import { lessonFrom, type Moment } from '../lab/lessons';
import { School } from '../lab/school';
import { playingBy, trainingBattles, type Learned } from './training-battles';

/** What each thread is told. */
export interface Syllabus {
  game: string;
  seed: number;
  /** Whether it is for the detailed net, which is too slow to play its own lessons. */
  inDetail: boolean;
  weights: Learned;
}

type Term = [first: number, count: number, net: Net | undefined];

/** The games that are played before a net learns from them, and the most threads that share them. */
const [TERM, THREADS] = [16, 4];
const [NEURONS, DETAILED_NEURONS] = [24, 96];
/** Keeps the detailed net's dice apart from the other's. */
const DETAILED_FROM = 1_000_000;

/** A worker's whole life: it answers each stretch of games with their lessons. */
export async function workAsPupil(): Promise<void> {
  const { game, seed, inDetail, weights } = (workerData as { syllabus: Syllabus }).syllabus;
  const { lessons } = await trainingBattles(playingBy((await loadRuleset(game))!, weights), seed);
  const lesson = (number: number): Moment[] =>
    lessonFrom(lessons(number), subSeed(seed, number + (inDetail ? DETAILED_FROM : 0)), inDetail);
  parentPort!.on('message', ([first, count, net]: Term) => {
    weights.net = net;
    parentPort!.postMessage(Array.from({ length: count }, (_, each) => lesson(first + each)));
  });
}

async function played(workers: readonly Worker[], [first, count, net]: Term): Promise<Moment[][]> {
  const startOf = (place: number): number => Math.floor((place * count) / workers.length);
  const stretches = workers.map(async (worker, place) => {
    worker.postMessage([first + startOf(place), startOf(place + 1) - startOf(place), net] satisfies Term);
    return (await once(worker, 'message'))[0] as Moment[][];
  });
  return (await Promise.all(stretches)).flat();
}

/** Learns a net from nothing, while other threads play its next lessons. How many there are changes no result. */
export async function learnNet(
  script: string,
  syllabus: Syllabus,
  lessons: number,
  onProgress: (done: number) => void,
): Promise<Net> {
  const { seed, inDetail, weights } = syllabus;
  const school = new School(seed, inDetail ? DETAILED_NEURONS : NEURONS);
  const length = Math.min(THREADS, availableParallelism());
  const workers = Array.from({ length }, () => new Worker(script, { workerData: { syllabus } }));
  const term = (first: number): Promise<Moment[][]> =>
    played(workers, [first, Math.min(TERM, lessons - first), inDetail ? weights.net : school.net]);
  try {
    for (let done = 0, next = term(0); done < lessons; done += TERM) {
      const games = await next;
      if (done + TERM < lessons) next = term(done + TERM);
      school.teach(games, done / lessons);
      onProgress(done + games.length);
    }
    return school.net;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
