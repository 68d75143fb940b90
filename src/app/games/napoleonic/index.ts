import type { GameKit } from '../kit';
import { overlay } from './overlay';
import { Staff } from './Staff';

export const kit: GameKit = { Aside: Staff, overlay };
