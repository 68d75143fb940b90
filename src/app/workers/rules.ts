import type { Remote } from 'comlink';
import { Background } from './background';
import type { Jobs } from './rules-worker';

export class RulesWorker extends Background<Jobs> {
  constructor(prepare?: (jobs: Remote<Jobs>) => unknown) {
    super(() => new Worker(new URL('./rules-worker.ts', import.meta.url), { type: 'module' }), prepare);
  }
}
