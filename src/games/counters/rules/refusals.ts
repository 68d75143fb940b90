import { because, text, who, type HexId, type Offer, type Piece, type Refusal } from 'hexfield/game';
import { adjoins, frontOf, mayAttack } from './attackers';
import type { At, AttackStep, InPhase, MoveStep } from './game';
import { canBeIn, obstaclesBetween } from './ground';
import { figure, reckon } from './reckoning';
import { adjoinsEnemy, classOf, hasRoom, holdsEnemy, is, isInPhase, movementOf, pickedOf, rowOf } from './units';
import { inEnemyZone } from './zones';

// Why a click leads nowhere.

type Picks = Offer['picks'];

function lastClick(at: At, picks: Picks): { hex: HexId; unit: Piece | undefined } | undefined {
  const pick = picks.at(-1);
  if (pick && 'piece' in pick) return { hex: at.piece(pick.piece).hex, unit: at.piece(pick.piece) };
  return pick && 'hex' in pick ? { hex: pick.hex, unit: at.piecesAt(pick.hex)[0] } : undefined;
}

function whyStill(at: At, step: MoveStep, unit: Piece): Refusal {
  const named = { unit: who(unit) };
  if (!isInPhase(at, unit, step)) return because('C2.1', 'no.otherPhase', named);
  if (is(unit, 'done')) return because('C4.1', 'no.moved', named);
  if (movementOf(at, unit) === 0) return because('C4.2', 'no.immobile', named);
  if (at.rules.zones === 'locking' && inEnemyZone(at, unit.hex, unit.side)) return because('C5.2', 'no.locked', named);
  return step.rail ? because('C4.4', 'no.rail') : because('C4.1', 'no.hemmedIn', named);
}

export function refuseMove(at: At, step: MoveStep, picks: Picks): Refusal | undefined {
  const [click, units] = [lastClick(at, picks), pickedOf(at)];
  if (!click) return undefined;
  const [{ hex, unit }, [first]] = [click, units];
  if (unit?.side === step.side) return whyStill(at, step, unit);
  if (!first) return because('C4.1', unit ? 'no.attackYet' : 'no.pickFirst');
  const place = { hex: { hex }, terrain: text(`terrain.${at.survey.terrain[hex]!.name}`) };
  if (unit) return because('C4.1', 'no.attackYet');
  if (step.rail) return because('C4.4', 'no.rail');
  if (units.some((each) => !canBeIn(at, classOf(at, each), hex))) return because('C3.1', 'no.barred', place);
  if (!hasRoom(at, hex, units)) return because('C1.3', 'no.full', place);
  const zoned = [first.hex, hex].every((end) => inEnemyZone(at, end, step.side));
  if (zoned && at.rules.zones === 'rigid' && at.map.grid.distance(first.hex, hex) === 1)
    return because('C5.2', 'no.zoneToZone');
  if (at.map.grid.distance(first.hex, hex) > (at.rules.mostHexes ?? Infinity))
    return because('C4.5', 'no.mostHexes', { count: at.rules.mostHexes! });
  return because('C4.1', 'no.tooFar', { ...place, points: Math.min(...units.map((each) => movementOf(at, each))) });
}

/** Why a unit cannot attack a hex, if it cannot. */
export function whyOut(at: At, phase: InPhase, unit: Piece, hex: HexId): Refusal | undefined {
  const named = { unit: who(unit), hex: { hex } };
  if (is(unit, 'disrupted')) return because('C6.9', 'no.disrupted', named);
  if (is(unit, 'done')) return because('C6.1', 'no.attacked', named);
  if (!mayAttack(at, unit, phase)) return because('C2.1', 'no.otherPhase', named);
  if (adjoins(at, unit, hex)) return undefined;
  const distance = at.map.grid.distance(unit.hex, hex);
  if (distance === 1) return because('C6.1', 'no.barredSide', named);
  if (distance > (rowOf(at, unit).range ?? 1)) return because('C6.1', 'no.reach', named);
  if (adjoinsEnemy(at, unit.hex, unit.side)) return because('C6.2', 'no.engaged', named);
  const hexes = obstaclesBetween(at, unit.hex, hex);
  return hexes.length > 0
    ? { ...because('C6.2', 'no.sight', named), hexes, line: { from: unit.hex, to: hex } }
    : undefined;
}

export function refuseTarget(at: At, phase: InPhase, picks: Picks): Refusal | undefined {
  const hex = lastClick(at, picks)?.hex;
  if (hex === undefined || !holdsEnemy(at, hex, phase.side)) return because('C6.1', 'no.targetFirst');
  if (at.vars.attacked.includes(hex)) return because('C6.1', 'no.hexAttacked', { hex: { hex } });
  const units = frontOf(at, phase).attackers.get(hex);
  if (!units) {
    const near = (unit: Piece): boolean =>
      unit.side === phase.side && unit.hex >= 0 && at.map.grid.distance(unit.hex, hex) <= (rowOf(at, unit).range ?? 1);
    const unit = at.board.pieces.find(near);
    return (unit && whyOut(at, phase, unit, hex)) ?? because('C6.1', 'no.nobodyNear', { hex: { hex } });
  }
  const { attack, defence } = reckon(at, units, [hex]);
  return because('C6.5', 'no.allTooWeak', {
    attack: figure(attack),
    defence: figure(defence),
    column: at.rules.combat.columns[0]!,
  });
}

export function refuseAttacker(at: At, step: AttackStep, picks: Picks): Refusal | undefined {
  const unit = lastClick(at, picks)?.unit;
  if (unit?.side !== step.side) return because('C6.1', 'no.attackersNow');
  return step.hexes.map((hex) => whyOut(at, step, unit, hex)).find(Boolean);
}
