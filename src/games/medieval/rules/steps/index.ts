import type { Handlers } from '../../../../engine';
import type { Medieval } from '../game';
import { orders } from '../orders';
import { challenge, rideOn } from '../orders/attacks';
import { climb, jump } from '../orders/crossing';
import { follow, party } from '../orders/parties';
import { fury, furyStrikes, rage, rampage } from './berserk';
import { burn, kindle } from './burning';
import { fled, flee } from './flight';
import { advance, aftermath, chooseLead, closeCombat, recoil, strike, support, thrown } from './melee';
import { brace, contact, keepOrder, retest, steady, test } from './morale';
import { bless, recovery } from './recovery';
import { aimVolley, atWill, shoot } from './shooting';
import { endRound, firstPlayer, resume, startPhase, startRound, startTurn } from './turn';
import { intercept, provoke, walk } from './walk';

export const steps: Handlers<Medieval> = {
  startRound: { run: startRound },
  firstPlayer,
  startTurn: { run: startTurn },
  startPhase: { run: startPhase },
  resume: { run: resume },
  orders,
  party,
  follow: { run: follow },
  shoot: { run: shoot },
  aimVolley,
  atWill: { run: atWill },
  intercept,
  provoke,
  walk: { run: walk },
  jump: { run: jump },
  climb: { run: climb },
  contact: { run: contact },
  brace: { run: brace },
  challenge,
  rideOn,
  chooseLead,
  support,
  strike: { run: strike },
  recoil,
  thrown,
  aftermath: { run: aftermath },
  closeCombat: { run: closeCombat },
  advance,
  rage: { run: rage },
  rampage,
  fury: { run: fury },
  furyStrikes: { run: furyStrikes },
  steady: { run: steady },
  test: { run: test },
  retest,
  flee,
  fled: { run: fled },
  keepOrder: { run: keepOrder },
  kindle: { run: kindle },
  recovery: { run: recovery },
  bless,
  burn: { run: burn },
  endRound: { run: endRound },
};
