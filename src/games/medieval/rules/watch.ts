import { enemyOf, SIDES, type Piece } from '../../../engine';
import type { MedievalPosition, MedievalTurn } from './game';
import { activeOf, apart, armyOf, idsOf, is, kitOf, onField, piecesOf } from './men';
import { foesSeenBy, lookout, sees } from './sight';

/** The longest move that anyone has. */
function longestMove({ rules }: MedievalPosition): number {
  return Math.max(rules.horse.sound, rules.horse.wounded, ...Object.values(rules.profiles).map(({ mvt }) => mvt));
}

/** M8.3, M8.5: the enemies in a crossbowman's sight whom a flight and a move could bring within his range. */
export function marksFor(at: MedievalPosition, man: Piece): Iterable<Piece> {
  return foesSeenBy(at, man, kitOf(at, man).missile!.range.long + 2 * longestMove(at));
}

/** M8.5: some crossbowmen begin to watch whoever they can see. */
export function beginWatch(turn: MedievalTurn, men: readonly Piece[]): void {
  for (const man of men) {
    if (!onField(man) || kitOf(turn, man).missile?.kind !== 'crossbow') continue;
    const marks = [...marksFor(turn, man)];
    if (marks.length > 0) turn.vars.watched[man.id] = idsOf(marks);
  }
}

/** M8.5: those who have taken aim. */
export function aimers(at: MedievalPosition): Piece[] {
  return SIDES.flatMap((side) => armyOf(at, side)).filter((man) => onField(man) && is(man, 'aiming'));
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
  const closing = MOVES_IN_A_TURN * longestMove(at);
  return SIDES.flatMap((side) => {
    const [seen, foes] = [lookout(at, enemyOf(side)), armyOf(at, enemyOf(side)).filter(onField)];
    return activeOf(at, side).filter((man) => {
      const reach = closing + (kitOf(at, man).missile?.range.long ?? 0);
      return foes.some((foe) => apart(at, man, foe) <= reach) && !seen(man.hex);
    });
  });
}
