import { roundOf } from '../rules/rounds';
import type { Game, Setting } from '../rules/ruleset';
import { sideNamed, type Scenario } from '../scenario/scenario';
import type { Board } from '../state/board';
import { enteredBy } from './secrets';
import { isWaiting, UNTOUCHED } from './state';
import type { Trigger } from './vocabulary';

// How a battle stands with its special rules, for whoever shows it.

export function statusOf(scenario: Scenario, index: number, board: Board): 'inForce' | 'toCome' | 'again' | 'past' {
  const { fired, standing } = board.special ?? UNTOUCHED;
  const { when, repeat } = scenario.triggers![index]!;
  const entering =
    fired[index] && enteredBy(scenario, [scenario.triggers![index]!]).some((id) => isWaiting(board.pieces[id]!));
  if (entering || standing.some(({ trigger }) => trigger === index)) return 'inForce';
  if (roundOf(board) > (when?.until ?? Infinity)) return 'past';
  if (!fired[index]) return 'toCome';
  return repeat && when ? 'again' : 'past';
}

/** X1.2: the last round in which anything is done before a trigger fires, if nothing can put that off. */
function playedBefore(scenario: Scenario, { when }: Trigger, depth = 0): number {
  const { round, side, after, ...more } = when ?? {};
  const triggers = scenario.triggers!;
  if (Object.keys(more).length > 0 || depth > triggers.length) return Infinity;
  if (after === undefined)
    return round === undefined ? Infinity : round - (sideNamed(scenario, side ?? '') > 0 ? 0 : 1);
  const first = round === undefined && triggers.find(({ id }) => id === after);
  return first ? playedBefore(scenario, first, depth + 1) : Infinity;
}

/** X3.4: the last round that can be played, by the game's own limit or a special rule's. */
export function roundLimit<G extends Game>(setting: Setting<G>): number | undefined {
  const { scenario, ruleset } = setting;
  const endings = scenario.triggers?.filter(({ then }) => then.some(({ win, end }) => win ?? end)) ?? [];
  const last = Math.min(ruleset.lastRound?.(setting) ?? Infinity, ...endings.map((it) => playedBefore(scenario, it)));
  return last < Infinity ? Math.max(1, last) : undefined;
}

/** X3.3: the grade of a victory that a special rule gave. The first rule to end a battle is the last to fire. */
export function gradeOf({ triggers = [] }: Scenario, { special }: Board): string | undefined {
  const effects = triggers.flatMap(({ then }, index) => (special?.fired[index] ? then : []));
  return effects.find(({ win, end }) => win ?? end)?.grade;
}
