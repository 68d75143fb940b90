import type { Appraisal } from '../../../engine/appraisal';
import { cardsIn, enemyOf, trackOf, type SideId } from '../../../engine/board';
import { CREDITS, POINTS, type Starfall, type StarfallPosition } from '../game';
import { handSize } from '../sides';
import { handOf } from '../zones';
import { kindsIn } from './forces';
import { Outlook, POINT } from './outlook';
import { BANKED, CARD, cardWorth, promise } from './promise';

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
  const [ours, theirs] = [new Outlook(at, side, 0.3), new Outlook(at, enemyOf(side), 0.3)];
  const hand = cardsIn(at.board, handOf(side)).reduce((sum, { face }) => sum + cardWorth(at, face ?? '', ours.army), 0);
  return assets(ours) - assets(theirs) + hand - CARD * handSize(at, theirs.side);
}

export const value: Appraisal<Starfall> = { of, promise, rests: ['muster', 'plan', 'revealOrder'], horizon: 1 };
