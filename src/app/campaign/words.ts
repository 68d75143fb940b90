import { campaign } from '../messages/campaign';
import { files } from '../messages/files';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof campaign & typeof files> = wordsWith({ ...campaign, ...files });
