import { lab } from '../messages/lab';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof lab> = wordsWith(lab);
