import { calculator } from '../messages/calculator';
import { workshop } from '../messages/workshop';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof workshop & typeof calculator> = wordsWith({ ...workshop, ...calculator });
