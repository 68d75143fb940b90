import type { GameKit } from '../kit';
import { overlay } from './overlay';
import { Controls, Over } from './Panels';
import { tips } from './tips';

export const kit: GameKit = { tips, Over, Controls, overlay };
