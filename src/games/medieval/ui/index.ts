import type { GameKit } from '../../../app/panels';
import { CloseUp } from './CloseUp';
import { Controls } from './Controls';

export const kit: GameKit = { Over: CloseUp, Controls };
