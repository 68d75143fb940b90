import { namedIn, NOBODY, roundOf, type GameEvent, type PieceId } from '../../engine';
import { logLines, type LogLine } from '../../engine/text/log';
import { moveAt, type Note } from '../../engine/record/record';
import type { Timeline } from '../../engine/replay/timeline';
import { boardFor, eventFor, type Viewer } from '../../engine/view/view';
import type { Scene } from '../table/Field';

export const STRIDES = ['turn', 'combat', 'action', 'step'] as const;
export type Stride = (typeof STRIDES)[number];

export const KINDS = ['all', 'combats', 'dice', 'losses', 'moves', 'cards', 'notes'] as const;

export interface Filter {
  kind: (typeof KINDS)[number];
  piece: PieceId | undefined;
}

/** A step's line, as the viewer may read it. The position at the start has none. */
export function lineAt(timeline: Timeline, step: number, viewer: Viewer): LogLine | undefined {
  const { move, event } = timeline.steps[step]!;
  const events = moveAt(timeline.record, move).events.map((each) => eventFor(viewer, each));
  return logLines(events).find(({ at }) => at === event);
}

/** The round of the turn that a step begins, if it begins one. */
export function roundOfTurnAt(timeline: Timeline, step: number): number | undefined {
  return timeline.events[timeline.steps[step]!.at]?.kind === 'turn' ? roundOf(timeline.boardAt(step)) : undefined;
}

export function noteAt(timeline: Timeline, step: number): Note | undefined {
  const { move, event } = timeline.steps[step]!;
  return moveAt(timeline.record, move).notes?.[event];
}

function concerns(event: GameEvent, piece: PieceId): boolean {
  if (event.kind === 'roll') return namedIn(event.purpose.values).pieces.includes(piece);
  if ('pieces' in event) return event.pieces?.includes(piece) ?? false;
  return 'piece' in event && (typeof event.piece === 'number' ? event.piece : event.piece.id) === piece;
}

function isOfKind(timeline: Timeline, step: number, kind: Filter['kind']): boolean {
  const has = (test: (event: GameEvent) => boolean): boolean => timeline.eventsOf(step).some(test);
  const tests: Record<Filter['kind'], () => boolean> = {
    all: () => true,
    combats: () => timeline.steps[step]!.combat?.first === step,
    dice: () => has((event) => event.kind === 'roll'),
    losses: () => has((event) => event.kind === 'strength' && event.strength < event.was),
    moves: () => has((event) => event.kind === 'move'),
    cards: () => has((event) => event.kind === 'card'),
    notes: () => noteAt(timeline, step) !== undefined,
  };
  return tests[kind]();
}

/** The steps that pass a filter. A roll also concerns the pieces that its combat's headline names. */
export function filtered(timeline: Timeline, { kind, piece }: Filter, viewer: Viewer): number[] {
  const isSeen = (step: number): boolean =>
    step === 0 || eventFor(viewer, timeline.events[timeline.steps[step]!.at]!).kind !== 'unseen';
  const names = (step: number): boolean => {
    const { at, combat } = timeline.steps[step]!;
    const told = combat && timeline.events[at]?.kind === 'roll' ? [step, combat.first] : [step];
    return piece === undefined || told.some((each) => timeline.eventsOf(each).some((event) => concerns(event, piece)));
  };
  return [...timeline.steps.keys()].filter((step) => isSeen(step) && isOfKind(timeline, step, kind) && names(step));
}

/** The steps at which each stride stops, in order. An action is shown whole, so it stops at its last step. */
export function stopsOf(timeline: Timeline, shown: readonly number[]): Record<Stride, readonly number[]> {
  const { steps, events, combats } = timeline;
  const all = [...steps.keys()];
  return {
    turn: all.filter((step) => step === 0 || step === timeline.last || events[steps[step]!.at]?.kind === 'turn'),
    combat: combats.map(({ first }) => first),
    action: all.filter((step) => step === 0 || steps[step + 1]?.move !== steps[step]!.move),
    step: shown,
  };
}

export function nextStop(stops: readonly number[], step: number, way: 1 | -1): number | undefined {
  return way > 0 ? stops.find((stop) => stop > step) : stops.findLast((stop) => stop < step);
}

const KEYS: Readonly<Record<string, readonly [Stride, 1 | -1]>> = {
  ArrowLeft: ['step', -1],
  ArrowRight: ['step', 1],
  ShiftArrowLeft: ['action', -1],
  ShiftArrowRight: ['action', 1],
  ArrowUp: ['combat', -1],
  ArrowDown: ['combat', 1],
  PageUp: ['turn', -1],
  PageDown: ['turn', 1],
};

export function strideFor(key: string, shift: boolean): readonly [Stride, 1 | -1] | undefined {
  return KEYS[`${shift ? 'Shift' : ''}${key}`];
}

/** More steps than this at once are jumped over, not acted out. */
const MOST_ACTED = 24;

/** A bystander's cards, and the pieces that the viewer can see. Coming a little way forward is acted out. */
export function sceneAt(timeline: Timeline, step: number, viewer: Viewer, from = step): Scene {
  const [{ events, steps }, board] = [timeline, timeline.boardAt(step)];
  const acted = step > from && step - from <= MOST_ACTED ? events.slice(steps[from]!.end, steps[step]!.end) : [];
  return {
    board: { ...boardFor(NOBODY, board), pieces: boardFor(viewer, board).pieces },
    events: acted.map((event) => eventFor(event.kind === 'card' ? NOBODY : viewer, event)),
  };
}

/** Milliseconds to rest on a step: long enough to watch its dice, or to read its note. */
export function restOn(timeline: Timeline, step: number, { events }: Scene): number {
  return (events.some(({ kind }) => kind === 'roll') ? 1500 : 750) + 45 * (noteAt(timeline, step)?.text?.length ?? 0);
}

/** The arrow shows a step's blow, and until the first has been struck, the attack that was declared. */
export function arrowsAt(timeline: Timeline, step: number): { path: number[]; tone: 'attack' }[] {
  const { combat, end } = timeline.steps[step]!;
  const declared =
    combat && !timeline.events.slice(timeline.steps[combat.first]!.start, end).some(({ kind }) => kind === 'roll');
  const blow = timeline.eventsOf(step).find((event) => event.kind === 'strike') ?? (declared ? combat : undefined);
  return blow && blow.from !== blow.to ? [{ path: [blow.from, blow.to], tone: 'attack' }] : [];
}
