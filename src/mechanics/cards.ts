import { cardAs, cardsIn, NOBODY, type Board, type Card, type SideId, type ZoneId } from '../engine/state/board';
import type { Turn } from '../engine/rules/ruleset';

/** Where one side draws from and to. */
export interface Supply {
  deck: ZoneId;
  discards: ZoneId;
  hand: ZoneId;
  /** The deck is rebuilt as its last card is drawn, rather than when the next is wanted. */
  rebuildsAtOnce?: boolean;
}

type Table = Pick<Turn, 'board' | 'emit' | 'draw'>;

export function newDeck(back: string, cards: Record<string, { copies: number }>, owner: SideId = NOBODY): Card[] {
  return Object.entries(cards).flatMap(([face, { copies }]) =>
    Array.from({ length: copies }, (): Card => ({ back, face, owner, seenBy: 'none' })),
  );
}

/** The different faces in a zone, as far as they can be seen. */
export function facesIn(board: Board, zone: ZoneId): string[] {
  const faces: string[] = [];
  for (const { face } of cardsIn(board, zone)) if (face !== null && !faces.includes(face)) faces.push(face);
  return faces;
}

/** Moves a card by its face. It lands face up unless `as` says otherwise. */
export function moveCard(turn: Table, face: string, from: ZoneId, to: ZoneId, as?: Partial<Card>): void {
  const was = cardsIn(turn.board, from).findLast((card) => card.face === face);
  if (!was) throw new Error(`There is no ${face} in ${from}.`);
  turn.emit({ kind: 'card', from, to, was, card: cardAs(was, { seenBy: 'all', ...as }) });
}

/** A deck has no order, so shuffling cards into it is only turning them face down. */
export function shuffleInto(turn: Table, from: ZoneId, deck: ZoneId, owner: SideId = NOBODY): void {
  for (const was of cardsIn(turn.board, from)) {
    turn.emit({ kind: 'card', from, to: deck, was, card: cardAs(was, { owner, seenBy: 'none' }) });
  }
}

function rebuildIfEmpty(turn: Table, { deck, discards }: Supply, onRebuild?: () => void): void {
  if (cardsIn(turn.board, deck).length > 0 || cardsIn(turn.board, discards).length === 0) return;
  onRebuild?.();
  shuffleInto(turn, discards, deck);
}

/** Draws one card and gives its face, rebuilding an empty deck from the discards. With neither, the draw is lost. */
export function drawCard(
  turn: Table,
  supply: Supply,
  as: Pick<Card, 'owner' | 'seenBy'>,
  onRebuild?: () => void,
): string | undefined {
  rebuildIfEmpty(turn, supply, onRebuild);
  if (cardsIn(turn.board, supply.deck).length === 0) return undefined;
  const face = turn.draw(supply.deck, supply.hand, as);
  if (supply.rebuildsAtOnce) rebuildIfEmpty(turn, supply, onRebuild);
  return face;
}

/** Draws cards that only their owner sees. */
export function drawCards(turn: Table, supply: Supply, side: SideId, count: number, onRebuild?: () => void): void {
  for (let drawn = 0; drawn < count; drawn++) drawCard(turn, supply, { owner: side, seenBy: 'owner' }, onRebuild);
}
