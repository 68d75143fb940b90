import {
  because,
  connected,
  text,
  who,
  type Offer,
  type Piece,
  type Prompt,
  type Text,
  type Values,
} from '../../../../engine';
import { oncePer } from '../../../../mechanics';
import {
  canRegroup,
  cardOf,
  commandRating,
  dieFor,
  fallsBack,
  isCalled,
  leadsGroup,
  orderable,
  orderOf,
} from '../command';
import { sectionsOf } from '../field';
import type { ActionCalled, AncientsPosition, AncientsTurn, Ask, Command } from '../game';
import { armyOf, isLeader, leaderAt, placed, unitAt } from '../pieces';
import { refuseOrder, refuseRegroup } from '../refusals';
import { FIGHTING } from './fight';

export function giveOrders(turn: AncientsTurn, pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    turn.vars.orders.push({ piece: piece.id, moved: 0, mayMove: true, fought: 0, stopped: false, hindered: false });
    turn.emit({ kind: 'mark', piece: piece.id, marker: 'ordered', on: true });
    turn.explain?.(because('A3.3', 'ordered', placed(piece)));
  }
}

function commandIn(at: AncientsPosition): Command {
  if (!at.vars.command) throw new Error('No card is in play.');
  return at.vars.command;
}

function candidates(at: AncientsPosition): Piece[] {
  if (at.vars.plain) return [];
  const ordered = at.vars.orders.map((order) => at.piece(order.piece));
  return orderable(at, at.board.turn.side, commandIn(at), ordered);
}

/** A4.19, A4.24: a line is linked through foot units only. Any of them may still decline its order (A3.3). */
function lineOf(at: AncientsPosition, unit: Piece): Piece[] {
  const card = cardOf(at, commandIn(at));
  const hexes = connected(at.map.grid, unit.hex, (hex) => {
    const other = unitAt(at, hex);
    return other?.side === unit.side && isCalled(at, card, other);
  });
  return [...hexes].map((hex) => unitAt(at, hex)!);
}

/** Nothing moves while a card's orders are given out, so each line is counted once. */
const lineLengths = oncePer(commandIn, () => new Map<Piece, number>());

function lineLength(at: AncientsPosition, unit: Piece): number {
  const lengths = lineLengths(at);
  const line = lengths.has(unit) ? [] : lineOf(at, unit);
  for (const member of line) lengths.set(member, line.length);
  return lengths.get(unit)!;
}

/** A4.1: whether ordering this piece is the card's last resort, with none of its effects. */
function isLastResort(at: AncientsPosition, piece: Piece): boolean {
  return !isLeader(piece) && fallsBack(at, piece.side, cardOf(at, commandIn(at)));
}

function spendDie(turn: AncientsTurn, piece: Piece): void {
  const { pool } = turn.vars;
  const die = pool && dieFor(turn, pool, piece);
  if (pool && die) pool[die]--;
}

/** A4.14, A4.24: a Mirror of General's Lead is bound to where its first piece stood. */
function rememberGround(turn: AncientsTurn, piece: Piece): void {
  const command = commandIn(turn);
  const anywhere = cardOf(turn, command).orders === 'lead' && command.quotas.every((quota) => quota > 0);
  if (anywhere) turn.vars.lastCommand[piece.side] = { ...command, bound: sectionsOf(turn, piece.hex) };
}

function diceLeft(at: AncientsPosition): Text[] {
  const dice = Object.entries(at.vars.pool ?? {}).filter(([, count]) => count > 0);
  return dice.map(([die, count]) => text(`pool.${die}`, { count }));
}

function asking(kind: string, values?: Values): Omit<Prompt, 'rule'> {
  return { kind, text: text(`ask.${kind}`, values) };
}

