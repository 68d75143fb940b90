import { online } from '../messages/online';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof online> = wordsWith(online);

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** In the largest unit that it is a whole number of. */
export function lengthOf(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0)!;
  return (seconds / size).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}

export function deadlineOf(seconds: number | null): string {
  return seconds ? t('online.deadlineIs', { time: lengthOf(seconds) }) : t('online.deadlineNone');
}

/** A side's player, or the side itself if they gave no name. */
export function nameOf({ players, sides }: { players: string[]; sides: string[] }, side: number): string {
  return players[side] || sides[side]!;
}
