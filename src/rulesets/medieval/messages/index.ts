import { details } from './details';
import { names } from './names';
import { questions } from './questions';
import { refusals } from './refusals';
import { story } from './story';
import { working } from './working';

export const messages = { ...names, ...details, ...questions, ...refusals, ...story, ...working };
