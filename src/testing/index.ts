// `hexfield/testing`: the common suite, which every game must pass, and a way to test a game's own rules.
import { adopted } from '../formats/outside-game';
import { checkScenario } from '../formats/scenario-file';
import { ODDS } from './odds';
import { PLAY } from './play';
import { CARDS, SEATS } from './secrets';
import { Subject } from './subject';
import { Trial } from './trial';
import { WORDS } from './words';

export type { Trial };

/** What is not so of a game, and the scenario and seed that show it. */
export interface Fault {
  scenario: string;
  seed: number;
  check: string;
  message: string;
}

const PLAYS = { 'a random game can be played to its end': ({ game }: Subject) => game.decisions.length };

/** Runs the common suite on every scenario of a game, and gives each kind of fault once. It throws if this is no game. */
export function checkGame(game: unknown, { seed: first = 1, games = 3 } = {}): Fault[] {
  const ruleset = adopted(game);
  const faults = new Map<string, Fault>();
  for (const [scenario, file] of Object.entries(ruleset.scenarios)) {
    for (let seed = first; seed < first + games; seed++) {
      const subject = new Subject(checkScenario(ruleset, file).setting, seed);
      for (const [check, run] of Object.entries({
        ...PLAYS,
        ...PLAY,
        ...WORDS,
        ...CARDS,
        ...SEATS,
        ...(seed === first && ODDS),
      })) {
        try {
          run(subject);
        } catch (error) {
          const { message } = error as Error;
          const told = faults.has(check) || [...faults.values()].some((fault) => fault.message === message);
          if (!told) faults.set(check, { scenario, seed, check, message });
          // Every other check needs that game.
          if (check in PLAYS) break;
        }
      }
    }
  }
  return [...faults.values()];
}

/** A match of a game's first scenario, with any of its fields replaced, such as `pieces`. */
export function trial(game: unknown, changes: object = {}): Trial {
  const ruleset = adopted(game);
  return new Trial(checkScenario(ruleset, { ...(Object.values(ruleset.scenarios)[0] as object), ...changes }).setting);
}
