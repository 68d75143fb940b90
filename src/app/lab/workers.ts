import { wrap, type Remote } from 'comlink';
import type { Plan } from '../../lab/study';
import { t } from './words';
import type { LabWorker } from './lab-worker';

/** Lends a task so many workers, ready to play a plan. They end with it, or when the signal stops it with no result. */
export async function withWorkers<Result>(
  plan: Plan,
  count: number,
  signal: AbortSignal,
  task: (remotes: Remote<LabWorker>[]) => Promise<Result>,
): Promise<Result | undefined> {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' }),
  );
  const cut = new Promise<undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    for (const worker of workers) worker.onerror = ({ message }) => reject(new Error(message || t('lab.noWorker')));
  });
  const remotes = workers.map((worker) => wrap<LabWorker>(worker));
  const ready = Promise.all(remotes.map((remote) => remote.prepare(plan)));
  try {
    return await Promise.race([cut, ready.then(() => task(remotes))]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
