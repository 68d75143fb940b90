import { NOWHERE, text, who, withOwn, type HexId, type Piece, type SideId, type Text } from 'hexfield/game';
import type { At, InPhase, Marker, Now } from './game';
import { notesOn } from './notes';
import { USUAL_CLASS } from './standard';
import type { UnitRow } from './tables';

type Tables = Pick<At, 'rules'>;

/** C1.1 */
export interface Factors {
  attack: number;
  defence: number;
  movement: number;
  /** C1.4: its attack and defence are not known yet, and count as 0. */
  untried: boolean;
}

const GONE: Factors = { attack: 0, defence: 0, movement: 0, untried: false };
const parsed = new Map<string, Factors>();

export function factorsIn(step: string): Factors {
  let factors = parsed.get(step);
  if (!factors) {
    const figures = step.split(/[-–/]/).map((figure) => Number(figure) || 0);
    factors = { attack: figures[0]!, defence: figures.at(-2)!, movement: figures.at(-1)!, untried: step.includes('?') };
    parsed.set(step, factors);
  }
  return factors;
}

const NO_TYPE: UnitRow = { steps: ['0-0-0'] };

export function rowOf({ rules }: Tables, unit: Piece): UnitRow {
  return withOwn(rules.units[unit.type] ?? NO_TYPE, unit.own);
}

export function stepsOf(at: Tables, unit: Piece): readonly string[] {
  return (unit.props.steps as string[] | undefined) ?? rowOf(at, unit).steps;
}

/** C1.1: what is on the face that shows at a strength. */
export function faceOf(at: Tables, unit: Piece, strength = unit.strength): string {
  const steps = stepsOf(at, unit);
  return steps[Math.max(0, steps.length - Math.max(1, strength))]!;
}

export function printed(at: Tables, unit: Piece, strength = unit.strength): Factors {
  return strength > 0 ? factorsIn(faceOf(at, unit, strength)) : GONE;
}

export function is(unit: Piece, marker: Marker): boolean {
  return unit.markers.length > 0 && unit.markers.includes(marker);
}

export function mark(turn: Now, unit: Piece, marker: Marker, on = true): void {
  if (is(unit, marker) !== on) turn.emit({ kind: 'mark', piece: unit.id, marker, on });
}

/** C1.5, C8.2 */
function inPlay({ rules }: Tables, unit: Piece, factor: number, bonus = 0): number {
  const whole = Math.max(0, factor + bonus);
  return is(unit, 'unsupplied') && rules.supply && rules.supply.halves ? Math.ceil(whole / 2) : whole;
}

/** C6.11 */
export function attackOf(at: Tables, unit: Piece, factors = printed(at, unit)): number {
  const { attack, attackTimes = 1 } = rowOf(at, unit);
  return inPlay(at, unit, factors.attack, attack) * attackTimes * at.rules.attackTimes;
}

export function defenceOf(at: Tables, unit: Piece, factors = printed(at, unit)): number {
  return Math.max(0, factors.defence + (rowOf(at, unit).defence ?? 0));
}

export function movementOf(at: Tables, unit: Piece): number {
  return inPlay(at, unit, printed(at, unit).movement, rowOf(at, unit).movement);
}

export function classOf(at: Tables, unit: Piece): string {
  return rowOf(at, unit).class ?? USUAL_CLASS;
}

export function sizeOf(at: Tables, unit: Piece): number {
  return rowOf(at, unit).size ?? 1;
}

export function armyOf({ board }: Pick<At, 'board'>, side: SideId): Piece[] {
  return board.pieces.filter((unit) => unit.side === side && unit.hex !== NOWHERE);
}

export function pickedOf(at: At): readonly Piece[] {
  return (notesOn(at).picked ??= at.board.pieces.filter((unit) => is(unit, 'picked')));
}

/** C2.1: a unit's type counts as one of its tags. */
export function isInPhase(at: Tables, unit: Piece, { side, tag }: InPhase): boolean {
  return (
    unit.side === side && (tag === undefined || unit.type === tag || (rowOf(at, unit).tags?.includes(tag) ?? false))
  );
}

export function holdsEnemy(at: At, hex: HexId, side: SideId): boolean {
  const [top] = at.piecesAt(hex);
  return top !== undefined && top.side !== side;
}

export function adjoinsEnemy(at: At, hex: HexId, side: SideId): boolean {
  return at.map.grid.around(hex).some((next) => holdsEnemy(at, next, side));
}

/** C1.3: whether some units could end in a hex, leaving out any of its own that are `leaving`. */
export function hasRoom(at: At, hex: HexId, units: readonly Piece[], leaving?: Piece): boolean {
  let size = 0;
  for (const unit of units) size += sizeOf(at, unit);
  for (const other of at.piecesAt(hex)) {
    if (other.side !== units[0]!.side) return false;
    if (other !== leaving && !units.includes(other)) size += sizeOf(at, other);
  }
  return size <= at.rules.stacking;
}

/** A unit as a choice names it, so that no two of a stack read alike. */
export function labelOf(at: At, unit: Piece): Text {
  const stack = at.piecesAt(unit.hex);
  const values = { unit: who(unit), factors: faceOf(at, unit), hex: { hex: unit.hex } };
  return stack.length > 1
    ? text('unit.stacked', { ...values, place: stack.indexOf(unit) + 1 })
    : text('unit.alone', values);
}
