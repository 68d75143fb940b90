import type { Part } from './study';

/** A thread that plays stretches of one study. */
export type Hand = (first: number, count: number) => Promise<Part>;

export interface Run {
  first: number;
  games: number;
  /** Is given the parts in order, so a stopped run is a shorter run, with no leaning towards quick games. */
  onPart(part: Part): void;
  signal: AbortSignal;
  /** Milliseconds. The clock only sizes the parts, and changes no result. */
  now(): number;
}

/** Long enough to make the messages cheap, short enough for progress to look smooth. */
const PART_MILLISECONDS = 200;

/** Shares games out among threads, until all are played or the signal stops it. The caller ends the threads. */
export async function shareOut(hands: readonly Hand[], run: Run): Promise<void> {
  const end = run.first + run.games;
  const early = new Map<number, Part>();
  let [unplayed, due, over] = [run.first, run.first, run.signal.aborted];

  const work = async (hand: Hand): Promise<void> => {
    for (let size = 1; unplayed < end && !over;) {
      // The last parts shrink, so that the threads finish together.
      const count = Math.min(size, Math.ceil((end - unplayed) / hands.length));
      const [first, began] = [unplayed, run.now()];
      unplayed += count;
      early.set(first, await hand(first, count));
      size = Math.max(1, Math.min(2 * count, Math.floor((count * PART_MILLISECONDS) / (run.now() - began + 1))));
      for (let part; !over && (part = early.get(due)); due += part.rows.length) {
        early.delete(due);
        run.onPart(part);
      }
    }
  };
  const stopped = new Promise<void>((resolve) =>
    run.signal.addEventListener('abort', () => {
      over = true;
      resolve();
    }),
  );
  try {
    await Promise.race([Promise.all(hands.map(work)), stopped]);
  } finally {
    over = true;
  }
}
