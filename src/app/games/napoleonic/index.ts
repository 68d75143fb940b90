import type { GameKit } from '../kit';
import { overlay } from './overlay';
import { Staff } from './Staff';
import { tips } from './tips';

export const kit: GameKit = { tips, Aside: Staff, overlay };
