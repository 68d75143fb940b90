import {
  because,
  enemyOf,
  hexPicked,
  NOWHERE,
  text,
  who,
  type HexId,
  type Piece,
  type Refusal,
  type Target,
} from '../../../engine';
import { reasonFor } from '../../../mechanics';
import { mayCharge } from './charge-routes';
import { commanderOf, costOf, costTerms, hasMove, isLost, pipsOf } from './command';
import { inArc } from './facing';
import type { NapoleonicPosition } from './game';
import { admitsGeneral, allowanceOf, isLimbered, nearsEnemy } from './marches';
import { admits, armOf, groundAt, is, isGeneral, opposed, placed, targetAt, terrainName, unitAt } from './pieces';
import { aimHexes, factorAt, factorsOf, obstacles } from './shots';

/** The piece that the first click means, and the hex of the second. */
function clicked(at: NapoleonicPosition, [first, second]: readonly Target[]): [Piece | undefined, HexId] {
  const hex = hexPicked(at.board, first);
  const piece = first && 'piece' in first ? at.board.pieces[first.piece] : (unitAt(at, hex) ?? at.piecesAt(hex)[0]);
  return [hex === NOWHERE ? undefined : piece, hexPicked(at.board, second)];
}

/** Why a unit that can fire cannot aim at a hex. */
export function refuseAim(at: NapoleonicPosition, firer: Piece, to: HexId): Refusal {
  const target = targetAt(at, to, enemyOf(firer.side));
  if (!target) return because('N5.2', 'no.target');
  const values = opposed(firer, target);
  if (!inArc(at.map.grid, firer, to)) return because('N5.1', 'no.arc', values);
  if (factorAt(at, firer, to) === 0) {
    const [range, count] = [at.map.grid.distance(firer.hex, to), factorsOf(at, firer).length];
    return because('N5.5', 'no.range', { ...values, range, count });
  }
  const hexes = obstacles(at, firer, to);
  if (hexes.length === 0) return because('N5.2', 'no.screened', values);
  return { ...because('N5.3', 'no.sight', { by: hexes.map((hex) => ({ hex })) }), line: { from: firer.hex, to } };
}

export function refuseFire(at: NapoleonicPosition, picks: readonly Target[]): Refusal | undefined {
  const [piece, to] = clicked(at, picks);
  if (!piece) return undefined;
  if (piece.side !== at.board.turn.side) return because('N5.1', 'no.firerFirst');
  if (isGeneral(piece) || factorsOf(at, piece).length === 0) return because('N3.2', 'no.firearms', placed(piece));
  if (is(piece, 'fired')) return because('N5.1', 'no.fired', placed(piece));
  if (to !== NOWHERE) return aimHexes(at, piece).includes(to) ? undefined : refuseAim(at, piece, to);
  return aimHexes(at, piece).length > 0 ? undefined : because('N5.2', 'no.targets', placed(piece));
}

function refuseRide(at: NapoleonicPosition, general: Piece, to: HexId): Refusal | undefined {
  if (is(general, 'spurred')) return because('N11.5', 'no.spurred', placed(general));
  if (!hasMove(at, general)) return because('N4.8', 'no.rode', placed(general));
  if (to === NOWHERE || to === general.hex) return undefined;
  return because('N4.8', admitsGeneral(at, general, to) ? 'no.ride' : 'no.rideInto', { count: at.rules.general.move });
}

/** Why a unit can be given no order at all. */
function refuseCommand(at: NapoleonicPosition, unit: Piece): Refusal | undefined {
  const general = commanderOf(at, unit);
  if (is(unit, 'ordered')) return because('N4.2', 'no.ordered', placed(unit));
  if (!general) return because('N4.2', 'no.general', placed(unit));
  if (isLost(general)) return because('N9.1', 'no.generalLost', { ...placed(unit), general: who(general) });
  const count = costOf(at, general, unit);
  if (count <= pipsOf(general)) return undefined;
  const terms = costTerms(at, general, unit);
  const why = terms.map((term) => reasonFor(term).text);
  return because(terms[0]!.rule, 'no.pips', {
    cost: text('pips', { count }),
    why,
    general: who(general),
    left: pipsOf(general),
  });
}

function refuseGround(at: NapoleonicPosition, unit: Piece, to: HexId, charging: boolean): Refusal | undefined {
  if (!admits(groundAt(at, to), armOf(at, unit), charging)) {
    const values = { unit: who(unit), terrain: terrainName(at, to), hex: { hex: to } };
    return because('N1.6', charging ? 'no.chargeTerrain' : 'no.terrain', values);
  }
  const count = allowanceOf(at, unit);
  return at.map.grid.distance(unit.hex, to) > count
    ? because('N2.2', 'no.tooFar', { unit: who(unit), count })
    : undefined;
}

/** Why a unit cannot charge a target. */
export function refuseCharge(at: NapoleonicPosition, unit: Piece, target: Piece): Refusal {
  if (armOf(at, unit) === 'artillery') return because('N6.1', 'no.gunsCharge');
  if (is(unit, 'shaken')) return because('N6.1', 'no.shakenCharge', placed(unit));
  if (is(unit, 'square')) return because('N4.5', 'no.square');
  if (!mayCharge(at, unit, target)) return because('N6.1', 'no.footCharge');
  return refuseGround(at, unit, target.hex, true) ?? because('N6.1', 'no.chargePath', opposed(unit, target));
}

function refuseMove(at: NapoleonicPosition, unit: Piece, to: HexId): Refusal {
  if (is(unit, 'square')) return because('N4.5', 'no.square');
  if (unitAt(at, to)) return because('N1.4', 'no.occupied', { hex: { hex: to } });
  if (!isLimbered(at, unit)) return because('N4.5', 'no.gunsFired', placed(unit));
  if (is(unit, 'shaken') && nearsEnemy(at, unit, unit.hex, to)) return because('N4.7', 'no.shaken', placed(unit));
  return refuseGround(at, unit, to, false) ?? because('N4.6', 'no.path', { unit: who(unit), hex: { hex: to } });
}

export function refuseOrder(at: NapoleonicPosition, picks: readonly Target[]): Refusal | undefined {
  const [piece, to] = clicked(at, picks);
  if (!piece) return undefined;
  if (piece.side !== at.board.turn.side) return because('N4.2', 'no.ownFirst');
  if (isGeneral(piece)) return refuseRide(at, piece, to);
  const unheeded = refuseCommand(at, piece);
  if (unheeded || to === NOWHERE || to === piece.hex) return unheeded;
  const target = targetAt(at, to, enemyOf(piece.side));
  return target ? refuseCharge(at, piece, target) : refuseMove(at, piece, to);
}
