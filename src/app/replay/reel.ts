import type { PieceId } from '../../engine/state/board';
import type { GameEvent } from '../../engine/state/events';
import { logLines, type LogLine } from '../../engine/text/log';
import { moveAt, type Note } from '../../engine/record/record';
import type { Story } from '../../engine/replay/timeline';
import { namedIn } from '../../engine/text/text';
import { eventFor, type Viewer } from '../../engine/view/view';

export const STRIDES = ['turn', 'combat', 'action', 'step'] as const;
export type Stride = (typeof STRIDES)[number];

export const KINDS = ['all', 'combats', 'dice', 'losses', 'moves', 'cards', 'notes'] as const;

export interface Filter {
  kind: (typeof KINDS)[number];
  piece: PieceId | undefined;
}

/** A beat's line, as the viewer may read it. The position at the start has none. */
export function lineAt(story: Story, beat: number, viewer: Viewer): LogLine | undefined {
  const { move, event } = story.beats[beat]!;
  const events = moveAt(story.record, move).events.map((each) => eventFor(viewer, each));
  return logLines(events).find(({ at }) => at === event);
}

export function noteAt(story: Story, beat: number): Note | undefined {
  const { move, event } = story.beats[beat]!;
  return moveAt(story.record, move).notes?.[event];
}

function concerns(event: GameEvent, piece: PieceId): boolean {
  if (event.kind === 'roll') return namedIn(event.purpose.values).pieces.includes(piece);
  if ('pieces' in event) return event.pieces?.includes(piece) ?? false;
  return 'piece' in event && (typeof event.piece === 'number' ? event.piece : event.piece.id) === piece;
}

function isOfKind(story: Story, beat: number, kind: Filter['kind']): boolean {
  const has = (test: (event: GameEvent) => boolean): boolean => story.eventsOf(beat).some(test);
  const tests: Record<Filter['kind'], () => boolean> = {
    all: () => true,
    combats: () => story.beats[beat]!.combat?.first === beat,
    dice: () => has((event) => event.kind === 'roll'),
    losses: () => has((event) => event.kind === 'strength' && event.strength < event.was),
    moves: () => has((event) => event.kind === 'move'),
    cards: () => has((event) => event.kind === 'card'),
    notes: () => noteAt(story, beat) !== undefined,
  };
  return tests[kind]();
}

/** The beats that pass a filter. A roll also concerns the pieces that its combat's headline names. */
export function filtered(story: Story, { kind, piece }: Filter): number[] {
  const names = (beat: number): boolean => {
    const { at, combat } = story.beats[beat]!;
    const told = combat && story.events[at]?.kind === 'roll' ? [beat, combat.first] : [beat];
    return piece === undefined || told.some((each) => story.eventsOf(each).some((event) => concerns(event, piece)));
  };
  return [...story.beats.keys()].filter((beat) => isOfKind(story, beat, kind) && names(beat));
}

/** The beats at which each stride stops, in order. An action is shown whole, so it stops at its last beat. */
export function stopsOf(story: Story, shown: readonly number[]): Record<Stride, readonly number[]> {
  const { beats, events, combats } = story;
  const all = [...beats.keys()];
  return {
    turn: all.filter((beat) => beat === 0 || beat === story.last || events[beats[beat]!.at]?.kind === 'turn'),
    combat: combats.map(({ first }) => first),
    action: all.filter((beat) => beat === 0 || beats[beat + 1]?.move !== beats[beat]!.move),
    step: shown,
  };
}

export function nextStop(stops: readonly number[], beat: number, way: 1 | -1): number | undefined {
  return way > 0 ? stops.find((stop) => stop > beat) : stops.findLast((stop) => stop < beat);
}
