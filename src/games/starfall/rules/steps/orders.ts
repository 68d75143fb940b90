import {
  because,
  beginPhase,
  cardsIn,
  enemyOf,
  text,
  type Card,
  type HexId,
  type Offer,
  type Reason,
  type SideId,
} from '../../../../engine';
import { moveCard } from '../../../../mechanics';
import { clearTable } from '../battle';
import { CREDITS, type Ask, type StarfallPosition, type StarfallTurn, type StepCalled } from '../game';
import { hexPicked } from '../picks';
import { cardText, draw, gain } from '../sides';
import { pileAt, spentOf } from '../zones';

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
  beginPhase(turn, 'execution');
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
  prompt: (at, { side }) => ({
    ...because('S2.3', 'ask.reveal'),
    kind: 'reveal',
    ...(uncovered(at, side).length === 1 && { routine: 'lastPile' }),
  }),
  offer: (_, __, { hex }) => ({
    label: text('do.reveal', { hex: { hex } }),
    picks: [{ hex }],
    tone: 'select',
    opens: true,
  }),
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
  prompt: ({ rules }) => ({
    ...because('S3.4', 'ask.resupply', { cards: rules.resupply.cards, count: rules.resupply.credits }),
    routine: 'resupply',
  }),
  offer: (_, __, { kind }) => (kind === 'draw' ? DRAW_INSTEAD : { label: text('do.resupply'), picks: [], main: true }),
};
