import { NOWHERE } from '../../hex/grid';
import { copyBoard, SIDES, trackOf } from '../state/board';
import { fold } from '../state/fold';
import type { Timeline } from './timeline';

/** How each side stood from one step on. */
export interface ScoreEntry {
  step: number;
  strength: number[];
  score: number[];
}

export interface TurningPoint {
  step: number;
  /** `lead`: a side went ahead on the score. `swing`: one of the combats that shifted the most strength. */
  kind: 'lead' | 'swing';
  side: number;
}

const MOST_SWINGS = 3;

/** The events that can change a side's strength or score. */
const TELLING = new Set(['strength', 'add', 'hide', 'track']);

/** An entry for the start, and for each step that changed a side's strength or its score on a track. */
export function scoreHistoryOf(timeline: Timeline, track: string | undefined): ScoreEntry[] {
  const board = copyBoard(timeline.record.start);
  const history: ScoreEntry[] = [];
  for (const step of timeline.steps.keys()) {
    const events = timeline.eventsOf(step);
    for (const event of events) fold(board, event);
    if (step > 0 && !events.some(({ kind }) => TELLING.has(kind))) continue;
    // X6.1: a total would tell how strong an ambush is.
    const shown = board.pieces.filter(({ hidden, hex }) => !hidden || hex !== NOWHERE);
    history.push({
      step,
      strength: SIDES.map((side) => shown.reduce((sum, it) => sum + (it.side === side ? it.strength : 0), 0)),
      score: SIDES.map((side) => (track === undefined ? 0 : trackOf(board, track, side))),
    });
  }
  return history;
}

function edge([first = 0, second = 0]: readonly number[]): number {
  return first - second;
}

export function turningPoints(timeline: Timeline, history: readonly ScoreEntry[]): TurningPoint[] {
  const leads: TurningPoint[] = [];
  const swings = new Map<number, number>();
  for (const [index, { step, score, strength }] of history.entries()) {
    const before = history[index - 1];
    if (!before) continue;
    const side = edge(score) > 0 ? 0 : 1;
    if (edge(score) !== 0 && leads.at(-1)?.side !== side) leads.push({ step, kind: 'lead', side });
    const opening = timeline.steps[step]!.combat?.first;
    if (opening !== undefined) swings.set(opening, (swings.get(opening) ?? 0) + edge(strength) - edge(before.strength));
  }
  const greatest = [...swings]
    .filter(([, swing]) => swing !== 0)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, MOST_SWINGS)
    .map(([step, swing]): TurningPoint => ({ step, kind: 'swing', side: swing > 0 ? 0 : 1 }));
  return [...leads, ...greatest].sort((a, b) => a.step - b.step);
}
