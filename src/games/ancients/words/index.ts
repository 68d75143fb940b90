import { borrowed } from './borrowed';
import { cards } from './cards';
import { changes } from './changes';
import { details } from './details';
import { fields } from './fields';
import { names } from './names';
import { questions } from './questions';
import { story } from './story';
import { tips } from './tips';

export const messages = {
  ...names,
  ...fields,
  ...changes,
  ...cards,
  ...details,
  ...questions,
  ...story,
  ...borrowed,
  ...tips,
};
