import { names } from './names';
import { questions } from './questions';
import { reckonings } from './reckonings';
import { refusals } from './refusals';
import { story } from './story';

export const messages = { ...names, ...questions, ...refusals, ...reckonings, ...story };
