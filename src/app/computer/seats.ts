import { SIDES, type SideId } from '../../engine/state/board';
import { LEVELS, type Level, type Players } from '../../engine/record/seating';
import { Refused } from '../common/refused';
import { t } from '../words';

export type { Level };

/** In side order: the computer's level, or null for a person. */
export type Computers = readonly (Level | null)[];

export const TWO_PEOPLE: Computers = [null, null];

/** The side of a person who is alone against the computer. */
export function lonePerson(computers: Computers): SideId | undefined {
  const people = SIDES.filter((side) => !computers[side]);
  return people.length === 1 ? people[0] : undefined;
}

/** The computer is named by its level. Its hand is hidden from a person, and open to someone who only watches. */
export function seatingOf(computers: Computers, names: readonly string[], hands: Players['hands']): Players {
  const players = computers.map((level, side) => (level ? t(`computer.${level}`) : (names[side] ?? '')));
  if (!computers.some(Boolean)) return { players, hands };
  return { players, hands: lonePerson(computers) === undefined ? 'open' : 'hidden', computers: [...computers] };
}

/** `players=person,medium`, in side order. One word stands for both sides. */
export function computersIn(query: URLSearchParams): Computers {
  const typed = query.get('players') ?? 'person';
  const words = typed.toLowerCase().split(',');
  const seats = words.map((word) => (word.trim() === 'person' ? null : LEVELS.find((level) => level === word.trim())));
  if (seats.length > 2 || seats.includes(undefined)) throw new Refused(t('trouble.players', { typed }));
  return [seats[0] ?? null, seats.at(-1) ?? null];
}
