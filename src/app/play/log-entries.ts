import type { GameEvent, Manner, PieceId, SideId } from '../../engine';
import { roundBegunIn } from '../../engine/rules/rounds';
import { logLines, type LogLine } from '../../engine/text/log';
import type { SeenMove } from '../../host/seat';

/** A line, and the move that it is of. */
export interface Told {
  move: number;
  line: LogLine;
  heads: boolean;
  round: number | undefined;
}

/** What takes one line on the screen: a line, or several that unfold. */
export interface Entry {
  kind: 'line' | 'combat' | 'march';
  side: SideId;
  told: Told[];
  /** Each piece that moved, less those that rode along, and how it last did. */
  moved: Map<PieceId, Manner>;
  /** The markers that each piece gained. */
  marked: Map<PieceId, string[]>;
  lost: Map<PieceId, number>;
  destroyed: Set<PieceId>;
}

const MARCHING: ReadonlySet<GameEvent['kind']> = new Set(['cue', 'mark', 'move', 'face', 'prop', 'hide', 'unseen']);

const linesOf = new WeakMap<SeenMove, Map<number, LogLine>>();

function note(entry: Entry, event: GameEvent): void {
  if (event.kind === 'move') entry.moved.set(event.pieces[0]!, event.manner);
  if (event.kind === 'mark') {
    const others = entry.marked.get(event.piece)?.filter((marker) => marker !== event.marker) ?? [];
    entry.marked.set(event.piece, event.on ? [...others, event.marker] : others);
  }
  if (event.kind !== 'strength' || event.strength >= event.was) return;
  entry.lost.set(event.piece, (entry.lost.get(event.piece) ?? 0) + event.was - event.strength);
  if (event.strength === 0) entry.destroyed.add(event.piece);
}

/** Gathers each combat, and each run of one side's orders and moves, in the `most` recent moves. */
export function entriesOf(moves: readonly SeenMove[], most = Infinity): Entry[] {
  const entries: Entry[] = [];
  const begin = (kind: Entry['kind'], side: SideId): Entry => {
    entries.push({ kind, side, told: [], moved: new Map(), marked: new Map(), lost: new Map(), destroyed: new Set() });
    return entries.at(-1)!;
  };
  let combat: Entry | undefined;
  let march = undefined as Entry | undefined;
  // Only as far back as the round began, since this runs at every move of a long match.
  const opening = moves.slice(0, -most).findLast(({ events }) => roundBegunIn(events));
  let round = opening && roundBegunIn(opening.events);
  for (const move of moves.slice(-most)) {
    if (!linesOf.has(move)) linesOf.set(move, new Map(logLines(move.events).map((line) => [line.at, line])));
    const marches = !combat && move.events.every(({ kind }) => MARCHING.has(kind));
    march = marches ? (march?.side === move.side ? march : begin('march', move.side)) : undefined;
    for (const [at, event] of move.events.entries()) {
      if (event.kind === 'round') round = event.number;
      if (event.kind === 'combat') combat = begin('combat', event.side);
      if (event.kind === 'combatEnd' || event.kind === 'turn' || event.kind === 'end') combat = undefined;
      const [line, within] = [linesOf.get(move)!.get(at), combat ?? march];
      const heads = move.events[at - 1]?.kind === 'combat';
      if (line) (within ?? begin('line', move.side)).told.push({ move: move.id, line, heads, round });
      if (within) note(within, event);
    }
  }
  return entries.flatMap((entry) =>
    entry.told.length < 2 || (entry.kind === 'march' && entry.moved.size === 0)
      ? entry.told.map((told): Entry => ({ ...entry, kind: 'line', told: [told] }))
      : entry,
  );
}
