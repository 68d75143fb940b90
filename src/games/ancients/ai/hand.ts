import { cardsIn, type SideId } from '../../../engine';
import { commandOf, commandRating, isCalled, namedSections } from '../rules/command';
import { sectionsOf } from '../rules/field';
import { handOf, type AncientsPosition } from '../rules/game';
import type { CardType } from '../rules/tables/cards';
import type { Post } from './exchange';
import { tuningOf } from './tuning';

/** A card, with the sections of the field in which it gives orders. */
export interface Held {
  card: CardType;
  sections: number;
}

export function heldAs(at: AncientsPosition, side: SideId, face: string): Held {
  const card = at.rules.cards[face]!;
  return { card, sections: card.orders === 'sections' ? namedSections(commandOf(at, side, face)!.quotas) : 7 };
}

/** It must not be asked of the other side's hand. */
export function heldBy(at: AncientsPosition, side: SideId): Held[] {
  return cardsIn(at.board, handOf(side)).flatMap(({ face }) => (face === null ? [] : heldAs(at, side, face)));
}

/** Whether a card could order a unit, as far as can be told without giving its other orders. */
function orders(at: AncientsPosition, { card, sections }: Held, post: Post): boolean {
  switch (card.orders) {
    case 'sections':
      return (sections & sectionsOf(at, post.hex)) !== 0;
    case 'lead':
      return post.led;
    case 'line':
    case 'linked':
      return post.kind.foot && post.friends > 0;
    case 'troops':
      return isCalled(at, card, post.unit);
    default:
      return false;
  }
}

/** How well a hand provides for a unit, from 0 to 1. */
export function readiness(at: AncientsPosition, hand: readonly Held[], post: Post): number {
  let lack = 1;
  for (const held of hand) if (orders(at, held, post)) lack *= 0.45;
  return 1 - lack;
}

/** What a card is worth kept for a better moment, to an army. */
export function keeping(at: AncientsPosition, side: SideId, held: Held, army: readonly Post[]): number {
  const [{ card }, tuning] = [held, tuningOf(at)];
  if (card.orders === 'pre-empt') return tuning.keepPreEmpt;
  if (card.orders === 'mirror') return tuning.keepMirror;
  const quota = card.sections.reduce((sum, most) => sum + most);
  const most = card.orders === 'sections' ? quota : (card.count ?? commandRating(at, side));
  const blind = card.orders === 'every' || card.orders === 'surge' || card.orders === 'regroup';
  const units = blind ? 3 : Math.min(most, army.filter((post) => orders(at, held, post)).length);
  const special = card.orders === 'sections' ? 0 : tuning.keepSpecial;
  return units * tuning.keepOrder + Math.min(1, units / 3) * (special + tuning.keepDice * card.extraDice);
}
