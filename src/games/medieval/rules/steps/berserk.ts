import { pathOf, SIDES, type Piece, type PieceId } from '../../../../engine';
import { declare, foesInReach, mayStrike, meleePreview } from '../combat';
import { attempt, rollSum } from '../dice';
import { terms } from '../effects';
import type { Asking, MedievalTurn, Melee, StepCalled } from '../game';
import { inReach } from '../ground';
import { apart, armyOf, doneBy, isFit, mark, note, onField, scruple } from '../men';
import { nearest, waysTo } from '../routes';
import { mvtOf } from '../values';
import { button, tell, why } from '../words';
import { walkOf } from './walk';

const MOST_EXTRA_ATTACKS = 3;

function raging(man: PieceId, target: PieceId): Melee {
  return { attackers: [man], defenders: [target], supporters: [], occasion: 'rage' };
}

function attackAgain(turn: MedievalTurn, man: Piece, target: PieceId): void {
  note(turn, man, { extraAttacks: (doneBy(turn, man).extraAttacks ?? 0) + 1 });
  declare(turn, raging(man.id, target));
}

/** Those with the lowest score. */
function lowest(among: readonly Piece[], score: (man: Piece) => number): Piece[] {
  const scores = among.map(score);
  const least = Math.min(...scores);
  return among.filter((_, index) => scores[index] === least);
}

/** M13.3 */
export function rage(turn: MedievalTurn, { piece }: StepCalled<'rage'>): void {
  const me = turn.piece(piece);
  if (!isFit(me) || (doneBy(turn, me).extraAttacks ?? 0) >= MOST_EXTRA_ATTACKS) return;
  const bands = [[7, 'nothing'] as const, [10, 'enraged'] as const, [Infinity, 'fury'] as const];
  const result = attempt(turn, me, { name: 'rage', rule: 'M13.3', terms: terms(turn, { me }, 'rage', {}), bands });
  if (result === 'nothing') return;
  mark(turn, me, 'enraged');
  if (result === 'enraged') return turn.next({ kind: 'rampage', piece });
  const others = SIDES.flatMap((side) => armyOf(turn, side)).filter(
    (man) => man !== me && onField(man) && !scruple(turn, me, man),
  );
  let victims = lowest(others, (man) => apart(turn, me, man));
  while (victims.length > 1) victims = lowest(victims, (man) => rollSum(turn, 'victim', 'M13.3', man));
  if (victims[0]) turn.next({ kind: 'fury', piece, target: victims[0].id });
}

export const rampage: Asking<'rampage'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => why('M13.3', 'ask.rampage', { man: at.piece(piece) }),
  choices: (at, { piece }) => [
    ...foesInReach(at, at.piece(piece)).map(({ id }) => ({ kind: 'attack', target: id })),
    { kind: 'finish' },
  ],
  offer: (at, { piece }, { target }) =>
    target === undefined
      ? button('do.noAttack')
      : { ...meleePreview(at, raging(piece, target), 'do.attack'), picks: [{ piece: target }] },
  answer(turn, { piece }, { target }) {
    if (target !== undefined) attackAgain(turn, turn.piece(piece), target);
  },
};

/** In blind fury he makes for the nearest man, friend or foe. */
export function fury(turn: MedievalTurn, step: StepCalled<'fury'>): void {
  const [man, target] = [turn.piece(step.piece), turn.piece(step.target)];
  tell(turn, 'M13.3', 'fury', { man, target });
  const gap = (hex: number): number => (inReach(turn, hex, target.hex) ? 0 : turn.map.grid.distance(hex, target.hex));
  const way = nearest(man, waysTo(turn, man, { mp: Math.floor(mvtOf(turn, man) / 2) }), gap);
  note(turn, man, { halted: false, refuge: man.hex });
  if (way) turn.next({ kind: 'walk', walk: walkOf(man, pathOf(way), 'advance') });
  turn.next({ ...step, kind: 'furyStrikes' });
}

export function furyStrikes(turn: MedievalTurn, step: StepCalled<'furyStrikes'>): void {
  const [man, target] = [turn.piece(step.piece), turn.piece(step.target)];
  if (onField(target) && mayStrike(turn, man, target)) attackAgain(turn, man, target.id);
}
