import type { Game, Setting } from '../../engine/rules/ruleset';
import { RulesWorker } from '../workers/rules';
import type { Problem } from './think';

/** In milliseconds: when a silent worker is given up. */
const PATIENCE = 15_000;

/** Thinks about one match's decisions, away from the page's own thread. */
export class Thinker extends RulesWorker {
  constructor({ scenario, rules }: Setting) {
    super((jobs) => jobs.learn(scenario, rules));
  }

  /** It rejects if the worker fails or does not answer. */
  choose(problem: Problem): Promise<Game['action']> {
    const timer = setTimeout(() => this.stop(), PATIENCE);
    return this.ask((jobs) => jobs.choose(problem)).finally(() => clearTimeout(timer));
  }
}
