import type { GameKit } from '../kit';
import { tips } from './tips';

export const kit: GameKit = { tips };
