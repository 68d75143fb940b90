import { NOBODY, type SideId } from '../engine/state/board';
import type { Decision } from '../engine/rules/decision';
import { pendingIn, type Match } from '../engine/record/match';
import { lineTo, moveAt, type Move } from '../engine/record/record';
import { asDecision, promptOf } from '../engine/rules/reduce';
import { decisionFor, eventFor, stateFor, type Viewer } from '../engine/view/view';
import type { SeenMove, View } from './seat';

const decisions = new WeakMap<Match, Decision>();
const seenMoves = new WeakMap<Move, Map<Viewer, SeenMove>>();

/** A match's whole decision. Its offers are made once, however many seats ask. */
export function decisionIn(match: Match): Decision | undefined {
  const pending = pendingIn(match);
  if (pending && !decisions.has(match)) decisions.set(match, asDecision(pending));
  return decisions.get(match);
}

function seenMove(viewer: Viewer, id: number, move: Move): SeenMove {
  const seen = seenMoves.get(move) ?? new Map<Viewer, SeenMove>();
  if (seen.get(viewer)?.id !== id) {
    seen.set(viewer, { id, side: move.side, events: move.events.map((event) => eventFor(viewer, event)) });
    seenMoves.set(move, seen);
  }
  return seen.get(viewer)!;
}

/** What the rules let a seat see. `choosing` says whether it is to be given the choices. */
export function sightOf(
  match: Match,
  seat: SideId,
  choosing: boolean,
): Pick<View, 'viewer' | 'state' | 'moves' | 'decision'> {
  const { record, state } = match;
  const pending = pendingIn(match);
  // A finished battle has no secrets, but a player's own hand stays the one on show.
  const viewer = record.hands === 'open' || (!pending && seat === NOBODY) ? 'all' : seat;
  const waiting = pending && { side: pending.side, prompt: promptOf(pending), choices: [] };
  return {
    viewer,
    state: stateFor(viewer, state),
    moves: lineTo(record).map((id) => seenMove(viewer, id, moveAt(record, id))),
    decision: pending && choosing ? decisionFor(viewer, decisionIn(match)!) : waiting,
  };
}
