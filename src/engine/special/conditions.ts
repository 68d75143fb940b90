import type { HexId } from '../../hex/grid';
import { roundOf } from '../rules/rounds';
import type { Position } from '../rules/ruleset';
import { sideNamed } from '../scenario/scenario';
import { enemyOf, SIDES, trackOf, type Piece, type SideId } from '../state/board';
import { hexesOf } from './hexes';
import { EXITED, isNamed, isOffstage } from './state';
import type { When } from './vocabulary';

export function scoreOf({ board, ruleset }: Position, side: SideId): number {
  return trackOf(board, ruleset.special!.score, side);
}

/** X3.2 */
export function holds(at: Position, side: SideId, hex: HexId): boolean {
  return at.piecesAt(hex).some((piece) => piece.side === side && at.ruleset.special!.roleOf(at, piece) === 'unit');
}

/** How many times over enough of the named pieces have met a fate. */
function timesOver(at: Position, name: string, { side, count }: When, fated: (piece: Piece) => boolean): number {
  const named = (piece: Piece): boolean => isNamed(at.scenario, piece, name, side);
  const met = at.board.pieces.filter((piece) => fated(piece) && named(piece)).length;
  return met && Math.floor(met / (count ?? at.board.pieces.filter(named).length));
}

/** X1.2, X1.6: how many times a condition is met, leaving out its die and its choice. Only losses and exits count past 1. */
export function timesMet(at: Position, when: When): number {
  const { scenario, board, map } = at;
  const hooks = at.ruleset.special!;
  const { round = 0, until = Infinity, reached, held, lost, exited, count, score, lead, card, after } = when;
  const side = sideNamed(scenario, when.side ?? '');
  if (roundOf(board) < round || roundOf(board) > until) return 0;
  if (after !== undefined && !scenario.triggers!.some(({ id }, index) => id === after && board.special!.fired[index]))
    return 0;
  if (score !== undefined && scoreOf(at, side) < score) return 0;
  if (lead !== undefined && scoreOf(at, side) - scoreOf(at, enemyOf(side)) < lead) return 0;
  if (card !== undefined && !(side < 0 ? SIDES : [side]).some((one) => hooks.cards?.played(at, one).includes(card)))
    return 0;
  const counts = (piece: Piece): boolean => isNamed(scenario, piece, when.by, when.side) && !!hooks.roleOf(at, piece);
  if (reached && hexesOf(map.grid, reached).filter((hex) => at.piecesAt(hex).some(counts)).length < (count ?? 1))
    return 0;
  const wanted = hexesOf(map.grid, held);
  if (held && wanted.filter((hex) => holds(at, side, hex)).length < (count ?? wanted.length)) return 0;
  const times = Math.min(
    lost === undefined ? Infinity : timesOver(at, lost, when, (piece) => !isOffstage(piece) && hooks.isLost(piece)),
    exited === undefined ? Infinity : timesOver(at, exited, when, ({ zone }) => zone === EXITED),
  );
  return times === Infinity ? 1 : times;
}
