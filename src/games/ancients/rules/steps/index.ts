import type { Handlers } from '../../../../engine';
import type { Ancients } from '../game';
import { battleBack, defend, followUp, pressOn } from './close-combat';
import { rampage } from './elephants';
import { closeCombat, endCombat, fight } from './fight';
import { leaderEvades, leaderLeaves } from './leader-evade';
import { leaderCheck } from './leader-risk';
import { advance, bonusCombat, rideOn } from './momentum';
import { giveWay, moraleTests } from './morale';
import { move, moveAgain } from './movement';
import { order, regroup } from './orders';
import { playCard } from './play-card';
import { abandon, blocked, evade, flags, retreat } from './retreat';
import { splash } from './splash';
import { rollAgain, strike } from './strike';
import { findSuccessors, replaceLeader } from './succession';
import { travel } from './travel';
import { carryOut, deal, endTurn, startTurn } from './turn';

export const steps: Handlers<Ancients> = {
  deal: { run: deal },
  startTurn: { run: startTurn },
  playCard,
  order,
  regroup,
  carryOut: { run: carryOut },
  move,
  moveAgain: { run: moveAgain },
  travel: { run: travel },
  fight,
  defend,
  pressOn: { run: pressOn },
  strike: { run: strike },
  rollAgain: { run: rollAgain },
  followUp: { run: followUp },
  battleBack,
  splash,
  closeCombat: { run: closeCombat },
  testMorale: { run: moraleTests },
  giveWay: { run: giveWay },
  endCombat: { run: endCombat },
  evade,
  abandon: { run: abandon },
  flags,
  retreat,
  blocked: { run: blocked },
  rampage,
  leaderCheck: { run: leaderCheck },
  leaderEvades,
  leaderLeaves: { run: leaderLeaves },
  advance,
  rideOn,
  bonusCombat,
  findSuccessors: { run: findSuccessors },
  replaceLeader,
  endTurn: { run: endTurn },
};
