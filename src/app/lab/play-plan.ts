import { shareOut, type Hand, type Run } from '../../lab/share-out';
import type { Plan } from '../../lab/study';
import { RulesWorker } from '../workers/rules';

/** Plays some games of a plan on every core. `onReady` comes once the workers have started. */
export async function playPlan(plan: Plan, run: Omit<Run, 'now'>, onReady?: () => void): Promise<void> {
  const length = Math.min(run.games, navigator.hardwareConcurrency || 1);
  const workers = Array.from({ length }, () => new RulesWorker());
  const dismiss = (): void => workers.forEach((worker) => worker.stop());
  run.signal.addEventListener('abort', dismiss);
  try {
    await Promise.all(workers.map((worker) => worker.ask((jobs) => jobs.prepare(plan))));
    onReady?.();
    const hands = workers.map(
      (worker): Hand =>
        (from, count) =>
          worker.ask((jobs) => jobs.play(from, count)),
    );
    await shareOut(hands, { ...run, now: () => performance.now() });
  } catch (error) {
    if (!run.signal.aborted) throw error;
  } finally {
    dismiss();
  }
}
