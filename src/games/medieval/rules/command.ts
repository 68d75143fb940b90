import type { HexId, Piece, SideId } from '../../../engine';
import type { MedievalPosition } from './game';
import { neighboursOf } from './ground';
import { menWith, perMuster } from './memo';
import { apart, has, is, isActive, isElite, kitOf } from './men';

export const officersOf = menWith(({ grade }) => grade);

/** M15.2: a side's leaders who can give orders now. */
export const leadersOf = perMuster((at, side): readonly Piece[] =>
  officersOf(at, side).filter((man) => isActive(man) && !is(man, 'panic')),
);

/** M16.5 */
export function staffOf(at: MedievalPosition, leader: Piece): number {
  const staff = neighboursOf(at, leader.hex).filter((man) => man.side === leader.side && has(at, man, 'staff'));
  return staff.filter(isActive).length;
}

const STAFF_RADIUS = [0, 3, 5];

/** M15.1, M16.5 */
export function radiusOf(at: MedievalPosition, leader: Piece): number {
  return kitOf(at, leader).radius + STAFF_RADIUS[Math.min(2, staffOf(at, leader))]!;
}

export function initiativeOf(at: MedievalPosition, leader: Piece): number {
  return at.rules.grades[kitOf(at, leader).grade!].ini + Math.min(1, staffOf(at, leader));
}

function isWithinRadius(at: MedievalPosition, leader: Piece, hex: HexId): boolean {
  const distance = at.map.grid.distance(leader.hex, hex);
  const beyond = distance - kitOf(at, leader).radius;
  return beyond <= 0 || (beyond <= STAFF_RADIUS[2]! && distance <= radiusOf(at, leader));
}

/** M15.2: whether a hex is in a side's command. */
export function commands(at: MedievalPosition, side: SideId, hex: HexId): boolean {
  return leadersOf(at, side).some((leader) => isWithinRadius(at, leader, hex));
}

export function inCommand(at: MedievalPosition, man: Piece): boolean {
  return commands(at, man.side, man.hex);
}

/** M16.1, M16.2: elites form up by themselves, regulars only in command, and others not at all. */
export function isDrilled(at: MedievalPosition, man: Piece): boolean {
  return isElite(at, man) || (kitOf(at, man).quality === 'regular' && inCommand(at, man));
}

const retinueOf = menWith(({ traits }) => traits.includes('musician') || traits.includes('standard-bearer'));
export const faithfulOf = menWith(({ traits }) => traits.includes('faith'));

/** M15.3: the musicians or standard-bearers who share a leader's radius with a man. */
export function serving(at: MedievalPosition, man: Piece, role: 'musician' | 'standard-bearer'): Piece[] {
  const shares = (other: Piece): boolean =>
    leadersOf(at, man.side).some((it) => isWithinRadius(at, it, man.hex) && isWithinRadius(at, it, other.hex));
  return retinueOf(at, man.side).filter((other) => isActive(other) && has(at, other, role) && shares(other));
}

/** M18.4 */
export function faithReaches(at: MedievalPosition, faithful: Piece, man: Piece): boolean {
  return apart(at, faithful, man) <= (kitOf(at, faithful).grade ? radiusOf(at, faithful) : 3);
}
