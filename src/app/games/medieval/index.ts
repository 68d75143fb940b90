import type { GameKit } from '../kit';
import { CloseUp } from './CloseUp';
import { overlay } from './overlay';
import { Phases } from './Phases';
import { tips } from './tips';

export const kit: GameKit = { tips, Over: CloseUp, Aside: Phases, overlay };
