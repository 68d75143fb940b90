import { copyBoard, SIDES, trackOf } from '../state/board';
import { fold } from '../state/fold';
import type { Story } from './timeline';

/** How each side stood from one beat on. */
export interface Fortune {
  beat: number;
  strength: number[];
  score: number[];
}

export interface TurningPoint {
  beat: number;
  /** `lead`: a side went ahead on the score. `swing`: one of the combats that shifted the most strength. */
  kind: 'lead' | 'swing';
  side: number;
}

const MOST_SWINGS = 3;

/** An entry for the start, and for each beat that changed a side's strength or its score on a track. */
export function fortunesOf(story: Story, track: string | undefined): Fortune[] {
  const board = copyBoard(story.record.start);
  const fortunes: Fortune[] = [];
  for (const beat of story.beats.keys()) {
    const events = story.eventsOf(beat);
    for (const event of events) fold(board, event);
    if (beat > 0 && !events.some(({ kind }) => kind === 'strength' || kind === 'add' || kind === 'track')) continue;
    fortunes.push({
      beat,
      strength: SIDES.map((side) => board.pieces.reduce((sum, it) => sum + (it.side === side ? it.strength : 0), 0)),
      score: SIDES.map((side) => (track === undefined ? 0 : trackOf(board, track, side))),
    });
  }
  return fortunes;
}

function edge([first = 0, second = 0]: readonly number[]): number {
  return first - second;
}

export function turningPoints(story: Story, fortunes: readonly Fortune[]): TurningPoint[] {
  const leads: TurningPoint[] = [];
  const swings = new Map<number, number>();
  for (const [index, { beat, score, strength }] of fortunes.entries()) {
    const before = fortunes[index - 1];
    if (!before) continue;
    const side = edge(score) > 0 ? 0 : 1;
    if (edge(score) !== 0 && leads.at(-1)?.side !== side) leads.push({ beat, kind: 'lead', side });
    const opening = story.beats[beat]!.combat?.first;
    if (opening !== undefined) swings.set(opening, (swings.get(opening) ?? 0) + edge(strength) - edge(before.strength));
  }
  const greatest = [...swings]
    .filter(([, swing]) => swing !== 0)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, MOST_SWINGS)
    .map(([beat, swing]): TurningPoint => ({ beat, kind: 'swing', side: swing > 0 ? 0 : 1 }));
  return [...leads, ...greatest].sort((a, b) => a.beat - b.beat);
}
