import { borrowed } from './borrowed';
import { cards } from './cards';
import { details } from './details';
import { names } from './names';
import { questions } from './questions';
import { story } from './story';

export const messages = { ...names, ...cards, ...details, ...questions, ...story, ...borrowed };
