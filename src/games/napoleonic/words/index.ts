import { changes } from './changes';
import { fields } from './fields';
import { names } from './names';
import { questions } from './questions';
import { reckonings } from './reckonings';
import { refusals } from './refusals';
import { story } from './story';
import { tips } from './tips';

export const messages = {
  ...names,
  ...fields,
  ...changes,
  ...questions,
  ...refusals,
  ...reckonings,
  ...story,
  ...tips,
};
