import { calculator } from '../messages/calculator';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof calculator> = wordsWith(calculator);
