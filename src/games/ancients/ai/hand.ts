import { cardsIn, type SideId } from '../../../engine';
import { commandOf, commandRating, isCalled, namedSections } from '../rules/command';
import { handOf, type AncientsPosition } from '../rules/game';
import type { CardType } from '../rules/tables/cards';
import type { Prospect } from './prospect';

/** A card, with the sections of the field in which it gives orders and about how many it gives. */
export interface Held {
  face: string;
  card: CardType;
  sections: number;
  quota: number;
}

/** A hand with more cards than this has its first ones thought of. */
const MOST_CARDS = 12;

/** It must not be asked of the other side's hand. */
export function heldBy(at: AncientsPosition, side: SideId): Held[] {
  const held = (face: string): Held => {
    const card = at.rules.cards[face]!;
    const { orders, count, sections } = card;
    const named = orders === 'sections' || orders === 'lead';
    const most = orders === 'line' || orders === 'every' ? 8 : (count ?? commandRating(at, side));
    return {
      face,
      card,
      sections: named ? namedSections(commandOf(at, side, face)!.quotas) : 7,
      quota: orders === 'sections' ? sections.reduce((sum, it) => sum + it) : most + Number(orders === 'lead'),
    };
  };
  return cardsIn(at.board, handOf(side))
    .flatMap(({ face }) => (face === null ? [] : held(face)))
    .slice(0, MOST_CARDS);
}

/** Whether a card could order a unit, as far as can be told without giving its other orders. */
export function orders(at: AncientsPosition, { card, sections }: Held, unit: Prospect): boolean {
  const { post } = unit;
  switch (card.orders) {
    case 'sections':
      return (sections & unit.sections) !== 0;
    case 'lead':
      return post.led && (sections & unit.sections) !== 0;
    case 'line':
    case 'linked':
      return post.kind.foot && post.friends > 0;
    case 'troops':
    case 'every':
      return card.troops === 'engaged' ? post.foes > 0 : isCalled(at, card, post.unit);
    default:
      return false;
  }
}

/** What a card in the hand could do next turn, and later. `army` has those with the best blows first. */
export function cardFigures({ card, quota }: Held, bit: number, army: readonly Prospect[]): number[] {
  let units = 0;
  let force = 0;
  let near = 0;
  let blows = 0;
  for (const unit of army) {
    if (!(unit.cards & bit)) continue;
    force += unit.force;
    if (unit.gap <= 3) near++;
    if (units++ < quota) blows += unit.blowUnder(card);
  }
  const { orders: kind } = card;
  const share = Math.min(1, quota / (units || 1));
  // prettier-ignore
  return [
    blows, Math.min(units, quota) / 4, (force * share) / 3, Math.min(near, quota) / 3, quota / 4, card.extraDice,
    +(kind === 'troops'), +(kind === 'lead'), +(kind === 'line'), +(kind === 'linked'), +(kind === 'every'), +(kind === 'surge'),
    +(kind === 'regroup'), +(kind === 'mirror'), +(kind === 'pre-empt'), +!card.closeCombat,
  ];
}
