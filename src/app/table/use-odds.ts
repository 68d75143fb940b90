import type { Forecast } from '../../engine/odds/combat-line';
import type { Odds } from '../../engine/odds/odds';
import type { Setting } from '../../engine/rules/ruleset';
import { t } from '../words';
import { RulesWorker } from '../workers/rules';
import { useAnswer } from '../workers/use-answer';

let learnt: Setting | undefined;
const worker = new RulesWorker(() => (learnt = undefined));

export function askOdds({ setting, ...forecast }: Forecast): Promise<Odds> {
  return worker.ask((jobs) => {
    if (learnt !== setting) void jobs.learn(setting.scenario, setting.rules);
    learnt = setting;
    return jobs.odds(forecast);
  });
}

/** Works odds out off the page's thread. */
export function useOdds(forecast: Forecast): { odds?: Odds; failure?: string } | undefined {
  const { question, answer: odds, failure: cause } = useAnswer(forecast, askOdds) ?? {};
  return question === forecast ? { odds, failure: cause && t('odds.failed', { cause }) } : undefined;
}
