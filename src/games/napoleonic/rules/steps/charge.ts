import { because, enemyOf, same, text, who, type HexId, type Offer, type Piece, type Reason } from '../../../../engine';
import { generalsInPath, routesTo, type ChargeRoute } from '../charge-routes';
import { hasMove } from '../command';
import { aspectOf, face, facingName } from '../facing';
import type { ActionCalled, Ask, Leg, NapoleonicPosition, NapoleonicTurn, StepCalled } from '../game';
import { flightFrom, scatterGenerals } from '../generals';
import { shake } from '../losses';
import { chargedBy, nerveOf, nerveWorkings } from '../nerve';
import { attachedTo, generalsAt, is, isUnit, onMap, opposed, placed, targetAt, unitAt } from '../pieces';
import { reckonMelee, workings } from '../reckoning';
import { inviteGenerals, travel } from './march';

function hexesOf(unit: Piece, legs: readonly Leg[]): HexId[] {
  return [unit.hex, ...legs.map(({ hex }) => hex)];
}

const FATE_RULES = { evades: 'N11.2', leaves: 'N12.1', captured: 'N11.4' };

/** What would become of a lone general in a charge's path. */
function fateOf(at: NapoleonicPosition, general: Piece, path: readonly HexId[]): Reason {
  const { fate, end } = flightFrom(at, general, path);
  return because(FATE_RULES[fate], `fate.${fate}`, { ...placed(general), to: { hex: end } });
}

export function previewCharge(at: NapoleonicPosition, unit: Piece, route: ChargeRoute): Partial<Offer> {
  const { legs, target, from, aspect } = route;
  const path = hexesOf(unit, legs);
  const generals = generalsInPath(at, unit, legs);
  const reasons = generals.map((general) => fateOf(at, general, path));
  if (aspect) {
    const general = attachedTo(at, unit).find((one) => hasMove(at, one)) ?? generalsAt(at, from, unit.side)[0] ?? null;
    reasons.push(
      nerveWorkings(target, nerveOf(at, target, chargedBy(at, target, unit, aspect))).at(-1)!,
      ...workings(reckonMelee(at, unit, target, { charging: { from, aspect }, general })),
      because('N7.1', 'melee.reply', { unit: who(target) }),
      ...workings(reckonMelee(at, target, { ...unit, hex: from }, {})),
    );
  }
  return { path, tone: 'attack', combat: true, preview: { reasons, pieces: generals.map(({ id }) => id) } };
}

export function routeAction({ legs }: ChargeRoute): ActionCalled<'route'> {
  return { kind: 'route', path: legs.map(({ hex }) => hex), facing: legs.at(-1)!.facing };
}

/** The hexes that tell a route from the rest: where it strikes from, or all of it if it goes round to meet a general. */
function waypoints(way: ChargeRoute, routes: readonly ChargeRoute[]): HexId[] {
  const alongside = routes.filter(({ from }) => from === way.from);
  const model = alongside.find(({ scattered }) => scattered === way.scattered)!;
  return model === alongside[0] ? [way.from] : routeAction(model).path.slice(0, -1);
}

/** Clicks on a route's waypoints and then on an arrow for its facing, each only where there is a choice. */
function clicksFor(
  { map }: NapoleonicPosition,
  way: ChargeRoute,
  routes: readonly ChargeRoute[],
): Pick<Offer, 'picks' | 'facing'> {
  const hexes = waypoints(way, routes);
  const others = routes.filter((other) => other !== way).map((other) => waypoints(other, routes));
  const picks = others.every((other) => same(other, hexes)) ? [] : hexes.map((hex) => ({ hex }));
  if (!others.some((other) => same(other.slice(0, hexes.length), hexes))) return { picks };
  const { facing } = routeAction(way);
  return {
    picks: [...picks, { option: `option.${map.grid.corners[facing]}` }],
    facing: { hex: way.from, direction: facing },
  };
}

