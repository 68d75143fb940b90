import { because, text, who, type Actor, type Offer, type Text } from '../../../../engine';
import { orderOf } from '../command';
import type { ActionCalled, AncientsPosition, AncientsTurn, Ask, Blow, Order } from '../game';
import { atFullStrength, facing, inPlay, isLeader, placed } from '../pieces';
import { paceOf } from '../reach';
import { refuseFight } from '../refusals';
import { blowsOf, mayFight, previewOf } from '../targets';
import { shakenUnits } from './morale';

/** The prompts at which an ordered unit may attack. */
export const FIGHTING = ['fight', 'mustAttack'];

const HEADLINES = { fire: 'A6.1', attack: 'A7.1', bonus: 'A12.3', battleBack: 'A7.3' } as const;

/** Opens a combat, and queues all of it. */
export function declare(turn: AncientsTurn, blow: Blow): void {
  const [roller, target] = [turn.piece(blow.roller), turn.piece(blow.target)];
  turn.vars.fresh = [roller, target]
    .filter((piece) => !isLeader(piece) && atFullStrength(turn, piece))
    .map(({ id }) => id);
  turn.emit({ kind: 'combat', side: roller.side, from: roller.hex, to: target.hex });
  turn.explain?.(because(HEADLINES[blow.how], `declare.${blow.how}`, facing(roller, target)));
  // A6.2, A11.4: nobody evades or answers a shot, and a lone leader never fights.
  if (blow.how === 'fire' || isLeader(target)) {
    return turn.next({ kind: 'strike', blow, evading: false }, { kind: 'closeCombat' });
  }
  const melee = {
    attacker: roller.id,
    defender: target.id,
    from: roller.hex,
    to: target.hex,
    bonus: blow.how === 'bonus',
  };
  turn.next({ kind: 'defend', melee });
}

/** A16.1: morale is tested once the fighting is over, and still belongs to the combat. */
export function closeCombat(turn: AncientsTurn): void {
  const units = shakenUnits(turn).map(({ id }) => id);
  if (units.length > 0) turn.next({ kind: 'testMorale', units }, { kind: 'endCombat' });
  else endCombat(turn);
}

export function endCombat(turn: AncientsTurn): void {
  turn.vars.fresh = null;
  turn.vars.fallen = [];
  turn.vars.checked = [];
  turn.emit({ kind: 'combatEnd' });
}

export function offerBlow(at: AncientsPosition, blow: Blow): Offer {
  const [roller, target] = [at.piece(blow.roller), at.piece(blow.target)];
  return {
    label: text(blow.how === 'fire' ? 'do.fire' : 'do.attack', facing(roller, target)),
    picks: [who(roller), { hex: target.hex }],
    tone: 'attack',
    preview: previewOf(at, blow),
    combat: true,
    ...(blow.how === 'fire' && { shot: true }),
  };
}

function blowOf({ kind, piece, target }: ActionCalled<'attack' | 'fire'>): Blow {
  return { roller: piece, target, how: kind };
}

/** A2.4: warriors who charged must attack while they have a target. */
function mustAttack(at: AncientsPosition, order: Order): boolean {
  const unit = at.piece(order.piece);
  return order.moved > 0 && !isLeader(unit) && order.moved > paceOf(at, unit).move && blowsOf(at, order).length > 0;
}

function unspent(at: AncientsPosition, last: boolean): Text | undefined {
  const ready = at.vars.orders.find((order) => blowsOf(at, order).length > 0);
  if (ready) return text('caution.fight', placed(at.piece(ready.piece)));
  const idle = at.vars.orders.every((order) => order.moved === 0 && order.fought === 0);
  const unmoved = last && idle && at.vars.orders.some((order) => order.mayMove && inPlay(at.piece(order.piece)));
  return unmoved ? text('caution.idle') : undefined;
}

function spend(turn: AncientsTurn, order: Order): void {
  order.fought++;
  if (mayFight(turn, order)) return;
  turn.emit({ kind: 'mark', piece: order.piece, marker: 'ordered', on: false });
  turn.emit({ kind: 'mark', piece: order.piece, marker: 'spent', on: true });
}

/** A15.5. A4.24: the shots of a Volleys card may come in any order. */
export const fight: Ask<'fight', 'attack' | 'fire' | 'finish'> = {
  side: (at) => at.board.turn.side,
  insists: (_, { last }) => last,
  choices(at) {
    const entries: (Actor | { kind: 'finish' })[] = [];
    for (const order of at.vars.orders) if (mayFight(at, order)) entries.push(order.piece);
    if (!at.vars.orders.some((order) => mustAttack(at, order))) entries.push({ kind: 'finish' });
    return entries;
  },
  actors: {
    choices: (at, _, piece) =>
      blowsOf(at, orderOf(at, at.piece(piece))!).map(({ target, how }) => ({
        kind: how === 'fire' ? 'fire' : 'attack',
        piece,
        target,
      })),
    of: (action) => (action.kind === 'finish' ? undefined : action.piece),
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    declare(turn, blowOf(action));
    spend(turn, orderOf(turn, turn.piece(action.piece))!);
    turn.next(step);
  },
  prompt(at) {
    const bound = at.vars.orders.find((order) => mustAttack(at, order));
    if (bound) return { ...because('A2.4', 'ask.mustAttack', placed(at.piece(bound.piece))), kind: 'mustAttack' };
    const kind = at.vars.orders.some((order) => blowsOf(at, order).length > 0) ? 'fight' : 'endTurn';
    return { ...because('A15.5', `ask.${kind}`), kind };
  },
  offer(at, { last }, action) {
    if (action.kind !== 'finish') return offerBlow(at, blowOf(action));
    return { label: text(last ? 'do.endTurn' : 'do.finishFiring'), picks: [], main: true, caution: unspent(at, last) };
  },
  refuse: (at, _, picks) => refuseFight(at, picks),
};
