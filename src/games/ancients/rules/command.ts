import { enemyOf, extraCards, filled, type Piece, type SideId } from '../../../engine';
import { onTheGround, sectionsOf } from './field';
import type { AncientsPosition, Command, Order, Pool, Sections } from './game';
import {
  armyHas,
  armyOf,
  atFullStrength,
  besideEnemyUnit,
  isFoot,
  isLeader,
  isUnit,
  leaderAt,
  leaderNear,
  typeOf,
  unitAt,
} from './pieces';
import type { Rules } from './tables';
import { plainOrder, type CardType } from './tables/cards';

type Test = (piece: Piece) => boolean;

/** What playing a card would order. A4.14, A4.24: a Mirror repeats the last order on the same ground. */
export function commandOf(at: AncientsPosition, side: SideId, face: string): Command | null {
  const card = at.rules.cards[face]!;
  if (card.orders === 'pre-empt') return null;
  if (card.orders !== 'mirror') return { card: face, quotas: onTheGround(at, side, card.sections), bound: null };
  return at.vars.lastCommand[enemyOf(side)] ?? null;
}

/** Nearly every rule asks for the card in play, and finding a row by its name is slow. */
let latest: { face: string; cards: Rules['cards']; card: CardType } | undefined;

export function cardOf({ rules: { cards } }: AncientsPosition, { card: face }: Command): CardType {
  if (latest?.face !== face || latest.cards !== cards) latest = { face, cards, card: cards[face]! };
  return latest.card;
}

/** The effects under which this turn's pieces act. */
export function effects(at: AncientsPosition): CardType {
  const { command, plain } = at.vars;
  return command && !plain ? cardOf(at, command) : plainOrder;
}

/** A long list of orders, by piece. Orders are only ever added to a list. */
const indexes = new WeakMap<Order[], { byPiece: (Order | undefined)[]; count: number }>();

export function orderOf({ board, vars: { orders } }: AncientsPosition, piece: Piece): Order | undefined {
  if (orders.length <= 32) return orders.find((order) => order.piece === piece.id);
  let index = indexes.get(orders);
  if (!index) indexes.set(orders, (index = { byPiece: filled(board.pieces.length, undefined), count: 0 }));
  for (; index.count < orders.length; index.count++) index.byPiece[orders[index.count]!.piece] = orders[index.count];
  return index.byPiece[piece.id];
}

export function commandRating(at: AncientsPosition, side: SideId): number {
  const { sides } = at.scenario;
  const extra = extraCards(at.board, side);
  if (extra <= 0) return Math.max(1, sides[side]!.command + extra);
  // A hand grows by no more than half of the spare cards, so that the other can always be filled.
  const deck = Object.values(at.rules.cards).reduce((sum, { copies }) => sum + copies, 0);
  return sides[side]!.command + Math.min(extra, (deck - sides[0]!.command - sides[1]!.command) >> 1);
}

/** Whether a piece is of the kind that a card names. */
export function isCalled(at: AncientsPosition, card: CardType, piece: Piece): boolean {
  if (isLeader(piece)) return card.leaders;
  switch (card.troops) {
    case 'any':
      return true;
    case 'foot':
      return isFoot(at, piece);
    case 'mounted':
      return !isFoot(at, piece);
    case 'missile':
      return typeOf(at, piece).range > 0;
    case 'engaged':
      return besideEnemyUnit(at, piece.side, piece.hex);
    default:
      return typeOf(at, piece).class === card.troops;
  }
}

/** A4.1, A4.22: with no unit of the kind, or no leader to regroup on, a card orders any one unit. */
export function fallsBack(at: AncientsPosition, side: SideId, card: CardType): boolean {
  if (card.orders === 'regroup') return !armyHas(at, side, isLeader);
  if (card.troops === 'any' || card.troops === 'engaged') return false;
  return !armyHas(at, side, (piece) => !isLeader(piece) && isCalled(at, card, piece));
}

export function namedSections(quotas: readonly number[]): Sections {
  return (quotas[0] ? 1 : 0) | (quotas[1] ? 2 : 0) | (quotas[2] ? 4 : 0);
}

/** A4.23: the sections with room for one more. No set of sections may hold more pieces, in it alone, than its orders. */
function openSections(at: AncientsPosition, quotas: readonly number[], ordered: readonly Piece[]): Sections {
  const named = namedSections(quotas);
  let open = named;
  for (let set = named; set > 0; set = (set - 1) & named) {
    let room = 0;
    for (let section = 0; section < 3; section++) if (set & (1 << section)) room += quotas[section]!;
    for (const { hex } of ordered) if ((sectionsOf(at, hex) & named & ~set) === 0) room--;
    if (room <= 0) open &= ~set;
  }
  return open;
}