/** N6.1, N11.3: the charger chooses its path, and with it the side it strikes and where any general must run. */
export const route: Ask<'route', 'route'> = {
  side: (at) => at.board.turn.side,
  insists: (_, { insist }) => insist,
  choices: (at, { unit, to }) => routesTo(at, at.piece(unit), to).map(routeAction),
  answer(turn, { unit, to }, action) {
    const { legs } = routesTo(turn, turn.piece(unit), to).find((way) => same(routeAction(way), action))!;
    inviteGenerals(turn, turn.piece(unit), to, true);
    turn.next({ kind: 'charge', unit, legs });
  },
  prompt(at, { unit, to }) {
    const charger = at.piece(unit);
    const routes = routesTo(at, charger, to);
    const forks = routes.some((way) => !same(waypoints(way, routes), waypoints(routes[0]!, routes)));
    const values = opposed(charger, targetAt(at, to, enemyOf(charger.side))!);
    const kind = forks ? 'route' : 'routeFacing';
    return { kind, ...because('N6.1', `ask.${kind}`, values) };
  },
  offer(at, { unit, to }, action) {
    const routes = routesTo(at, at.piece(unit), to);
    const way = routes.find((other) => same(routeAction(other), action))!;
    const { facing, path } = action;
    const label = text(path.length > 1 ? 'do.routeVia' : 'do.route', {
      via: path.slice(0, -1).map((hex) => ({ hex })),
      charge: text(`strikes.${way.aspect ?? 'front'}`),
      facing: facingName(at.map, facing),
    });
    const usual = way === routes[0] && { assumed: true as const };
    return { label, ...clicksFor(at, way, routes), ...previewCharge(at, at.piece(unit), way), ...usual };
  },
  refuse: () => because('N6.1', 'no.route'),
  assumes: text('assume.bestPath'),
};

/** N6.2: lone generals flee as the charger comes to each of them. */
function gallop(turn: NapoleonicTurn, unit: Piece, legs: readonly Leg[], to: HexId): void {
  const meets = legs.findIndex(({ hex }) => generalsAt(turn, hex, enemyOf(unit.side)).length > 0);
  if (meets < 0) return travel(turn, unit, legs, 'advance');
  const { hex, facing } = legs[meets]!;
  travel(turn, unit, legs.slice(0, meets), 'advance');
  face(turn, unit, facing);
  scatterGenerals(turn, unit, hex, hex === to ? 'N11.2' : 'N11.3');
  gallop(turn, unit, legs.slice(meets), to);
}

/** N6.2 */
export function charge(turn: NapoleonicTurn, { unit: id, legs }: StepCalled<'charge'>): void {
  const unit = turn.piece(id);
  const { hex: to, facing } = legs.at(-1)!;
  const target = targetAt(turn, to, enemyOf(unit.side))!;
  const from = unit.hex;
  turn.emit({ kind: 'combat', side: unit.side, from, to });
  turn.explain?.(because('N6.1', 'declare.charge', opposed(unit, target), { hexes: hexesOf(unit, legs) }));
  gallop(turn, unit, isUnit(target) ? legs.slice(0, -1) : legs, to);
  if (isUnit(target)) {
    face(turn, unit, facing);
    const aspect = text(`aspect.${aspectOf(turn.map.grid, target, unit.hex)}`);
    turn.explain?.(because('N6.2', 'charge.contact', { ...opposed(unit, target), aspect }));
    turn.next({ kind: 'evade', charge: { unit: id, target: target.id, from, to } });
  }
  turn.next({ kind: 'alarm', apart: false }, { kind: 'closeCombat' });
}

/** N6.4, N7.6: the charger must take a hex that its target has left, and cavalry that fought is blown. */
export function followUp(turn: NapoleonicTurn, { charge: { unit: id, to }, blown }: StepCalled<'followUp'>): void {
  const unit = turn.piece(id);
  if (onMap(unit) && !unitAt(turn, to)) {
    turn.explain?.(because(blown ? 'N7.6' : 'N6.4', 'charge.tookGround', { unit: who(unit), to: { hex: to } }));
    travel(turn, unit, [{ hex: to, facing: unit.facing! }], 'advance');
  }
  for (const horse of (blown ?? []).map((one) => turn.piece(one))) {
    if (onMap(horse) && !is(horse, 'shaken')) shake(turn, horse, 'N7.6', 'shaken.blown');
  }
}
