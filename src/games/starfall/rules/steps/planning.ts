import {
  because,
  beginPhase,
  beginRound,
  enemyOf,
  NOBODY,
  text,
  type Actor,
  type HexId,
  type Offer,
} from '../../../../engine';
import { facesIn, moveCard, oncePer } from '../../../../mechanics';
import { clearTable } from '../battle';
import { canBuildAt, isOpen, routesOf } from '../field';
import type { ActionCalled, Ask, StarfallPosition, StarfallTurn, StepCalled } from '../game';
import { cardText } from '../sides';
import { ORDERS, type Order } from '../tables';
import { armyOf } from '../units';
import { pileAt, tokensOf } from '../zones';

type Plan = StepCalled<'plan'>;

/** S2.1, S2.2. S1.4: orders that the scenario placed stand in for the first Planning. */
export function startRound(turn: StarfallTurn): void {
  const { first, piles } = turn.vars;
  turn.emit({ kind: 'turn', number: beginRound(turn), side: NOBODY });
  beginPhase(turn, 'planning');
  turn.explain?.(because('S2.1', 'round.first', { side: { side: first } }));
  for (let left = piles.length > 0 ? 0 : turn.rules.ordersPerRound; left > 0; left--) {
    turn.next({ kind: 'plan', side: first, left }, { kind: 'plan', side: enemyOf(first), left });
  }
  turn.next({ kind: 'execution', side: first }, { kind: 'regroup' });
}

/** Each of `ORDERS` on every hex, with its offer once wanted. A large map has tens of thousands, so they are kept. */
const placementsOn = oncePer(
  (at: StarfallPosition) => at.map.grid,
  ({ map: { grid } }) =>
    ORDERS.map((order) => ({
      actions: grid.hexes.map((hex) => Object.freeze<ActionCalled<'order'>>({ kind: 'order', order, hex })),
      offers: Array<Offer>(grid.size),
    })),
);

function tokenOf({ order }: ActionCalled<'order'>): Actor {
  return ORDERS.indexOf(order as Order);
}

const reaches = new WeakMap<StarfallPosition, { step: Plan; hexes: Set<HexId> }>();

/** The hexes that some unit could move to, found once for all the offers of a decision. */
function reachOf(at: StarfallPosition, step: Plan): Set<HexId> {
  const known = reaches.get(at);
  if (known?.step === step) return known.hexes;
  const hexes = new Set<HexId>();
  for (const unit of armyOf(at, step.side)) for (const { hex } of routesOf(at, unit)) hexes.add(hex);
  reaches.set(at, { step, hexes });
  return hexes;
}

/** Any hex takes any order (S2.2), but the board stresses those where it could do something as things stand. */
function toneOf(at: StarfallPosition, step: Plan, { order, hex }: ActionCalled<'order'>): Offer['tone'] {
  const { side } = step;
  if (order === 'build') return canBuildAt(at, hex, side) ? 'move' : 'spent';
  if (order !== 'mobilize') return at.vars.piles.includes(hex) ? 'move' : 'spent';
  if (!reachOf(at, step).has(hex)) return 'spent';
  return isOpen(at, hex, side) ? 'move' : 'attack';
}

/** S2.2. The actors are the kinds of token in hand, by their place in `ORDERS`. */
export const plan: Ask<'plan', 'order'> = {
  side: (_, { side }) => side,
  insists: () => true,
  choices(at, { side }) {
    const tokens = facesIn(at.board, tokensOf(side));
    return ORDERS.map((_, token) => token).filter((token) => tokens.includes(ORDERS[token]!));
  },
  actors: { choices: (at, _, token) => placementsOn(at)[token]!.actions, of: tokenOf },
  answer(turn, { side }, { order, hex }) {
    const covers = turn.vars.piles.includes(hex);
    clearTable(turn);
    moveCard(turn, order, tokensOf(side), pileAt(hex), { seenBy: 'owner' });
    if (!covers) turn.vars.piles.push(hex);
    turn.explain?.(because('S2.2', covers ? 'order.stacked' : 'order.placed', { side: { side }, hex: { hex } }));
  },
  prompt: (_, { left }) => ({
    ...because('S2.2', 'ask.order', { count: left }),
    kind: 'order',
    private: true,
    ...(left > 1 && { series: true }),
  }),
  offer(at, step, action) {
    const { order, hex } = action;
    const { label, picks } = (placementsOn(at)[tokenOf(action)]!.offers[hex] ??= {
      label: text('do.order', { order: cardText(order), hex: { hex } }),
      picks: [{ option: `card.${order}` }, { hex }],
    });
    return { label, picks, tone: toneOf(at, step, action) };
  },
  refuse: () => because('S2.2', 'no.tokenFirst'),
};
