import {
  endBattle,
  enemyOf,
  isLastRound,
  isOffstage,
  isSpared,
  NOBODY,
  ownerOf,
  SIDES,
  specialScore,
  takeHex,
  trackOf,
  type Piece,
  type RuleId,
  type SideId,
} from '../../../engine';
import { POINTS, type MedievalPosition, type MedievalTurn, type State } from './game';
import { isEngaged, manAt, structureAt } from './ground';
import { dropOut } from './harm';
import { perMuster } from './memo';
import { apart, armyOf, doneBy, has, is, isActive, isFit, kitOf, note, onField, rivalOf, unmark } from './men';
import { tell, why } from './words';

/** The friends joined to a man through friends who pass a test, himself first. The search ends once it has `enough`. */
export function chainOf(
  at: MedievalPosition,
  man: Piece,
  belongs: (friend: Piece) => boolean,
  enough = Infinity,
): Piece[] {
  const [chain, met] = [[man], new Set([man])];
  for (const link of chain) {
    if (chain.length >= enough) break;
    for (const hex of at.map.grid.around(link.hex)) {
      const other = manAt(at, hex);
      if (other?.side !== man.side || met.has(other)) continue;
      met.add(other);
      if (belongs(other)) chain.push(other);
    }
  }
  return chain;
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
    if (stands(man) && ((moving && formation === 'spear-wall') || chainOf(turn, man, stands, least).length >= least))
      continue;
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

const BONDS = ['shield-wall', 'spear-wall', 'paired', 'duelling'] as const;
const bondedOf = perMuster((at, side) => armyOf(at, side).filter((man) => BONDS.some((bond) => is(man, bond))));

/** Ends whatever no longer holds: formations, loading pairs and duels. */
export function tidy(turn: MedievalTurn, moving: boolean): void {
  for (const side of SIDES) {
    for (const man of bondedOf(turn, side)) {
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

/** M1.5, M1.6: the worth of the men that a side has lost, and whether it has none left to fight. */
const lossesOf = perMuster((at, side) => {
  let [worth, broken] = [0, true];
  for (const man of armyOf(at, side)) {
    if (isOffstage(man)) continue;
    if (!onField(man) || is(man, 'captive')) worth += kitOf(at, man).worth;
    else broken &&= is(man, 'rout') && !has(at, man, 'stubborn');
  }
  return { worth, broken };
});

function keepScore(turn: MedievalTurn, side: SideId, roundEnds: boolean): number {
  const value =
    objectivePoints(turn, side, roundEnds) + lossesOf(turn, enemyOf(side)).worth + specialScore(turn.board, side);
  if (value !== trackOf(turn.board, POINTS, side)) turn.emit({ kind: 'track', track: POINTS, side, value });
  return value;
}

/** M1.5, M1.6: keeps the score, and ends the battle if it is decided. */
export function judge(turn: MedievalTurn, roundEnds = false): void {
  const { sides } = turn.scenario;
  const scores = SIDES.map((side) => keepScore(turn, side, roundEnds));
  const ends = (way: string, rule: RuleId, wins: (side: SideId) => boolean): boolean => {
    const [side, ...others] = SIDES.filter(wins);
    if (side === undefined) return false;
    if (others.length > 0) endBattle(turn, NOBODY, [why('M1.5', 'end.even')]);
    else endBattle(turn, side, [why(rule, `end.${way}`, { side: { side } })]);
    return true;
  };
  if (ends('broken', 'M1.5', (side) => lossesOf(turn, enemyOf(side)).broken && !isSpared(turn.board, enemyOf(side))))
    return;
  if (ends('points', 'M1.6', (side) => scores[side]! >= (sides[side]?.points ?? Infinity))) return;
  if (!roundEnds || !isLastRound(turn) || ends('heldOut', 'M1.6', (side) => sides[side]?.holdsOut === true)) return;
  ends('ahead', 'M1.6', (side) => scores[side] === Math.max(...scores));
}
