import { fields } from './fields';
import { names } from './names';
import { questions } from './questions';
import { reckonings } from './reckonings';
import { refusals } from './refusals';
import { story } from './story';

export const messages = { ...names, ...fields, ...questions, ...refusals, ...reckonings, ...story };
