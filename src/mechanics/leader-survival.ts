import * as z from 'zod';
import type { Board, Piece, SideId } from '../engine/state/board';
import type { Roll } from '../engine/state/events';
import type { Turn } from '../engine/rules/ruleset';
import type { Grid, HexId } from '../hex/grid';
import { diceCount, tally } from './dice-table';

/** So many dice are rolled at a leader, and so many deadly faces among them kill him. */
export const riskSchema = z.object({ dice: diceCount, deadly: z.int().min(1) });

export type Risk = z.infer<typeof riskSchema>;

export type Fate = 'kill' | 'safe';

/** Where lost leaders and destroyed units lie. */
export const LOST = 'lost';

export function survives(turn: Pick<Turn, 'roll'>, risk: Risk, roll: Omit<Roll<Fate>, 'count'>): boolean {
  return tally(turn.roll({ ...roll, count: risk.dice }), 'kill') < risk.deadly;
}

/** Takes a leader off the field, and remembers where he fell. */
export function fall(turn: Pick<Turn, 'emit'>, leader: Piece): void {
  turn.emit({ kind: 'prop', piece: leader.id, name: 'fellAt', value: leader.hex });
  turn.emit({ kind: 'strength', piece: leader.id, strength: 0, was: leader.strength });
  turn.emit({ kind: 'leave', piece: leader.id, zone: LOST });
}

/** As `fall`, in a game where he will be replaced (N10.1, A16.3): it also remembers when. */
export function fallUntilReplaced(turn: Pick<Turn, 'emit' | 'board'>, leader: Piece): void {
  turn.emit({ kind: 'prop', piece: leader.id, name: 'fellOn', value: turn.board.turn.number });
  fall(turn, leader);
}

/** A side's leaders who fell before this turn began. */
export function awaitingReplacement({ pieces, turn }: Board, side: SideId): Piece[] {
  return pieces.filter(
    (piece) => piece.side === side && piece.zone === LOST && Number(piece.props.fellOn) < turn.number,
  );
}

/** Where a replacement may appear, nearest to his predecessor first. */
export function replacementHexes(
  grid: Grid,
  leader: Piece,
  radius: number,
  canStand: (hex: HexId) => boolean,
): HexId[] {
  const fellAt = Number(leader.props.fellAt);
  const hexes = grid.within(fellAt, radius).filter(canStand);
  return hexes.sort((a, b) => grid.distance(fellAt, a) - grid.distance(fellAt, b));
}

export function replace(turn: Pick<Turn, 'emit'>, leader: Piece, hex: HexId): void {
  turn.emit({ kind: 'strength', piece: leader.id, strength: 1, was: leader.strength });
  turn.emit({ kind: 'move', pieces: [leader.id], path: [hex], manner: 'place' });
}
