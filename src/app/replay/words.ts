import { replay } from '../messages/replay';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof replay> = wordsWith(replay);
