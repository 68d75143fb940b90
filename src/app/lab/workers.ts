import type { Plan } from '../../lab/study';
import { Background } from '../common/background';
import type { LabWorker } from './lab-worker';

/** A worker that plays the games of a plan. */
export function workerFor(plan: Plan): Background<LabWorker> {
  return new Background(
    () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' }),
    (worker) => worker.prepare(plan),
  );
}
