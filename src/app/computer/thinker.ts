import type { Game, Setting } from '../../engine/rules/ruleset';
import { Background } from '../common/background';
import type { Mind, Problem } from './worker';

/** In milliseconds: when a silent worker is given up. */
const PATIENCE = 15_000;

/** Thinks about one match's decisions, away from the page's own thread. */
export class Thinker extends Background<Mind> {
  constructor({ scenario, rules }: Setting) {
    super(
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      (mind) => mind.learn(scenario, rules),
    );
  }

  /** It rejects if the worker fails or does not answer. */
  choose(problem: Problem): Promise<Game['action']> {
    const timer = setTimeout(() => this.stop(), PATIENCE);
    return this.ask((mind) => mind.choose(problem)).finally(() => clearTimeout(timer));
  }
}
