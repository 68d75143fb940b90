import type { GameKit } from '../../../app/panels';
import { CardFace } from './CardFace';
import { Command } from './Command';
import { Controls } from './Controls';
import { Over } from './Over';

export const kit: GameKit = { CardFace, Over, Controls, Aside: Command };
