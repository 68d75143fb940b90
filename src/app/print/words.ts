import { print } from '../messages/print';
import { wordsWith } from '../words';

export const t = wordsWith(print);
