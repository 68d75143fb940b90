import { changes } from './changes';
import { details } from './details';
import { fields } from './fields';
import { names } from './names';
import { questions } from './questions';
import { refusals } from './refusals';
import { story } from './story';
import { working } from './working';
import { tips } from './tips';

export const messages = {
  ...names,
  ...fields,
  ...changes,
  ...details,
  ...questions,
  ...refusals,
  ...story,
  ...working,
  ...tips,
};
