import { because, enemyOf, SIDES, text, type SideId } from '../../../../engine';
import { shuffleInto } from '../../../../mechanics';
import { factionReasons } from '../facts';
import type { Ask, StarfallPosition, StarfallTurn } from '../game';
import { draw, factionOf, handSize } from '../sides';
import { boxOf, deckOf } from '../zones';
import { buy, creditsOf, offerPurchase, purchases, refusePurchase } from './build';

/** S1.3 */
export const pickFaction: Ask<'pickFaction', 'faction'> = {
  side: (_, { side }) => side,
  choices: (at, { side }) =>
    Object.keys(at.rules.factions)
      .filter((faction) => faction !== factionOf(at, enemyOf(side)))
      .map((faction) => ({ kind: 'faction', faction })),
  answer(turn, { side }, { faction }) {
    turn.explain?.(because('S1.3', 'faction.picked', { side: { side }, faction: text(`faction.${faction}`) }));
    turn.emit({ kind: 'hex', hex: turn.survey.homes[side]!, state: { owner: side, props: { faction } } });
    shuffleInto(turn, boxOf(faction), deckOf(side));
  },
  prompt: () => because('S1.3', 'ask.faction'),
  offer: (at, _, { faction }) => ({
    label: text('do.faction', { faction: text(`faction.${faction}`) }),
    picks: [],
    preview: { reasons: factionReasons(at.rules, faction) },
  }),
  refuse: () => because('S1.3', 'no.factionFirst'),
};

function mayBuy(at: StarfallPosition, side: SideId): boolean {
  return purchases(at, side, at.survey.homes[side]!).length > 0;
}

/** S1.3. It is always asked, so that the last purchase can still be undone. */
export const muster: Ask<'muster', 'buy' | 'finish'> = {
  side: (_, { side }) => side,
  insists: () => true,
  choices: (at, { side }) => [...purchases(at, side, at.survey.homes[side]!), { kind: 'finish' }],
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    buy(turn, step.side, action, 'S1.3');
    turn.next(step);
  },
  prompt(at, { side }) {
    if (!mayBuy(at, side)) return because('S1.3', 'ask.mustered');
    return because('S1.3', 'ask.muster', { count: creditsOf(at, side), hex: { hex: at.survey.homes[side]! } });
  },
  offer(at, { side }, action) {
    if (action.kind === 'buy') return offerPurchase(at, action);
    // The other side's button appears in the same place, so one click too many would cost it its army.
    const unarmed = mayBuy(at, side) && !at.board.pieces.some((unit) => unit.side === side);
    return {
      label: text('do.finishMuster'),
      picks: [],
      main: true,
      ...(unarmed && { caution: text('caution.noArmy') }),
    };
  },
  refuse: (at, { side }, picks) => refusePurchase(at, side, at.survey.homes[side]!, picks),
};

/** S1.3, S1.4 */
export function deal(turn: StarfallTurn): void {
  for (const side of SIDES) draw(turn, side, turn.rules.openingHand - handSize(turn, side));
}