function question(at: AncientsPosition): Omit<Prompt, 'rule'> {
  const command = commandIn(at);
  const card = cardOf(at, command);
  const { side } = at.board.turn;
  const given = at.vars.orders.length;
  const most = card.count ?? commandRating(at, side);
  if (given === 0 && fallsBack(at, side, card)) return asking('orderAnyOne');
  switch (card.orders) {
    case 'sections':
      return asking('order', { count: command.quotas.reduce((sum, quota) => sum + quota) - given });
    case 'lead':
      return given === 0 ? asking('orderLead') : asking('orderLinked', { count: most + 1 - given });
    case 'linked':
      return asking('orderLinked', { count: most - given });
    case 'line':
      return asking('orderLine');
    case 'surge':
      return asking('orderSurge', { dice: diceLeft(at) });
    default:
      return asking('order', { count: most - given });
  }
}

function offerOrder(at: AncientsPosition, piece: Piece): Offer {
  const command = commandIn(at);
  const offer: Offer = { label: text('do.order', placed(piece)), picks: [who(piece)], tone: 'select', leads: true };
  if (at.vars.orders.length > 0 || isLastResort(at, piece)) return offer;
  const { orders } = cardOf(at, command);
  if (orders === 'line')
    return { ...offer, label: text('do.orderLine', { ...placed(piece), count: lineLength(at, piece) }) };
  if (orders !== 'lead') return offer;
  const leader = leaderAt(at, piece.hex);
  if (leader && leadsGroup(at, command, piece)) return { ...offer, label: text('do.orderGroup', placed(leader)) };
  return { ...offer, label: text('do.orderAlone', placed(piece)), tone: 'spent' };
}

function offerFinish(unspent: boolean): Offer {
  const caution = unspent ? text('caution.orders') : undefined;
  return {
    label: text('do.finishOrders'),
    picks: [],
    main: true,
    onward: ['move', ...FIGHTING],
    ...(caution && { caution }),
  };
}

/** A4.24: a player may always stop, even with no order given. */
function withFinish(pieces: readonly Piece[]): ActionCalled<'order' | 'finish'>[] {
  const choices: ActionCalled<'order' | 'finish'>[] = [];
  for (const { id } of pieces) choices.push({ kind: 'order', piece: id });
  choices.push({ kind: 'finish' });
  return choices;
}

/** A15.2, and A15.3 for a Surge. */
export const order: Ask<'order', 'order' | 'finish'> = {
  side: (at) => at.board.turn.side,
  choices: (at) => withFinish(candidates(at)),
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    const piece = turn.piece(action.piece);
    if (turn.vars.orders.length === 0) {
      turn.vars.plain = isLastResort(turn, piece);
      rememberGround(turn, piece);
    }
    spendDie(turn, piece);
    const wholeLine = !turn.vars.plain && cardOf(turn, commandIn(turn)).orders === 'line';
    giveOrders(turn, wholeLine ? lineOf(turn, piece) : [piece]);
    turn.next(step);
  },
  prompt: (at) => ({ ...question(at), rule: cardOf(at, commandIn(at)).rule }),
  offer: (at, _, action) =>
    action.kind === 'order' ? offerOrder(at, at.piece(action.piece)) : offerFinish(!candidates(at).every(isLeader)),
  refuse: (at, _, picks) => refuseOrder(at, commandIn(at), picks),
};

/** A4.22, A15.3 */
export const regroup: Ask<'regroup', 'order' | 'finish'> = {
  side: (at) => at.board.turn.side,
  choices(at) {
    const { pool } = at.vars;
    return withFinish(
      armyOf(at, at.board.turn.side, (unit) => !!pool && canRegroup(at, unit) && !!dieFor(at, pool, unit)),
    );
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    const unit = turn.piece(action.piece);
    spendDie(turn, unit);
    turn.explain?.(because('A4.22', 'regrouped', placed(unit)));
    turn.emit({ kind: 'strength', piece: unit.id, strength: unit.strength + 1, was: unit.strength });
    if (!orderOf(turn, unit)) giveOrders(turn, [unit]);
    turn.next(step);
  },
  prompt: (at) => because('A4.22', 'ask.regroup', { dice: diceLeft(at) }),
  offer(at, _, action) {
    if (action.kind === 'finish') return offerFinish(true);
    const unit = at.piece(action.piece);
    return { label: text('do.regroup', placed(unit)), picks: [who(unit)], tone: 'select' };
  },
  refuse: (at, _, picks) => refuseRegroup(at, picks),
};
