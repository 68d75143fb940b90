import { enemyOf, NOWHERE, sightLine, turned, type HexId, type Piece } from '../../../engine';
import { facingOf, inArc, stepsAhead } from './facing';
import type { NapoleonicPosition } from './game';
import { armOf, enemiesWithin, formationOf, generalsAt, groundAt, is, isUnit, targetAt, unitAt } from './pieces';

/** N5.5: a unit's factor at range 1, 2 and so on. */
export function factorsOf(at: Pick<NapoleonicPosition, 'rules'>, unit: Piece): readonly number[] {
  const row = armOf(at, unit) === 'artillery' ? 'artillery' : formationOf(unit);
  const factors = row ? at.rules.fireFactors[row] : [];
  if (unit.own?.range === undefined || factors.length === 0) return factors;
  // A special rule's `range` is so many hexes more, at the last factor, or so many fewer.
  return Array.from({ length: factors.length + Number(unit.own.range) }, (_, at) => factors[at] ?? factors.at(-1)!);
}

export function factorAt(at: Pick<NapoleonicPosition, 'rules' | 'map'>, unit: Piece, hex: HexId): number {
  return factorsOf(at, unit)[at.map.grid.distance(unit.hex, hex) - 1] ?? 0;
}

/** N5.3: the hexes that block a firer's sight; none if it is clear. */
export function obstacles(at: NapoleonicPosition, firer: Piece, to: HexId): HexId[] {
  const overlooks = groundAt(at, firer.hex).high;
  const blocks = (hex: HexId): boolean =>
    hex !== NOWHERE && (groundAt(at, hex).blocksSight || (!overlooks && unitAt(at, hex) !== undefined));
  const { crossed, left, right } = sightLine(at.map.grid, firer.hex, to);
  const found = crossed.filter(blocks);
  left.forEach((hex, index) => {
    if (blocks(hex) && blocks(right[index]!)) found.push(hex, right[index]!);
  });
  return found;
}

function secondHex(at: NapoleonicPosition, firer: Piece, aim: HexId): HexId {
  const { grid } = at.map;
  const [left, right] = stepsAhead(grid, firer, aim);
  if (left === right) return NOWHERE;
  const [along, other] = left > right ? [0, 1] : [1, 0];
  if (armOf(at, firer) === 'artillery') return grid.neighbour(aim, turned(facingOf(firer), along));
  return is(firer, 'line') && left + right === 1 ? grid.neighbour(firer.hex, turned(facingOf(firer), other)) : NOWHERE;
}

/** N5.4: the aim hex, then any second hex. */
export function zoneOf(at: NapoleonicPosition, firer: Piece, aim: HexId): HexId[] {
  const second = secondHex(at, firer, aim);
  return second === NOWHERE ? [aim] : [aim, second];
}

/** N5.4 */
export function targetGroup(at: NapoleonicPosition, firer: Piece, zone: readonly HexId[]): Piece[] {
  return zone.map((hex) => unitAt(at, hex)).filter((unit): unit is Piece => unit?.side === enemyOf(firer.side));
}

/** N9.2, N9.3: the generals that a star would kill. */
export function generalsAtRisk(at: NapoleonicPosition, firer: Piece, zone: readonly HexId[]): Piece[] {
  return zone.flatMap((hex) => generalsAt(at, hex, enemyOf(firer.side)));
}

/** N5.2 */
export function aimHexes(at: NapoleonicPosition, firer: Piece): HexId[] {
  const side = enemyOf(firer.side);
  const factors = factorsOf(at, firer);
  if (factors.length === 0) return [];
  const canAim = (piece: Piece): boolean =>
    inArc(at.map.grid, firer, piece.hex) &&
    factorAt(at, firer, piece.hex) > 0 &&
    targetAt(at, piece.hex, side) === piece &&
    (isUnit(piece) || targetGroup(at, firer, zoneOf(at, firer, piece.hex)).length === 0) &&
    obstacles(at, firer, piece.hex).length === 0;
  return enemiesWithin(at, firer.side, firer.hex, factors.length)
    .filter(canAim)
    .map(({ hex }) => hex);
}
