import { beginPhase, type Handlers } from '../../../../engine';
import type { Starfall } from '../game';
import { build } from './build';
import { lay, layCards, layReinforcement } from './lay-cards';
import { pair, standIn, support } from './line-up';
import { casualty, losses, stranded, withdraw } from './losses';
import { mobilize } from './mobilize';
import { deal, muster, pickFaction } from './opening';
import { execution, resupply, revealOrder } from './orders';
import { plan, startRound } from './planning';
import { battleDraw, startCard } from './prepare';
import { discard, endRound, regroup } from './regroup';
import { aftermath, closeBattle, excess, retreat, squeeze } from './retreat';
import { pickSkirmish, reinforce, resolve } from './skirmish';
import { splash, splashVictim, startSplash } from './splash';

export const steps: Handlers<Starfall> = {
  pickFaction,
  muster,
  deal: { run: deal },
  startRound: { run: startRound },
  plan,
  execution: { run: execution },
  revealOrder,
  mobilize,
  build,
  resupply,
  phase: { run: (turn, { name }) => beginPhase(turn, name) },
  startCard,
  battleDraw: { run: battleDraw },
  standIn,
  pair,
  support,
  layCards: { run: layCards },
  lay,
  layReinforcement,
  pickSkirmish,
  reinforce,
  resolve: { run: resolve },
  casualty,
  losses: { run: losses },
  withdraw,
  startSplash: { run: startSplash },
  splash: { run: splash },
  splashVictim,
  aftermath: { run: aftermath },
  excess,
  retreat,
  squeeze,
  stranded: { run: stranded },
  closeBattle: { run: closeBattle },
  regroup: { run: regroup },
  discard,
  endRound: { run: endRound },
};
