import { translator } from '../engine/wording';
import { backup } from './messages/backup';
import { common } from './messages/common';
import { computer } from './messages/computer';
import { help } from './messages/help';
import { lab } from './messages/lab';
import { library } from './messages/library';
import { play } from './messages/play';
import { replay } from './messages/replay';
import { workshop } from './messages/workshop';

const messages = { ...common, ...backup, ...computer, ...help, ...lab, ...library, ...play, ...replay, ...workshop };

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type MessageKey = Singular<keyof typeof messages>;

/** The interface's own words. A game's words come from its ruleset, through the table's `say`. */
export const t: (key: MessageKey, values?: Record<string, string | number>) => string = translator(messages);
