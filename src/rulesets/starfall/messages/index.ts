import { details } from './details';
import { names } from './names';
import { panels } from './panels';
import { questions } from './questions';
import { refusals } from './refusals';
import { story } from './story';

export const messages = { ...names, ...details, ...questions, ...refusals, ...story, ...panels };
