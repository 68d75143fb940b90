import { files } from '../messages/files';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof files> = wordsWith(files);
