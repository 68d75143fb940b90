import * as z from 'zod';
import type { Scenario } from '../scenario/scenario';
import { NOBODY, type Board } from '../state/board';
import type { GameEvent } from '../state/events';
import type { Game, Position, Turn } from './ruleset';

/** A scenario's `rounds`, in a game that ends after so many. */
export const roundsField = z.int().min(1).max(500).optional();

/** A round is a turn for each side, counted from 1. Where both sides share a turn, that is a round. */
export function roundOf({ round, turn }: Board): number {
  return round ?? (turn.side === NOBODY ? turn.number : Math.ceil(turn.number / 2));
}

/** The last round that some events begin. */
export function roundBegunIn(events: readonly GameEvent[]): number | undefined {
  return events.findLast((event) => event.kind === 'round')?.number;
}

/** Special rules keep time by rounds. */
export function countsRounds({ triggers }: Scenario): boolean {
  return Boolean(triggers?.length);
}

/** The time as players count it: by rounds where the battle does, or where the sides act together. */
export function timeOf(scenario: Scenario, board: Board): { by: 'turn' | 'round'; number: number } {
  const by = countsRounds(scenario) || board.turn.side === NOBODY ? 'round' : 'turn';
  return { by, number: Math.max(1, by === 'round' ? roundOf(board) : board.turn.number) };
}

/** Call it before the round's first `turn` event. */
export function beginRound(turn: Pick<Turn, 'board' | 'emit'>): number {
  const number = roundOf(turn.board) + 1;
  turn.emit({ kind: 'round', number });
  return number;
}

export function beginPhase(turn: Pick<Turn, 'board' | 'emit'>, name: string): void {
  if (turn.board.phase !== name) turn.emit({ kind: 'phase', name });
}

export function isLastRound<G extends Game>(at: Position<G>): boolean {
  return roundOf(at.board) >= (at.ruleset.lastRound?.(at) ?? Infinity);
}
