import { packs } from '../messages/packs';
import { wordsWith } from '../words';

export const t = wordsWith(packs);
