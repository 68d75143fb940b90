import type { Forecast } from '../../engine/odds/combat-line';
import type { Odds } from '../../engine/odds/odds';
import type { Setting } from '../../engine/rules/ruleset';
import { Background } from '../common/background';
import { useAnswer } from '../common/use-answer';
import { t } from '../words';
import type { WorkOut } from './odds-worker';

let laidOut: Setting | undefined;

const worker = new Background<WorkOut>(
  () => new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }),
  () => (laidOut = undefined),
);

export function askOdds({ setting, ...forecast }: Forecast): Promise<Odds> {
  return worker.ask((workOut) => {
    const terms = laidOut === setting ? undefined : { scenario: setting.scenario, rules: setting.rules };
    laidOut = setting;
    return workOut(forecast, terms);
  });
}

/** Works odds out off the page's thread. */
export function useOdds(forecast: Forecast): { odds?: Odds; failure?: string } | undefined {
  const { question, answer: odds, failure: cause } = useAnswer(forecast, askOdds) ?? {};
  return question === forecast ? { odds, failure: cause && t('odds.failed', { cause }) } : undefined;
}
