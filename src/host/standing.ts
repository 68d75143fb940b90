import type { Choice, Decision } from '../engine/rules/decision';
import { orderFor, type Routine } from '../engine/rules/routines';
import type { MatchRecord } from '../engine/record/record';
import type { Standing } from './seat';

/** The choice to take unasked, if there is one. With hidden hands it never depends on the cards held. */
export function routineChoice(
  { side, prompt, choices }: Decision,
  routines: readonly Routine[],
  standing: Standing,
  hands: MatchRecord['hands'],
): Choice | undefined {
  const routine = routines.find(({ id }) => id === prompt.routine);
  const order = routine && orderFor(routine, standing[side]);
  const inView = choices.filter((choice) => !choice.secret);
  if (hands === 'open' && inView.length < choices.length && !(order && routine.cards)) return undefined;
  if (!order) return hands === 'open' && prompt.reaction && inView.length === 1 ? inView[0] : undefined;
  // An order that the rules leave no room for, such as never to advance where one must, gives way to the other.
  return inView.find((it) => it.standing === order) ?? inView.find((it) => it.standing) ?? inView[0];
}
