import { pathOf, SIDES, who, type Piece } from '../../../../engine';
import { declare, foesInReach, mayStrike, meleePreview } from '../combat';
import { attempt, rollSum } from '../dice';
import { terms } from '../effects';
import type { MedievalTurn, Melee, StepCalled } from '../game';
import { inReach } from '../ground';
import { apart, armyOf, doneBy, isFit, mark, note, onField, scruple } from '../men';
import { asking, declining } from '../options';
import { waysTo, type Way } from '../routes';
import { mvtOf } from '../values';
import { button, tell, why } from '../words';
import { walkOf } from './walk';

const MOST_EXTRA_ATTACKS = 3;

function raging(man: Piece, target: Piece): Melee {
  return { attackers: [man.id], defenders: [target.id], supporters: [], occasion: 'rage' };
}

function attackAgain(turn: MedievalTurn, man: Piece, target: Piece): void {
  note(turn, man, { extraAttacks: (doneBy(turn, man).extraAttacks ?? 0) + 1 });
  declare(turn, raging(man, target));
}

/** Those with the lowest score. */
function lowest(among: readonly Piece[], score: (man: Piece) => number): Piece[] {
  const scores = among.map(score);
  return among.filter((_, index) => scores[index] === Math.min(...scores));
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
  let nearest = lowest(others, (man) => apart(turn, me, man));
  while (nearest.length > 1) nearest = lowest(nearest, (man) => rollSum(turn, 'victim', 'M13.3', man));
  if (nearest[0]) turn.next({ kind: 'fury', piece, target: nearest[0].id });
}

export const rampage = asking<'rampage'>({
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => why('M13.3', 'ask.rampage', { man: at.piece(piece) }),
  *options(at, { piece }) {
    const man = at.piece(piece);
    for (const target of foesInReach(at, man)) {
      yield {
        action: { kind: 'attack', target: target.id },
        offer: () => ({ ...meleePreview(at, raging(man, target), 'do.attack'), picks: [who(target)] }),
        take: (turn) => attackAgain(turn, man, target),
      };
    }
    yield declining('finish', () => button('do.noAttack'));
  },
});

/** In blind fury he makes for the nearest man, friend or foe. */
export function fury(turn: MedievalTurn, step: StepCalled<'fury'>): void {
  const [man, target] = [turn.piece(step.piece), turn.piece(step.target)];
  tell(turn, 'M13.3', 'fury', { man, target });
  const gap = (hex: number): number => (inReach(turn, hex, target.hex) ? 0 : turn.map.grid.distance(hex, target.hex));
  const ways = waysTo(turn, man, { mp: Math.floor(mvtOf(turn, man) / 2) });
  const way = ways.reduce<Way | undefined>(
    (best, it) => (gap(it.hex) < gap(best?.hex ?? man.hex) ? it : best),
    undefined,
  );
  note(turn, man, { halted: false, refuge: man.hex });
  if (way) turn.next({ kind: 'walk', walk: walkOf(man, pathOf(way), 'advance') });
  turn.next({ ...step, kind: 'furyStrikes' });
}

export function furyStrikes(turn: MedievalTurn, step: StepCalled<'furyStrikes'>): void {
  const [man, target] = [turn.piece(step.piece), turn.piece(step.target)];
  if (onField(target) && mayStrike(turn, man, target)) attackAgain(turn, man, target);
}
