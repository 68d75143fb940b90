import { LuckMismatch } from '../chance/chance';
import { DiceWanted } from '../chance/set-dice';
import { OverBudget } from '../odds/budget';
import { isObject, mapValues } from '../state/json';
import type { Ruleset } from './ruleset';

/** A game from outside has thrown an error. Its `name` survives the way from one thread to another. */
export class GameError extends Error {
  override name = 'GameError';
}

/** These are the engine's own ways out of the middle of a rule. */
const PASSING = [GameError, OverBudget, DiceWanted, LuckMismatch];

/** The game's own file and line, with no folder, since a server tells its players of the error. */
function lineOf(error: unknown): string {
  const frames = error instanceof Error ? (error.stack?.match(/[^\s(@]+\.m?js:\d+(?=:\d+)/g) ?? []) : [];
  const own = frames.find((frame) => !/\/(dist\/(cli|lib)|assets)\//.test(frame));
  return own ? ` (${own.split('/').at(-1)})` : '';
}

function guardedParts(part: unknown, game: Ruleset, where: string): unknown {
  if (isObject(part)) return mapValues(part, (inner) => guardedParts(inner, game, where));
  if (typeof part !== 'function') return part;
  return (...given: unknown[]) => {
    try {
      return part(...given);
    } catch (error) {
      if (PASSING.some((kind) => error instanceof kind)) throw error;
      const cause = error instanceof Error ? error.message : String(error);
      throw new GameError(`The game "${game.id}" failed in ${where}: ${cause}${lineOf(error)}`, { cause: error });
    }
  };
}

/** A game whose every error says which game it is, and which step. */
export function guarded(game: Ruleset): Ruleset {
  const code = Object.entries(game).filter(([name, part]) => typeof part === 'function' || name === 'value');
  return {
    ...game,
    ...Object.fromEntries(code.map(([name, part]) => [name, guardedParts(part, game, `its "${name}"`)])),
    steps: mapValues(game.steps, (step, kind) => guardedParts(step, game, `step "${kind}"`)) as Ruleset['steps'],
  };
}
