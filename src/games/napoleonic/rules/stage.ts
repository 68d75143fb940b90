import {
  type Circumstance,
  type Given,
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
import { armOf, isUnit, placed, targetAt, unitAt } from './pieces';
import { refuseAim, refuseCharge } from './refusals';
import { aimHexes } from './shots';
import { routeAction } from './steps/charge';
import { hindrance } from './steps/reaction';

export function circumstances(): Circumstance[] {
  return [{ id: 'charges', label: text('given.charges') }];
}

/** A unit fires if it can, and otherwise charges by the shortest path, as if its general had paid for the order. */
export function stage(
  setting: Setting<Napoleonic>,
  from: HexId,
  to: HexId,
  _: unknown,
  given: Given = {},
): StagedAttack<Napoleonic> | Reason {
  const play = new Play(setting, { ...setting.ruleset.setup(setting), stack: [{ kind: 'orders' }] }, NO_CHANCE);
  const { state } = play;
  const unit = unitAt(play, from);
  const target = unit && targetAt(play, to, enemyOf(unit.side));
  if (!unit || !target) return because('N5.2', 'no.pair', { hex: { hex: from }, to: { hex: to } });

  play.emit({ kind: 'turn', number: 1, side: unit.side });
  if (!given.charges && aimHexes(play, unit).includes(to)) {
    state.stack.push({ kind: 'fire' });
    const evade = because('N6.3', 'no.evade.fire', placed(unit));
    return { state, action: { kind: 'fire', piece: unit.id, to }, assumes: [text('assume.fires')], evade };
  }
  const route = chargeRoutes(play, unit, target.hex).find((way) => way.target === target);
  if (!route)
    return armOf(play, unit) === 'artillery' && !given.charges
      ? refuseAim(play, unit, to)
      : refuseCharge(play, unit, target);
  state.stack.push({ kind: 'route', unit: unit.id, to, insist: true });
  const barred = isUnit(target) ? hindrance(play, { ...unit, hex: route.from }, target) : 'general';
  return {
    state,
    action: routeAction(route),
    assumes: [text('assume.shortestPath')],
    evade: barred
      ? because(isUnit(target) ? 'N6.3' : 'N11.2', `no.evade.${barred}`, placed(target))
      : { kind: 'evade' },
  };
}