/** The die of a Surge or Regroup that a piece would use: one of its class before a helmet. */
export function dieFor(at: AncientsPosition, pool: Pool, piece: Piece): keyof Pool | undefined {
  const own = isLeader(piece) ? 'any' : typeOf(at, piece).class;
  if (pool[own] > 0) return own;
  return pool.any > 0 ? 'any' : undefined;
}

/** A4.22 */
export function canRegroup(at: AncientsPosition, piece: Piece): boolean {
  if (isLeader(piece) || atFullStrength(at, piece)) return false;
  const { arm } = typeOf(at, piece);
  return arm !== 'elephant' && arm !== 'chariot' && leaderNear(at, piece) !== undefined;
}

function withinBound(at: AncientsPosition, { bound }: Command, piece: Piece): boolean {
  return bound === null || (sectionsOf(at, piece.hex) & bound) !== 0;
}

/** A4.11, A4.12: whether ordering this piece first makes its hex the head of a leader's group. */
export function leadsGroup(at: AncientsPosition, command: Command, piece: Piece): boolean {
  if (cardOf(at, command).orders !== 'lead' || !leaderAt(at, piece.hex)) return false;
  return (sectionsOf(at, piece.hex) & namedSections(command.quotas)) !== 0;
}

function isLinked(at: AncientsPosition, ordered: readonly Piece[], piece: Piece): boolean {
  return ordered.some((other) => at.map.grid.distance(other.hex, piece.hex) === 1);
}

/** A4.11, A4.12: these cards order hexes, so an attached leader goes with his unit. */
function leadTest(
  at: AncientsPosition,
  command: Command,
  ordered: readonly Piece[],
  followers: number,
): Test | undefined {
  const ownsHex: Test = (piece) => isUnit(piece) || !unitAt(at, piece.hex);
  const head = ordered[0];
  if (!head) {
    return (piece) =>
      ownsHex(piece) && withinBound(at, command, piece) && (isUnit(piece) || leadsGroup(at, command, piece));
  }
  if (ordered.length > followers || !leadsGroup(at, command, head)) return undefined;
  return (piece) => isLinked(at, ordered, piece) && ownsHex(piece);
}

const anyPiece: Test = () => true;

/** What a card asks of the next piece to be ordered, besides being of the kind that it names. Nothing once it is spent. */
function joinTest(at: AncientsPosition, side: SideId, command: Command, ordered: readonly Piece[]): Test | undefined {
  const card = cardOf(at, command);
  const most = card.count ?? commandRating(at, side);
  switch (card.orders) {
    case 'lead':
      return leadTest(at, command, ordered, most);
    case 'sections': {
      // A4.2, A4.3, A4.4, A4.5, A4.6
      const open = openSections(at, command.quotas, ordered);
      return open === 0 ? undefined : (piece) => (sectionsOf(at, piece.hex) & open) !== 0;
    }
    case 'troops': // A4.7, A4.8, A4.9, A4.10, A4.20, A4.21
      return ordered.length < most ? anyPiece : undefined;
    case 'linked': // A4.16
      return ordered.length < most ? (piece) => ordered.length === 0 || isLinked(at, ordered, piece) : undefined;
    case 'surge': // A4.18
      return (piece) => !at.vars.pool || dieFor(at, at.vars.pool, piece) !== undefined;
    case 'regroup':
      return (piece) => canRegroup(at, piece);
    default: // A4.13, A4.15, A4.19: one pick, or none, orders them all
      return ordered.length === 0 ? anyPiece : undefined;
  }
}

/** The pieces that may take the next order. A3.3: none takes two. */
export function orderable(at: AncientsPosition, side: SideId, command: Command, ordered: readonly Piece[]): Piece[] {
  const card = cardOf(at, command);
  const anyOneUnit = ordered.length === 0 && fallsBack(at, side, card);
  const joins = joinTest(at, side, command, ordered);
  if (!joins) return anyOneUnit ? armyOf(at, side, isUnit) : [];
  return armyOf(at, side, (piece) => {
    if (anyOneUnit && isUnit(piece)) return true;
    return joins(piece) && (card.orders === 'lead' || isCalled(at, card, piece)) && !ordered.includes(piece);
  });
}
