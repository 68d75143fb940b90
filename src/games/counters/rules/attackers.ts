import { NOWHERE, type HexId, type Piece } from 'hexfield/game';
import type { At, InPhase } from './game';
import { isSideBarred, obstaclesBetween } from './ground';
import { notesOn } from './notes';
import { adjoinsEnemy, armyOf, classOf, holdsEnemy, is, isInPhase, rowOf } from './units';
import { BESIDE, enemiesOf, HELD, zoneOf } from './zones';

/** C6.1, C6.9 */
export function mayAttack(at: At, unit: Piece, phase: InPhase): boolean {
  return unit.hex !== NOWHERE && isInPhase(at, unit, phase) && !is(unit, 'done') && !is(unit, 'disrupted');
}

/** C6.1 */
export function adjoins(at: At, unit: Piece, hex: HexId): boolean {
  const direction = at.map.grid.direction(unit.hex, hex);
  return direction >= 0 && !isSideBarred(at, classOf(at, unit), unit.hex, direction);
}

/** C6.2 */
export function bombards(at: At, unit: Piece, hex: HexId): boolean {
  return (
    at.map.grid.distance(unit.hex, hex) <= (rowOf(at, unit).range ?? 1) &&
    !adjoinsEnemy(at, unit.hex, unit.side) &&
    obstaclesBetween(at, unit.hex, hex).length === 0
  );
}

/** C6.1, C6.2: the hexes that a unit could still attack. */
export function targetsOf(at: At, unit: Piece): HexId[] {
  const [{ grid }, enemies] = [at.map, enemiesOf(at, unit.side)];
  const range = enemies[unit.hex]! & BESIDE ? 0 : (rowOf(at, unit).range ?? 1);
  if (range === 1) return [];
  return (range > 1 ? grid.within(unit.hex, range) : grid.around(unit.hex)).filter(
    (hex) =>
      enemies[hex]! & HELD && !at.vars.attacked.includes(hex) && (adjoins(at, unit, hex) || bombards(at, unit, hex)),
  );
}

/** Who could still attack what in a phase, listed both ways. */
export interface Front {
  targets: Map<Piece, HexId[]>;
  attackers: Map<HexId, Piece[]>;
  /** C6.5: those of its hexes that can be attacked at lawful odds, once that has been asked. */
  worthNaming?: HexId[];
}

export function frontOf(at: At, phase: InPhase): Front {
  return (notesOn(at).front ??= findFront(at, phase)) as Front;
}

function findFront(at: At, phase: InPhase): Front {
  const front: Front = { targets: new Map(), attackers: new Map() };
  for (const unit of at.board.pieces) {
    if (!mayAttack(at, unit, phase)) continue;
    const hexes = targetsOf(at, unit);
    if (hexes.length > 0) front.targets.set(unit, hexes);
    for (const hex of hexes) front.attackers.set(hex, [...(front.attackers.get(hex) ?? []), unit]);
  }
  return front;
}

/** C6.3: those that could join an attack on some hexes: each adjoins them all, or bombards one. */
export function joinersOf(at: At, front: Front, hexes: readonly HexId[]): Piece[] {
  if (hexes.length === 1) return front.attackers.get(hexes[0]!) ?? [];
  const near = new Set(hexes.flatMap((hex) => front.attackers.get(hex) ?? []));
  return [...near]
    .filter((unit) => !adjoinsEnemy(at, unit.hex, unit.side) || hexes.every((hex) => adjoins(at, unit, hex)))
    .sort((a, b) => a.id - b.id);
}

/** C6.3: duties are fixed as the phase begins. */
export function dutiesOf(at: At, phase: InPhase): Pick<At['vars'], 'mustAttack' | 'mustBeAttacked'> {
  const able = at.rules.mustAttack ? armyOf(at, phase.side).filter((unit) => mayAttack(at, unit, phase)) : [];
  const facing = able.map((unit) => zoneOf(at, unit).filter((hex) => holdsEnemy(at, hex, unit.side)));
  return {
    mustAttack: able.filter((_, index) => facing[index]!.length > 0).map(({ id }) => id),
    mustBeAttacked: [...new Set(facing.flat())],
  };
}

/** C6.3: the duties that can still be met. The rest have lapsed. */
export function openDuties(at: At, front: Front): { units: Piece[]; hexes: HexId[] } {
  return {
    units: at.vars.mustAttack
      .map((id) => at.piece(id))
      .filter((unit) => front.targets.get(unit)?.some((hex) => adjoins(at, unit, hex))),
    hexes: at.vars.mustBeAttacked.filter((hex) => front.attackers.has(hex)),
  };
}

/** C6.3: the duties that an attack would leave with no way to be met. */
export function strandedBy(
  at: At,
  front: Front,
  units: readonly Piece[],
  hexes: readonly HexId[],
): { units: Piece[]; hexes: HexId[] } {
  const open = openDuties(at, front);
  const onlyInRange = (hex: HexId): boolean => !front.attackers.get(hex)!.some((unit) => adjoins(at, unit, hex));
  // One battery that is left with two duties can meet only one.
  const excused = open.hexes.some((hex) => hexes.includes(hex) && onlyInRange(hex));
  return {
    units: open.units.filter(
      (unit) => !units.includes(unit) && front.targets.get(unit)!.every((hex) => hexes.includes(hex)),
    ),
    hexes: open.hexes.filter(
      (hex) =>
        !hexes.includes(hex) &&
        front.attackers.get(hex)!.every((unit) => units.includes(unit)) &&
        !(excused && onlyInRange(hex)),
    ),
  };
}

/** C6.5 */
export function isCompelled({ vars }: At, units: readonly Piece[], hexes: readonly HexId[]): boolean {
  return units.some(({ id }) => vars.mustAttack.includes(id)) || hexes.some((hex) => vars.mustBeAttacked.includes(hex));
}
