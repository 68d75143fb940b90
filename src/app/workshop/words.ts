import { calculator } from '../messages/calculator';
import { special } from '../messages/special';
import { workshop } from '../messages/workshop';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof workshop & typeof calculator & typeof special> = wordsWith({
  ...workshop,
  ...calculator,
  ...special,
});
