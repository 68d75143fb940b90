import { quick } from '../messages/quick';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof quick> = wordsWith(quick);
