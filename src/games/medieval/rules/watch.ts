import { enemyOf, type Piece } from '../../../engine';
import type { MedievalPosition, MedievalTurn } from './game';
import { fieldOf, perMuster } from './memo';
import { activeOf, apart, fieldedOf, idsOf, is, kitOf, onField, piecesOf } from './men';
import { foesSeenBy, isSpotted, sees } from './sight';

/** M8.3, M8.5: a crossbowman watches as far as a flight and a move could bring an enemy within his range. */
export function watchOf(at: MedievalPosition, man: Piece): number {
  return kitOf(at, man).missile!.range.long + 2 * at.survey.longestMove;
}

/** M8.5: some crossbowmen begin to watch whoever they can see. */
export function beginWatch(turn: MedievalTurn, men: readonly Piece[]): void {
  for (const man of men) {
    if (!onField(man) || kitOf(turn, man).missile?.kind !== 'crossbow') continue;
    const marks = foesSeenBy(turn, man, watchOf(turn, man));
    if (marks.length > 0) turn.vars.watched[man.id] = idsOf(marks);
  }
}

const aimersOf = perMuster((at, side) => fieldedOf(at, side).filter((man) => is(man, 'aiming')));

/** M8.5: those who have taken aim. */
export function aimers(at: MedievalPosition): Piece[] {
  return [...aimersOf(at, 0), ...aimersOf(at, 1)];
}

/** M8.5: each man who has taken aim loses track of whoever he cannot see, and the rest stop watching. */
export function keepWatch(turn: MedievalTurn): void {
  const { watched } = turn.vars;
  turn.vars.watched = {};
  for (const man of aimers(turn)) {
    const seen = piecesOf(turn, watched[man.id] ?? []).filter((foe) => onField(foe) && sees(turn, man.hex, foe.hex));
    turn.vars.watched[man.id] = idsOf(seen);
  }
}

/** More moves than two enemies can close by in a turn, with every flight, advance and rage. */
const MOVES_IN_A_TURN = 7;

/** M1.4: those whom no active enemy can see, of the men who are near enough to attack anyone this turn. */
export function unseenMen(at: MedievalPosition): Piece[] {
  const closing = MOVES_IN_A_TURN * at.survey.longestMove;
  return [...activeOf(at, 0), ...activeOf(at, 1)].filter((man) => {
    const reach = closing + (kitOf(at, man).missile?.range.long ?? 0);
    const foes = fieldOf(at).menAbout(enemyOf(man.side), man.hex, reach);
    return foes.some((foe) => apart(at, man, foe) <= reach) && !isSpotted(at, enemyOf(man.side), man.hex);
  });
}
