import type { GameKit } from '../../../app/panels';
import { overlay } from './overlay';
import { Staff } from './Staff';

export const kit: GameKit = { Aside: Staff, overlay };
