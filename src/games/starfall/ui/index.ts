import './frame.css';
import './cards.css';
import './units.css';
import './battle.css';
import './command.css';
import type { GameKit } from '../../../app/panels';
import { CardFace } from './CardFace';
import { Command, Controls } from './Command';
import { Over } from './Over';

export const kit: GameKit = { CardFace, Over, Controls, Aside: Command };
