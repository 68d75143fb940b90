import type { Choice, Decision } from '../engine/rules/decision';
import type { MatchRecord } from '../engine/record/record';
import type { Standing } from './seat';

/** The choice to take unasked, if there is one. With hidden hands it never depends on the cards held. */
export function routineChoice(decision: Decision, standing: Standing, hands: MatchRecord['hands']): Choice | undefined {
  const { side, prompt, choices } = decision;
  const inView = choices.filter((choice) => !choice.secret);
  if (hands === 'open' && inView.length < choices.length) return undefined;
  const order = prompt.routine === undefined ? undefined : standing[side]?.[prompt.routine];
  if (inView.length === 1 && (order || (hands === 'open' && prompt.reaction))) return inView[0];
  return order && inView.find((choice) => choice.standing === order);
}
