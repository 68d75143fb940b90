import type { Handlers } from '../../../../engine';
import type { Napoleonic } from '../game';
import { charge, followUp, route } from './charge';
import { fallBack } from './fall-back';
import { afterFire, fire } from './fire';
import { accompany, halt, march, reform } from './march';
import { loseMelee, melee } from './melee';
import { alarm, test } from './morale';
import { endOrder, orders } from './orders';
import { braveFire, closingFire, evade, react, receive } from './reaction';
import { comeBack, replace, staff } from './staff';
import { checkVictory, closeCombat, command, endTurn, startTurn } from './turn';

export const steps: Handlers<Napoleonic> = {
  startTurn: { run: startTurn },
  fire,
  afterFire: { run: afterFire },
  test: { run: test },
  alarm: { run: alarm },
  closeCombat: { run: closeCombat },
  checkVictory: { run: checkVictory },
  command: { run: command },
  orders,
  reform,
  halt,
  accompany,
  march: { run: march },
  route,
  charge: { run: charge },
  evade,
  receive: { run: receive },
  react,
  closingFire: { run: closingFire },
  braveFire: { run: braveFire },
  melee: { run: melee },
  loseMelee: { run: loseMelee },
  followUp: { run: followUp },
  fallBack,
  endOrder: { run: endOrder },
  staff: { run: staff },
  replace,
  return: comeBack,
  endTurn: { run: endTurn },
};
