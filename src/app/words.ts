import { translator } from '../engine/text/wording';
import { backup } from './messages/backup';
import { common } from './messages/common';
import { computer } from './messages/computer';
import { help } from './messages/help';
import { library } from './messages/home';
import { play } from './messages/play';

const messages = { ...common, ...backup, ...computer, ...help, ...library, ...play };

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type MessageKey = Singular<keyof typeof messages>;
export type Words<More = object> = (
  key: MessageKey | Singular<keyof More & string>,
  values?: Record<string, string | number>,
) => string;

/** A screen that is loaded on demand brings its own words, so that the first board does not wait for them. */
export function wordsWith<More extends Record<string, string>>(more: More): Words<More> {
  return translator({ ...messages, ...more });
}

/** The interface's own words. A game's words come from its ruleset, through the table's `say`. */
export const t: Words = translator(messages);
