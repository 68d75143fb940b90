import { SIDES, trackOf, type HexId, type Piece } from '../../../engine';
import { BANNERS, type AncientsPosition } from '../rules/game';
import { isLeader, unitAt } from '../rules/pieces';
import { movesOf, paceOf, terrainHinders } from '../rules/reach';
import { plainOrder, type CardType } from '../rules/tables/cards';
import { isSmall } from './lines';
import { Sketch } from './sketch';

/** The sketch in which to think of each piece. In a small battle one serves them all. */
export function sketchesOf(at: AncientsPosition, draw: (focus: HexId) => Sketch): (piece: Piece) => Sketch {
  let latest: { piece: Piece; sketch: Sketch } | undefined;
  return (piece) => {
    if (!latest || (latest.piece !== piece && !isSmall(at))) latest = { piece, sketch: draw(piece.hex) };
    return latest.sketch;
  };
}

export function fightsAfter(at: AncientsPosition, piece: Piece, to: HexId, card: CardType): boolean {
  if (isLeader(piece)) return false;
  return at.map.grid.distance(piece.hex, to) <= paceOf(at, piece, card).fight && !terrainHinders(at, piece, to);
}

/** A leader has no call to leave a unit for an empty hex, unless a special rule gives him one. */
export function isIdle(at: AncientsPosition, piece: Piece, to: HexId): boolean {
  return isLeader(piece) && !at.aims && unitAt(at, piece.hex) !== undefined && !unitAt(at, to);
}

export type Gains = (piece: Piece) => number;

/** What an order under a card would add to a piece's worth, if it made the best of it. */
function orderGain(at: AncientsPosition, sketch: Sketch, piece: Piece, card: CardType): number {
  const idle = sketch.worth();
  sketch.suppose(piece, piece.hex, card, true);
  let best = Math.max(idle, sketch.worth());
  for (const { hex } of card.moves === 'never' ? [] : movesOf(at, piece, Infinity, card)) {
    if (isIdle(at, piece, hex)) continue;
    sketch.suppose(piece, hex, card, fightsAfter(at, piece, hex, card));
    best = Math.max(best, sketch.worth());
  }
  sketch.suppose(piece, piece.hex);
  // The last digits depend on what the sketch was asked before.
  return Math.round(1e6 * (best - idle)) / 1e6;
}

/** Nothing moves while a card is chosen and its orders are given, so all those decisions share one list of gains. */
let latest: { given: unknown[]; gains: Map<CardType, number[]> } | undefined;

/** The hand is left out of it, since that changes on the way. */
export function orderGains(at: AncientsPosition): (card: CardType) => Gains {
  const { turn, pieces } = at.board;
  const given: unknown[] = [at.survey, at.aims, at.ruleset.value!.weights?.net, turn.number, turn.side];
  for (const { hex, strength } of pieces) given.push(hex, strength);
  for (const side of SIDES) given.push(trackOf(at.board, BANNERS, side));
  if (!latest?.given.every((it, place) => it === given[place])) latest = { given, gains: new Map() };
  const { gains } = latest;
  const sketchFor = sketchesOf(at, (focus) => new Sketch(at, turn.side, turn.side, focus, []));
  return (played) => {
    const { extraDice, closeCombat, moves, pace } = played;
    const usual = extraDice === 0 && closeCombat && moves === 'once' && pace === 'usual';
    const card = usual ? plainOrder : played;
    if (!gains.has(card)) gains.set(card, []);
    const known = gains.get(card)!;
    return (piece) => (known[piece.id] ??= orderGain(at, sketchFor(piece), piece, card));
  };
}
