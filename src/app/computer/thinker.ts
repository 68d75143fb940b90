import { wrap, type Remote } from 'comlink';
import { subSeed } from '../../engine/chance';
import type { Choice, Decision } from '../../engine/decision';
import type { Match } from '../../engine/match';
import type { Level } from '../../engine/record';
import type { Game, Setting } from '../../engine/ruleset';
import { stateFor } from '../../engine/view';
import type { Mind } from './worker';

/** In milliseconds: when a silent worker is given up. */
const PATIENCE = 15_000;

interface Hired {
  worker: Worker;
  mind: Remote<Mind>;
  ready: Promise<void>;
  /** Rejects if the worker cannot be loaded, or breaks. */
  broken: Promise<never>;
}

function hire({ scenario, rules }: Setting): Hired {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const mind = wrap<Mind>(worker);
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', () => reject(new Error('worker'))));
  return { worker, mind, broken, ready: mind.learn(scenario, rules) };
}

/** Thinks about one match's decisions, away from the page's own thread. */
export class Thinker {
  private hired?: Hired;

  /** It rejects if the worker fails or does not answer; the next question starts a new one. */
  async choose({ setting, state, record }: Match, { side, choices }: Decision, level: Level): Promise<Choice> {
    if (choices.length === 1) return choices[0]!;
    const hired = (this.hired ??= hire(setting));
    const problem = {
      level,
      side,
      view: stateFor(side, state),
      choices: choices.map(({ action }) => action as Game['action']),
      seed: subSeed(record.seed, record.head),
      hint: !record.computers?.[side],
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE, new Error('silence'))));
    try {
      return choices[await Promise.race([hired.ready.then(() => hired.mind.choose(problem)), hired.broken, silence])]!;
    } catch (error) {
      if (this.hired === hired) this.dismiss();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  dismiss(): void {
    this.hired?.worker.terminate();
    this.hired = undefined;
  }
}
