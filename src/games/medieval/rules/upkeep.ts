import {
  connected,
  endBattle,
  enemyOf,
  isLastRound,
  NOBODY,
  ownerOf,
  SIDES,
  takeHex,
  trackOf,
  type Piece,
  type SideId,
} from '../../../engine';
import { POINTS, type MedievalPosition, type MedievalTurn, type State } from './game';
import { isEngaged, manAt, structureAt } from './ground';
import { dropOut } from './harm';
import { apart, armyOf, doneBy, has, is, isActive, isFit, kitOf, note, onField, rivalOf, unmark } from './men';
import { tell, why } from './words';

/** The friends joined to a man through friends who pass a test, himself included. */
export function chainOf(at: MedievalPosition, man: Piece, belongs: (friend: Piece) => boolean): Piece[] {
  const hexes = connected(at.map.grid, man.hex, (hex) => {
    const other = manAt(at, hex);
    return other?.side === man.side && belongs(other);
  });
  return [man, ...[...hexes].slice(1).map((hex) => manAt(at, hex)!)];
}

export const FORMATIONS = {
  'shield-wall': { least: 2, rule: 'M10.1' },
  'spear-wall': { least: 3, rule: 'M17.2' },
} as const satisfies Partial<Record<State, unknown>>;

export type Formation = keyof typeof FORMATIONS;

/** M10.1, M17.2. A spear wall may come apart while its side is `moving`, so long as it closes up again. */
function dressRanks(turn: MedievalTurn, man: Piece, moving: boolean): void {
  for (const formation of Object.keys(FORMATIONS) as Formation[]) {
    if (!is(man, formation)) continue;
    const { least } = FORMATIONS[formation];
    const stands = (member: Piece): boolean => is(member, formation) && isFit(member);
    if (stands(man) && ((moving && formation === 'spear-wall') || chainOf(turn, man, stands).length >= least)) continue;
    dropOut(turn, man, stands(man) ? 'alone' : 'unfit');
  }
}

/** M8.3 */
function checkPair(turn: MedievalTurn, man: Piece): void {
  const pair = [man, turn.piece(doneBy(turn, man).partner ?? man.id)];
  if (pair.every((it) => isActive(it) && it.hex === doneBy(turn, it).post && !isEngaged(turn, it))) return;
  tell(turn, 'M8.3', 'pair.broken', { men: pair });
  for (const it of pair) {
    unmark(turn, it, 'paired');
    // The loader has no shot of his own to fall back on.
    note(turn, it, { duty: undefined, ...(doneBy(turn, it).duty === 'loading' && { defensive: true }) });
  }
}

/** M16.4 */
function checkDuel(turn: MedievalTurn, man: Piece, rival: Piece): void {
  if (onField(man) && onField(rival) && apart(turn, man, rival) <= 3) return;
  tell(turn, 'M16.4', 'duel.cancelled', { man, target: rival });
  for (const it of [man, rival]) unmark(turn, it, 'duelling');
}

/** Ends whatever no longer holds: formations, loading pairs and duels. */
export function tidy(turn: MedievalTurn, moving: boolean): void {
  for (const side of SIDES) {
    for (const man of armyOf(turn, side)) {
      if (man.markers.length === 0) continue;
      dressRanks(turn, man, moving && side === turn.board.turn.side);
      if (is(man, 'paired')) checkPair(turn, man);
      const rival = rivalOf(turn, man);
      if (rival) checkDuel(turn, man, rival);
    }
  }
}

/** M1.6: an objective is won once, and stays won. One to be held is claimed only as a round ends. */
function objectivePoints(turn: MedievalTurn, side: SideId, roundEnds: boolean): number {
  let sum = 0;
  for (const { hex, goal, points } of turn.survey.objectives[side]!) {
    const holder = manAt(turn, hex);
    const met = goal === 'destroy' ? !structureAt(turn, hex) : roundEnds && holder?.side === side && isActive(holder);
    if (met && ownerOf(turn.board, hex) === NOBODY) {
      tell(turn, 'M1.6', `objective.${goal}`, { side: { side }, hex: { hex }, count: points }, [hex]);
      takeHex(turn, hex, side);
    }
    if (ownerOf(turn.board, hex) === side) sum += points;
  }
  return sum;
}

function isLost(man: Piece): boolean {
  return !onField(man) || is(man, 'captive');
}

function keepScore(turn: MedievalTurn, side: SideId, roundEnds: boolean): number {
  const taken = armyOf(turn, enemyOf(side)).filter(isLost);
  const value = taken.reduce((sum, man) => sum + kitOf(turn, man).worth, objectivePoints(turn, side, roundEnds));
  if (value !== trackOf(turn.board, POINTS, side)) turn.emit({ kind: 'track', track: POINTS, side, value });
  return value;
}

/** M1.5, M1.6: keeps the score, and ends the battle if it is decided. */
export function judge(turn: MedievalTurn, roundEnds = false): void {
  const { sides } = turn.scenario;
  const scores = SIDES.map((side) => keepScore(turn, side, roundEnds));
  const best = Math.max(...scores);
  const timeUp = roundEnds && isLastRound(turn);
  const ways: Record<string, (side: SideId) => boolean> = {
    broken: (side) =>
      armyOf(turn, enemyOf(side)).every((man) => isLost(man) || (is(man, 'rout') && !has(turn, man, 'stubborn'))),
    points: (side) => scores[side]! >= (sides[side]?.points ?? Infinity),
    heldOut: (side) => timeUp && sides[side]?.holdsOut === true,
    ahead: (side) => timeUp && scores[side] === best,
  };
  for (const [way, wins] of Object.entries(ways)) {
    const winners = SIDES.filter(wins);
    if (winners.length === 0) continue;
    if (winners.length > 1) return endBattle(turn, NOBODY, [why('M1.5', 'end.even')]);
    const side = winners[0]!;
    return endBattle(turn, side, [why(way === 'broken' ? 'M1.5' : 'M1.6', `end.${way}`, { side: { side } })]);
  }
}
