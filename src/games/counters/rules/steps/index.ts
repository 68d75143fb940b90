import type { Handlers } from 'hexfield/game';
import type { Counters } from '../game';
import { advance } from './advance';
import { attack, combat } from './combat';
import { move } from './move';
import { replace, returnUnit } from './replace';
import { endCombat, lose, roll, suffer, test } from './results';
import { stand, retreat } from './retreat';
import { checkSupply, endPhase, endTurn, phase, settle, startTurn } from './turn';

export const steps: Handlers<Counters> = {
  startTurn,
  checkSupply,
  phase,
  replace,
  return: returnUnit,
  move,
  combat,
  attack,
  test,
  roll,
  suffer,
  lose,
  retreat,
  stand,
  endCombat,
  advance,
  settle,
  endPhase,
  endTurn,
};
