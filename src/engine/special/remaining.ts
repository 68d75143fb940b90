import { roundOf } from '../rules/rounds';
import type { Scenario } from '../scenario/scenario';
import type { Board } from '../state/board';
import { isWaiting, prizeKey, UNTOUCHED } from './state';
import { isBlankTrigger, isLasting, type Effect, type Trigger, type When } from './vocabulary';

/**
 * The special rules of a scenario that starts from a position, with its round as the first: those in force stand from
 * the start, those to come keep their time, and those that are spent are gone.
 */
export function triggersFrom({ triggers = [], pieces }: Scenario, board: Board): Trigger[] {
  const { fired, standing, holders } = board.special ?? UNTOUCHED;
  const past = Math.max(1, roundOf(board)) - 1;
  const hasFired = (id: string | undefined): boolean => triggers.some((it, index) => it.id === id && fired[index]);
  const isAwaited = (group: string): boolean =>
    board.pieces.some((it) => isWaiting(it) && pieces[it.id]?.group === group);
  const rebased = ({ round, until, after, ...rest }: When): When => {
    const when = {
      ...(round !== undefined && { round: Math.max(1, round - past) }),
      ...(after !== undefined && !hasFired(after) && { after }),
      ...rest,
    };
    return {
      ...(Object.keys(when).every((key) => key === 'side') && { round: 1 }),
      ...when,
      ...(until && { until: until - past }),
    };
  };
  const left = triggers.flatMap((it, trigger): Trigger[] => {
    const { when, then, id, repeat } = it;
    const entry = standing.find((each) => each.trigger === trigger);
    const lives = (one: Effect, effect: number): Effect | [] => {
      if (fired[trigger] && one.enter !== undefined && isAwaited(one.enter)) return one;
      if (!entry || !isLasting(one)) return [];
      if (!one.keep) return one;
      const objective = one.objective!.filter(
        (_, part) => (holders[prizeKey({ trigger, effect }, (one.need ?? 'each') === 'each' ? part : 0)] ?? -1) < 0,
      );
      return objective.length > 0 ? { ...one, objective } : [];
    };
    if (isBlankTrigger(it)) return [];
    if ((!fired[trigger] || (repeat && when)) && (when?.until ?? Infinity) > past)
      return [{ ...it, ...(when && { when: rebased(when) }) }];
    const rest = then.flatMap(lives);
    const lasts = entry?.round ? entry.round - past : entry?.turn && ('turn' as const);
    return rest.length > 0 ? [{ ...(id && { id }), then: rest, ...(lasts && rest.some(isLasting) && { lasts }) }] : [];
  });
  // A rule that lifts a spent one has nothing left to do there.
  const ids = new Set(left.map(({ id }) => id));
  return left
    .map((it) => ({ ...it, then: it.then.filter(({ lift }) => lift === undefined || ids.has(lift)) }))
    .filter(({ then }, index) => then.length > 0 || left[index]!.then.length === 0);
}
