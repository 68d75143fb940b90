import type { HexId } from '../../hex/grid';
import { copyBoard, type Board, type SideId } from '../state/board';
import type { GameEvent } from '../state/events';
import { fold, folded } from '../state/fold';
import { logLines } from '../text/log';
import { lineTo, moveAt, type MatchRecord, type MoveId } from '../record/record';

/** One step of a replay: a line of the log, with the changes to the board that go with it. */
export interface ReplayStep {
  move: MoveId;
  /** Its line's place among the move's events, and among the timeline's. -1 for the position at the start. */
  event: number;
  at: number;
  /** It covers the timeline's events from `start` up to, but not including, `end`. */
  start: number;
  end: number;
  combat: Combat | undefined;
}

export interface Combat {
  /** Counted from 1. */
  number: number;
  side: SideId;
  from: HexId;
  to: HexId;
  /** Its first and last steps. */
  first: number;
  last: number;
}

/** A board is kept every so many events, so that seeking costs the same in a record of any length. */
const CHECKPOINT = 128;

/** One line of a record, laid out for stepping through. It is made by folding events, and runs no rule. */
export class Timeline {
  readonly events: GameEvent[] = [];
  readonly steps: ReplayStep[] = [{ move: 0, event: -1, at: -1, start: 0, end: 0, combat: undefined }];
  readonly combats: Combat[] = [];
  private readonly checkpoints: Board[] = [];
  private readonly spacing: number;
  private fighting: Omit<Combat, 'number' | 'first' | 'last'> | undefined;
  private combat: Combat | undefined;

  constructor(
    readonly record: Pick<MatchRecord, 'start' | 'moves'>,
    readonly leaf: MoveId,
  ) {
    for (const id of lineTo(record, leaf)) this.addMove(id);
    if (this.steps.length > 1) this.steps.at(-1)!.end = this.events.length;

    this.spacing = Math.max(CHECKPOINT, record.start.pieces.length);
    const board = copyBoard(record.start);
    for (let at = 0; at <= this.events.length; at++) {
      if (at % this.spacing === 0) this.checkpoints.push(copyBoard(board));
      if (at < this.events.length) fold(board, this.events[at]!);
    }
  }

  get last(): number {
    return this.steps.length - 1;
  }

  /** The board once so many events have happened. */
  boardAfter(count: number): Board {
    const checkpoint = Math.floor(count / this.spacing);
    return folded(this.checkpoints[checkpoint]!, this.events.slice(checkpoint * this.spacing, count));
  }

  boardAt(step: number): Board {
    return this.boardAfter(this.steps[step]!.end);
  }

  eventsOf(step: number): GameEvent[] {
    const { start, end } = this.steps[step]!;
    return this.events.slice(start, end);
  }

  /** The first step at or after an event of a move on this line; the last if there is none. */
  stepOf(move: MoveId, event = 0): number {
    const found = this.steps.findIndex((step) => step.move > move || (step.move === move && step.event >= event));
    return found < 0 ? this.last : found;
  }

  private addMove(id: MoveId): void {
    const { events } = moveAt(this.record, id);
    const lines = new Set(logLines(events).map((line) => line.at));
    for (const [index, event] of events.entries()) {
      if (event.kind === 'combat') [this.fighting, this.combat] = [event, undefined];
      if (event.kind === 'combatEnd') [this.fighting, this.combat] = [undefined, undefined];
      if (lines.has(index)) this.addStep(id, index);
      this.events.push(event);
    }
    const latest = this.steps.at(-1)!;
    if (latest.move === id && latest.event >= 0) latest.end = this.events.length;
  }

  private addStep(move: MoveId, event: number): void {
    const at = this.events.length;
    const before = this.steps.at(-1)!;
    if (before.move === move && before.event >= 0) {
      // These marks announce the line that follows them.
      const announces = (index: number): boolean =>
        ['strike', 'combat', 'round', 'phase'].includes(this.events[index]!.kind);
      for (before.end = at; announces(before.end - 1);) before.end--;
    }
    const index = this.steps.length;
    if (this.fighting && !this.combat) {
      const { side, from, to } = this.fighting;
      this.combat = { number: this.combats.length + 1, side, from, to, first: index, last: index };
      this.combats.push(this.combat);
    }
    if (this.combat) this.combat.last = index;
    this.steps.push({ move, event, at, start: before.end, end: at + 1, combat: this.combat });
  }
}
