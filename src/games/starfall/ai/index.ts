import { cardsIn, enemyOf, trackOf, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { canEnter, groundAt, holds } from '../rules/field';
import { CREDITS, POINTS, type Starfall, type StarfallPosition, type Step } from '../rules/game';
import { handSize } from '../rules/sides';
import { armyOf, typeOf } from '../rules/units';
import { handOf } from '../rules/zones';
import { kindsIn } from './forces';
import { Outlook, POINT } from './outlook';
import { BANKED, CARD, cardWorth, scoreChoices } from './score-choices';
import { suspect } from './suspect';
import { guesses } from './tuning';
import weights from './weights.json';

/** Points, troops, credits and ground. */
function assets(outlook: Outlook): number {
  const { at, side, army, credit } = outlook;
  let worth = POINT * trackOf(at.board, POINTS, side) + BANKED * credit * trackOf(at.board, CREDITS, side);
  for (const kind of kindsIn(at, army)) worth += credit * kind.worth;
  for (const hex of new Set([at.survey.homes[side]!, ...army.map((unit) => unit.hex)])) {
    worth += outlook.worth(hex, kindsIn(at, outlook.garrison(hex)));
  }
  return worth;
}

function of(at: StarfallPosition, side: SideId): number {
  const [ours, theirs] = [new Outlook(at, side), new Outlook(at, enemyOf(side))];
  const hand = cardsIn(at.board, handOf(side)).reduce((sum, { face }) => sum + cardWorth(at, face ?? '', ours.army), 0);
  return assets(ours) - assets(theirs) + hand - CARD * handSize(at, theirs.side);
}

/** A battle need not begin even, so what a side has counts, and not only how that has changed. */
function features(at: StarfallPosition, side: SideId): number[] {
  const army = armyOf(at, side);
  const troops = kindsIn(at, army).reduce((sum, { worth }) => sum + worth, trackOf(at.board, CREDITS, side));
  const held = at.survey.prizes.filter((hex) => holds(at, hex, side)).map((hex) => groundAt(at, hex));
  const income = (of: 'points' | 'credits'): number => held.reduce((sum, ground) => sum + ground[of], 0);
  return [Math.log(2 + troops), income('points') / 2, income('credits') / 2];
}

/** S1.1, S3.1 */
function gait(at: StarfallPosition, { id }: Piece): Gait {
  const type = typeOf(at, id);
  return { name: type.kind, pace: type.move, cost: (hex) => (canEnter(at, type, hex) ? 1 : Infinity) };
}

/** A battle takes few steps, but each is slow. */
const IN_BATTLE = {
  startCard: 0.03,
  standIn: 0,
  pair: 0.08,
  support: 0.04,
  lay: 0.08,
  layReinforcement: 0.03,
  pickSkirmish: 0,
  reinforce: 0.03,
  casualty: 0.01,
  withdraw: 0.01,
  splashVictim: 0.01,
  excess: 0.01,
  retreat: 0.01,
  squeeze: 0.01,
};

const ORDERS: readonly Step['kind'][] = ['plan', 'revealOrder', 'mobilize', 'build'];

export const value: Evaluator<Starfall> = {
  guesses,
  weights,
  features,
  of,
  scoreChoices,
  point: POINT,
  gait,
  rests: ['muster', 'plan', 'revealOrder'],
  // A battle's own decisions are played out only to its end.
  horizon: ({ kind }) => Number(ORDERS.includes(kind)),
  doubt: 0.5,
  caprice: { plan: 0.3, muster: 0.3, build: 0.3 },
  suspect,
  effort: { plan: 1.15, revealOrder: 0.05, mobilize: 0.1, build: 0, muster: 0, discard: 0, ...IN_BATTLE },
};
