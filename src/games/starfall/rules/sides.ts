import { because, cardsIn, extraCards, text, trackOf, type SideId, type Text } from '../../../engine';
import { drawCards, facesIn, moveCard, type Supply } from '../../../mechanics';
import type { StarfallPosition, StarfallTurn, Table } from './game';
import type { Trait } from './tables';
import type { CardType } from './tables/cards';
import { deckOf, discardsOf, handOf } from './zones';

/** A side's faction is written on its Home. */
export function factionOf({ board, survey }: Table, side: SideId): string | undefined {
  const faction = board.hexes[survey.homes[side]!]?.props?.faction;
  return typeof faction === 'string' ? faction : undefined;
}

/** S9.2: a figure that the side's faction may better. */
export function traitOf(at: Table, side: SideId, trait: Trait): number {
  const figure = at.rules.factions[factionOf(at, side) ?? '']?.[trait] ?? at.rules[trait];
  return trait === 'handLimit' ? Math.max(0, figure + extraCards(at.board, side)) : figure;
}

export function gain(turn: StarfallTurn, side: SideId, track: string, amount: number): void {
  turn.emit({ kind: 'track', track, side, value: trackOf(turn.board, track, side) + amount });
}

export function cardText(face: string): Text {
  return text(`card.${face}`);
}

export function handSize(at: StarfallPosition, side: SideId): number {
  return cardsIn(at.board, handOf(side)).length;
}

/** The different cards of one type in a hand. */
export function held(at: StarfallPosition, side: SideId, type: CardType['type']): string[] {
  return facesIn(at.board, handOf(side)).filter((face) => at.rules.cards[face]?.type === type);
}

/** S4.2, S4.3 */
export function supplyOf(side: SideId): Supply {
  return { deck: deckOf(side), discards: discardsOf(side), hand: handOf(side), rebuildsAtOnce: true };
}

export function tellOfShuffle(turn: StarfallTurn, side: SideId): () => void {
  return () => turn.explain?.(because('S4.3', 'deck.rebuilt', { side: { side } }));
}

export function draw(turn: StarfallTurn, side: SideId, count: number): void {
  drawCards(turn, supplyOf(side), side, count, tellOfShuffle(turn, side));
}

/** Discards whatever lies in a zone, but for the cards that must `wait`. */
export function discardFrom(turn: StarfallTurn, side: SideId, zone: string, wait: readonly string[] = []): void {
  for (const face of facesIn(turn.board, zone)) if (!wait.includes(face)) moveCard(turn, face, zone, discardsOf(side));
}
