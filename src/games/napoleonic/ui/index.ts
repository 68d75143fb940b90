import type { GameKit } from '../../../app/panels';
import { Staff } from './Staff';

export const kit: GameKit = { Aside: Staff };
