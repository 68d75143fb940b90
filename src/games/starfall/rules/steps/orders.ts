import {
  because,
  cardsIn,
  enemyOf,
  NOBODY,
  text,
  type Card,
  type HexId,
  type Offer,
  type Reason,
  type SideId,
} from '../../../../engine';
import { facesIn, moveCard } from '../../../../mechanics';
import { clearTable } from '../battle';
import { holds, isOpen, isSite, routeTo } from '../field';
import {
  CREDITS,
  type ActionCalled,
  type Ask,
  type StarfallPosition,
  type StarfallTurn,
  type StepCalled,
} from '../game';
import { hexPicked } from '../picks';
import { cardText, draw, gain } from '../sides';
import { ORDERS } from '../tables';
import { onMap } from '../units';
import { pileAt, spentOf, tokensOf } from '../zones';

/** S2.1, S2.2. S1.4: orders that the scenario placed stand in for the first Planning. */
export function startRound(turn: StarfallTurn): void {
  const { first, piles } = turn.vars;
  turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side: NOBODY });
  turn.explain?.(because('S2.1', 'round.first', { side: { side: first } }));
  for (let left = piles.length > 0 ? 0 : turn.rules.ordersPerRound; left > 0; left--) {
    turn.next({ kind: 'plan', side: first, left }, { kind: 'plan', side: enemyOf(first), left });
  }
  turn.next({ kind: 'execution', side: first }, { kind: 'regroup' });
}

/** Any hex takes any order (S2.2), but the board stresses those where it could do something as things stand. */
function promiseOf(at: StarfallPosition, side: SideId, order: string, hex: HexId): Offer['tone'] {
  if (order === 'build') return isSite(at, hex, side) && holds(at, hex, side) ? 'move' : 'spent';
  if (order !== 'mobilize') return at.vars.piles.includes(hex) ? 'move' : 'spent';
  if (!at.board.pieces.some((unit) => unit.side === side && onMap(unit) && routeTo(at, unit, hex))) return 'spent';
  return isOpen(at, hex, side) ? 'move' : 'attack';
}

/** S2.2 */
export const plan: Ask<'plan', 'order'> = {
  side: (_, { side }) => side,
  insists: () => true,
  choices(at, { side }) {
    const tokens = facesIn(at.board, tokensOf(side));
    const choices: ActionCalled<'order'>[] = [];
    for (const order of ORDERS) {
      if (tokens.includes(order)) for (const hex of at.map.grid.hexes) choices.push({ kind: 'order', order, hex });
    }
    return choices;
  },
  answer(turn, { side }, { order, hex }) {
    const covers = turn.vars.piles.includes(hex);
    clearTable(turn);
    moveCard(turn, order, tokensOf(side), pileAt(hex), { seenBy: 'owner' });
    if (!covers) turn.vars.piles.push(hex);
    turn.explain?.(because('S2.2', covers ? 'order.stacked' : 'order.placed', { side: { side }, hex: { hex } }));
  },
  prompt: (_, { left }) => ({ ...because('S2.2', 'ask.order', { count: left }), private: true }),
  offer: (at, { side }, { order, hex }) => ({
    label: text('do.order', { order: cardText(order), hex: { hex } }),
    picks: [{ option: `card.${order}` }, { hex }],
    tone: promiseOf(at, side, order, hex),
  }),
  refuse: () => because('S2.2', 'no.tokenFirst'),
};

function topOf(at: StarfallPosition, hex: HexId): Card | undefined {
  return cardsIn(at.board, pileAt(hex)).at(-1);
}

function hasOrderAt(at: StarfallPosition, hex: HexId, side: SideId): boolean {
  return cardsIn(at.board, pileAt(hex)).some(({ owner }) => owner === side);
}

function uncovered(at: StarfallPosition, side: SideId): HexId[] {
  return at.vars.piles.filter((hex) => topOf(at, hex)?.owner === side);
}

/** S2.3, S2.4 */
export function execution(turn: StarfallTurn, { side }: StepCalled<'execution'>): void {
  if (turn.vars.piles.length === 0) return;
  if (uncovered(turn, side).length > 0) turn.next({ kind: 'revealOrder', side });
  else if (turn.vars.piles.some((hex) => hasOrderAt(turn, hex, side))) {
    turn.explain?.(because('S2.4', 'order.allCovered', { side: { side } }));
    draw(turn, side, 1);
  }
  turn.next({ kind: 'execution', side: enemyOf(side) });
}

/** S2.3. Which pile is picked is no secret, so nobody need look away; a private look shows what the orders are. */
export const revealOrder: Ask<'revealOrder', 'reveal'> = {
  side: (_, { side }) => side,
  insists: () => true,
  choices: (at, { side }) => uncovered(at, side).map((hex) => ({ kind: 'reveal', hex })),
  answer(turn, { side }, { hex }) {
    const order = topOf(turn, hex)!.face!;
    clearTable(turn);
    moveCard(turn, order, pileAt(hex), spentOf(side));
    if (!topOf(turn, hex)) turn.vars.piles = turn.vars.piles.filter((other) => other !== hex);
    turn.explain?.(because('S2.3', 'order.revealed', { side: { side }, order: cardText(order), hex: { hex } }));
    if (order === 'mobilize') turn.next({ kind: 'mobilize', side, hex, from: null });
    else if (order === 'build') turn.next({ kind: 'build', side, hex, bought: 0 });
    else turn.next({ kind: 'resupply', side });
  },
  prompt: () => because('S2.3', 'ask.reveal'),
  offer: (_, __, { hex }) => ({ label: text('do.reveal', { hex: { hex } }), picks: [{ hex }], tone: 'select' }),
  refuse(at, { side }, picks) {
    const hex = hexPicked(at, picks);
    if (hex === undefined) return because('S2.3', 'no.revealFirst');
    return because('S2.3', hasOrderAt(at, hex, side) ? 'no.covered' : 'no.orderThere', { hex: { hex } });
  },
};

/** S2.4. `useless` says why the order could do nothing, where that is so. */
export function drawInstead(turn: StarfallTurn, side: SideId, useless?: Reason): void {
  if (useless) turn.explain?.(useless);
  turn.explain?.(because('S2.4', 'order.forgone', { side: { side } }));
  draw(turn, side, 1);
}

export const DRAW_INSTEAD: Offer = { label: text('do.draw'), picks: [] };

/** S3.4 */
export const resupply: Ask<'resupply', 'resupply' | 'draw'> = {
  side: (_, { side }) => side,
  choices: () => [{ kind: 'resupply' }, { kind: 'draw' }],
  answer(turn, { side }, { kind }) {
    if (kind === 'draw') return drawInstead(turn, side);
    const { cards, credits } = turn.rules.resupply;
    draw(turn, side, cards);
    turn.explain?.(because('S3.4', 'resupplied', { side: { side }, count: credits }));
    gain(turn, side, CREDITS, credits);
  },
  prompt: ({ rules }) =>
    because('S3.4', 'ask.resupply', { cards: rules.resupply.cards, count: rules.resupply.credits }),
  offer: (_, __, { kind }) => (kind === 'draw' ? DRAW_INSTEAD : { label: text('do.resupply'), picks: [], main: true }),
};
