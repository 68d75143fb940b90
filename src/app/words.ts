import { translator } from '../engine/wording';
import { common } from './messages/common';
import { library } from './messages/library';
import { play } from './messages/play';

const messages = { ...common, ...library, ...play };

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type MessageKey = Singular<keyof typeof messages>;

/** The interface's own words. A game's words come from its ruleset, through the table's `say`. */
export const t: (key: MessageKey, values?: Record<string, string | number>) => string = translator(messages);

/** Nothing possible reads as 0%, and nothing uncertain as 100%. */
export function percent(probability: number): string {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return '<1%';
  if (rounded === 100 && probability < 1 - 1e-12) return '>99%';
  return `${rounded}%`;
}
