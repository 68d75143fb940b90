import { because, text, type Piece, type Preview, type Reason } from '../../../../engine';
import { facesIn, moveCard, tally } from '../../../../mechanics';
import { cardOf, commandOf, commandRating, fallsBack, leadsGroup, orderable } from '../command';
import { onTheGround } from '../field';
import { handOf, PLAYED, type AncientsPosition, type AncientsTurn, type Ask, type Command } from '../game';
import { DIE } from '../tables/dice';
import { giveOrders } from './orders';

/** A4.18, A4.22 */
function rollPool(turn: AncientsTurn, command: Command): void {
  const { side } = turn.board.turn;
  const results = turn.roll({
    die: DIE,
    count: commandRating(turn, side),
    meanings: ['light', 'medium', 'heavy', 'none', 'none', 'any'],
    side,
    purpose: text(`card.${command.card}`),
    rule: cardOf(turn, command).rule,
  });
  const count = (meaning: (typeof results)[number]): number => tally(results, meaning);
  turn.vars.pool = { light: count('light'), medium: count('medium'), heavy: count('heavy'), any: count('any') };
}

function beginOrders(turn: AncientsTurn, command: Command): void {
  const { side } = turn.board.turn;
  const card = cardOf(turn, command);
  if (fallsBack(turn, side, card)) return turn.next({ kind: 'order' });
  if (card.orders === 'every') return giveOrders(turn, orderable(turn, side, command, []));
  if (card.orders === 'surge' || card.orders === 'regroup') rollPool(turn, command);
  turn.next({ kind: card.orders === 'regroup' ? 'regroup' : 'order' });
}

/** A4.14: the copied card, as its new player would name it with left and right exchanged. */
function mirrored(at: AncientsPosition, command: Command): Reason {
  const { orders } = cardOf(at, command);
  const sections = onTheGround(at, at.board.turn.side, command.quotas).join();
  const { cards } = at.rules;
  const isTwin = (name: string): boolean => cards[name]!.orders === orders && cards[name]!.sections.join() === sections;
  const face = [command.card, ...Object.keys(cards)].find(isTwin) ?? command.card;
  return because('A4.14', 'card.mirrored', { card: text(`card.${face}`), effect: text(`effect.${face}`) });
}

function reasonsFor(at: AncientsPosition, face: string, command: Command | null): Reason[] {
  if (!command) return [because('A4.24', 'card.noOrders')];
  const card = cardOf(at, command);
  return [
    ...(face === command.card ? [] : [mirrored(at, command)]),
    ...(fallsBack(at, at.board.turn.side, card)
      ? [because(card.orders === 'regroup' ? 'A4.22' : 'A4.1', 'card.anyOne')]
      : []),
  ];
}

/** For a Lead card, the leaders it could start from and their neighbours say more than "any one unit". */
function reachOf(at: AncientsPosition, command: Command): Piece[] {
  const { side } = at.board.turn;
  const first = orderable(at, side, command, []);
  const heads = first.filter((piece) => leadsGroup(at, command, piece));
  return heads.length > 0 ? heads.flatMap((head) => [head, ...orderable(at, side, command, [head])]) : first;
}

function previewOf(at: AncientsPosition, face: string): Preview {
  const command = commandOf(at, at.board.turn.side, face);
  const pieces = command ? [...new Set(reachOf(at, command))].map((piece) => piece.id) : [];
  const reasons = [because(at.rules.cards[face]!.rule, `effect.${face}`), ...reasonsFor(at, face, command)];
  if (command && pieces.length === 0) reasons.push(because('A4.24', 'card.nobody'));
  return { reasons, pieces };
}

/** A15.1. It is always asked, since playing unasked would show that the hand holds one kind of card. */
export const playCard: Ask<'playCard', 'play'> = {
  side: (at) => at.board.turn.side,
  insists: () => true,
  choices: (at) => facesIn(at.board, handOf(at.board.turn.side)).map((card) => ({ kind: 'play', card })),
  answer(turn, _, { card }) {
    const { side } = turn.board.turn;
    const command = commandOf(turn, side, card);
    moveCard(turn, card, handOf(side), PLAYED);
    if (turn.explain) {
      turn.explain(
        because(turn.rules.cards[card]!.rule, 'card.played', { side: { side }, card: text(`card.${card}`) }),
      );
      for (const reason of reasonsFor(turn, card, command)) turn.explain(reason);
    }
    turn.vars.command = command && { ...command };
    turn.vars.lastCommand[side] = command && { ...command };
    if (command) beginOrders(turn, command);
    turn.next({ kind: 'carryOut' });
  },
  prompt: () => ({ ...because('A15.1', 'ask.card'), kind: 'card', private: true }),
  offer: (at, _, { card }) => ({
    label: text('do.play', { card: text(`card.${card}`) }),
    picks: [{ card }],
    preview: previewOf(at, card),
  }),
  refuse: () => because('A3.2', 'no.cardFirst'),
};
