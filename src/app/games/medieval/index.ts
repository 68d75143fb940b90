import type { GameKit } from '../kit';
import { overlay } from './overlay';
import { CloseUp } from './CloseUp';
import { Controls } from './Panels';

export const kit: GameKit = { Over: CloseUp, Controls, overlay };
