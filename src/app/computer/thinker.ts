import { wrap, type Remote } from 'comlink';
import type { Game, Setting } from '../../engine/rules/ruleset';
import type { Mind, Problem } from './worker';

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

  constructor(private readonly setting: Setting) {}

  /** It rejects if the worker fails or does not answer; the next question starts a new one. */
  async choose(problem: Problem): Promise<Game['action']> {
    const hired = (this.hired ??= hire(this.setting));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE, new Error('silence'))));
    try {
      return await Promise.race([hired.ready.then(() => hired.mind.choose(problem)), hired.broken, silence]);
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
