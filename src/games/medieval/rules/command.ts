import type { HexId, Piece, SideId } from '../../../engine';
import type { MedievalPosition } from './game';
import { neighboursOf } from './ground';
import { perMuster } from './memo';
import { activeOf, apart, has, is, isActive, isElite, kitOf } from './men';
import type { Trait } from './tables/men';

/** M15.2: a side's leaders who can give orders now. */
export const leadersOf = perMuster((at, side): readonly Piece[] =>
  activeOf(at, side).filter((man) => kitOf(at, man).grade && !is(man, 'panic')),
);

/** M16.5 */
export function staffOf(at: MedievalPosition, leader: Piece): number {
  const staff = neighboursOf(at, leader.hex).filter((man) => man.side === leader.side && has(at, man, 'staff'));
  return staff.filter(isActive).length;
}

const STAFF_RADIUS = [0, 3, 5];

/** M15.1, M16.5 */
export function radiusOf(at: MedievalPosition, leader: Piece): number {
  return at.rules.grades[kitOf(at, leader).grade!].radius + STAFF_RADIUS[Math.min(2, staffOf(at, leader))]!;
}

export function initiativeOf(at: MedievalPosition, leader: Piece): number {
  return at.rules.grades[kitOf(at, leader).grade!].ini + Math.min(1, staffOf(at, leader));
}

/** M15.2: a test of whether a hex is in a side's command. */
export function commandOf(at: MedievalPosition, side: SideId): (hex: HexId) => boolean {
  const circles = leadersOf(at, side).map((leader) => [leader.hex, radiusOf(at, leader)] as const);
  return (hex) => circles.some(([centre, radius]) => at.map.grid.distance(centre, hex) <= radius);
}

export function inCommand(at: MedievalPosition, man: Piece): boolean {
  return commandOf(at, man.side)(man.hex);
}

/** M16.1, M16.2: elites form up by themselves, regulars only in command, and others not at all. */
export function isDrilled(at: MedievalPosition, man: Piece): boolean {
  return isElite(at, man) || (kitOf(at, man).quality === 'regular' && inCommand(at, man));
}

/** M15.3: the musicians or standard-bearers who share a leader's radius with a man. */
export function serving(at: MedievalPosition, man: Piece, role: Trait): Piece[] {
  const within = (leader: Piece, other: Piece): boolean => apart(at, leader, other) <= radiusOf(at, leader);
  return activeOf(at, man.side).filter(
    (other) => has(at, other, role) && leadersOf(at, man.side).some((it) => within(it, man) && within(it, other)),
  );
}

/** M18.4 */
export function faithReaches(at: MedievalPosition, faithful: Piece, man: Piece): boolean {
  return apart(at, faithful, man) <= (kitOf(at, faithful).grade ? radiusOf(at, faithful) : 3);
}
