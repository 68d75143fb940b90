import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import type { Rules } from './thread';

/** Runs the rules for a server. `owner` names a user's scenario, or its sender; a shipped scenario has none. */
export interface Referees {
  run<Result>(owner: string | undefined, work: (rules: Rules) => Promise<Result>): Promise<Result>;
  close(): void;
}

const USERS_THREADS = 3;
/** In milliseconds: a thread for users' scenarios gives its memory back after so long without work. */
const IDLE = 120_000;

/** A thread that starts when it is needed, and is ended if it takes too long or too much. */
class Thread {
  private running: { worker: Worker; rules: Rules } | undefined;
  private readonly waiting = new Set<(error: Error) => void>();
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly lasting = false,
  ) {}

  get started(): boolean {
    return this.running !== undefined;
  }

  run<Result>(work: (rules: Rules) => Promise<Result>): Promise<Result> {
    const { rules } = (this.running ??= this.start());
    clearTimeout(this.idle);
    const late = (): void => this.stop(`needs more than ${LIMITS.work} seconds`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(late, LIMITS.work * 1000);
      const settled = (): void => {
        clearTimeout(timer);
        if (this.waiting.delete(fail) && !this.lasting) this.idle = setTimeout(() => this.stop(), IDLE).unref();
      };
      const fail = (error: Error): void => (settled(), reject(error));
      this.waiting.add(fail);
      work(rules).then((result) => (settled(), resolve(result)), fail);
    });
  }

  stop(cause = 'was interrupted'): void {
    void this.running?.worker.terminate();
    this.running = undefined;
    const refusal = new Refusal(this.lasting ? 503 : 413, `This battle ${cause} for one step, so nothing was done.`);
    for (const fail of this.waiting) fail(refusal);
  }

  private start(): { worker: Worker; rules: Rules } {
    const resourceLimits = { maxOldGenerationSizeMb: LIMITS.workMegabytes };
    const worker = new Worker(this.script, { workerData: 'referee', resourceLimits });
    worker.on('error', ({ message }: Error) => this.running?.worker === worker && this.stop(`failed (${message})`));
    return { worker, rules: wrap<Rules>(nodeEndpoint(worker)) as Rules };
  }
}

/** Shipped scenarios have a thread to themselves. Users' share a few, of which one scenario holds one at most. */
export function refereesIn(script: string): Referees {
  const shipped = new Thread(script, true);
  const pool = Array.from({ length: USERS_THREADS }, () => ({ thread: new Thread(script), owner: '', busy: false }));
  const queue: { owner: string; run: (thread: Thread) => Promise<void> }[] = [];
  const dispatch = (): void => {
    const free = pool.filter(({ busy }) => !busy);
    const next = queue.findIndex((job) => !pool.some(({ busy, owner }) => busy && owner === job.owner));
    if (next < 0 || free.length === 0) return;
    const { owner, run } = queue.splice(next, 1)[0]!;
    const place = free.find((it) => it.owner === owner) ?? free.find(({ thread }) => thread.started) ?? free[0]!;
    Object.assign(place, { owner, busy: true });
    void run(place.thread).then(() => {
      place.busy = false;
      dispatch();
    });
    dispatch();
  };
  return {
    run: (owner, work) =>
      owner === undefined
        ? shipped.run(work)
        : new Promise((resolve, reject) => {
            queue.push({ owner, run: (thread) => thread.run(work).then(resolve, reject) });
            dispatch();
          }),
    close() {
      queue.length = 0;
      for (const thread of [shipped, ...pool.map((place) => place.thread)]) thread.stop();
    },
  };
}
