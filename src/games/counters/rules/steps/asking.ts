import type { Reason } from 'hexfield/game';
import type { Action, At } from '../game';

export const STAY: Action = { kind: 'stay' };
export const END: Action = { kind: 'end' };

/** C1.4: under fog, whoever decides must see his own stacks, so the other player looks away. */
export function asked({ rules }: At, prompt: Reason): Reason & { private?: true } {
  return rules.fog ? { ...prompt, private: true } : prompt;
}
