import {
  because,
  enemyOf,
  NO_CHANCE,
  Play,
  text,
  type HexId,
  type Reason,
  type Setting,
  type StagedAttack,
} from '../../../engine';
import { chargeRoutes } from './charge-routes';
import type { Napoleonic } from './game';
import { armOf, isUnit, targetAt, unitAt } from './pieces';
import { refuseAim, refuseCharge } from './refusals';
import { setup } from './setup';
import { aimHexes } from './shots';
import { routeAction } from './steps/charge';
import { canEvade } from './steps/reaction';

/** A unit fires if it can, and otherwise charges by the shortest path, as if its general had paid for the order. */
export function stage(setting: Setting<Napoleonic>, from: HexId, to: HexId): StagedAttack<Napoleonic> | Reason {
  const play = new Play(setting, { ...setup(setting), stack: [{ kind: 'orders' }] }, NO_CHANCE);
  const { state } = play;
  const unit = unitAt(play, from);
  const target = unit && targetAt(play, to, enemyOf(unit.side));
  if (!unit || !target) return because('N5.2', 'no.pair', { hex: { hex: from }, to: { hex: to } });

  play.emit({ kind: 'turn', number: 1, side: unit.side });
  if (aimHexes(play, unit).includes(to)) {
    state.stack.push({ kind: 'fire' });
    return { state, action: { kind: 'fire', piece: unit.id, to }, assumes: [text('assume.fires')] };
  }
  const route = chargeRoutes(play, unit, target.hex).find((way) => way.target === target);
  if (!route) return armOf(play, unit) === 'artillery' ? refuseAim(play, unit, to) : refuseCharge(play, unit, target);
  state.stack.push({ kind: 'route', unit: unit.id, to, insist: true });
  const evades = isUnit(target) && canEvade(play, { ...unit, hex: route.from }, target);
  return {
    state,
    action: routeAction(route),
    assumes: [text('assume.shortestPath')],
    ...(evades && { evade: { kind: 'evade' } }),
  };
}
