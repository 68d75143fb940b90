import { fields } from './fields';
import { names } from './names';
import { questions } from './questions';
import { story } from './story';

export const messages = { ...names, ...fields, ...questions, ...story };
