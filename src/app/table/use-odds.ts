import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Forecast } from '../../engine/odds/combat-line';
import type { Odds } from '../../engine/odds/odds';
import type { Setting } from '../../engine/rules/ruleset';
import { causeOf } from '../common/refused';
import { t } from '../words';
import type { WorkOut } from './odds-worker';

let hired: { worker: Worker; workOut: WorkOut; broken: Promise<never>; knows?: Setting } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function hire(): NonNullable<typeof hired> {
  const worker = new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => (worker.onerror = () => reject(new Error(t('odds.noWorker')))));
  return { worker, broken, workOut: wrap<WorkOut>(worker) };
}

async function ask({ setting, ...forecast }: Forecast): Promise<Odds> {
  const { workOut, broken, knows, worker } = (hired ??= hire());
  hired.knows = setting;
  const terms = knows === setting ? undefined : { scenario: setting.scenario, rules: setting.rules };
  try {
    return await Promise.race([workOut(forecast, terms), broken]);
  } catch (error) {
    worker.terminate();
    hired = undefined;
    throw error;
  }
}

interface WorkedOut {
  forecast: Forecast;
  odds?: Odds;
  failure?: string;
}

/** Works odds out off the page's thread, one forecast at a time. One that is no longer wanted is skipped. */
export function useOdds(forecast: Forecast): WorkedOut | undefined {
  const [known, setKnown] = useState<WorkedOut>();
  useEffect(() => {
    let wanted = true;
    queue = queue.then(async () => {
      if (!wanted) return;
      const answer = await ask(forecast).then(
        (odds) => ({ odds }),
        (error: unknown) => ({ failure: t('odds.failed', { cause: causeOf(error) }) }),
      );
      if (wanted) setKnown({ ...answer, forecast });
    });
    return () => void (wanted = false);
  }, [forecast]);
  return known?.forecast === forecast ? known : undefined;
}
