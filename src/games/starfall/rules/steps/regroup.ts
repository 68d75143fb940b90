import {
  because,
  beginPhase,
  cardsIn,
  endBattle,
  enemyOf,
  isLastRound,
  NOBODY,
  sideAhead,
  SIDES,
  text,
  trackOf,
  type HexId,
  type SideId,
  type Values,
} from '../../../../engine';
import { facesIn, moveCard } from '../../../../mechanics';
import { groundAt, holds } from '../field';
import { CREDITS, POINTS, type Ask, type StarfallPosition, type StarfallTurn } from '../game';
import { cardText, gain, handSize, traitOf } from '../sides';
import { armyOf, typeOf } from '../units';
import { discardsOf, handOf, spentOf, tokensOf } from '../zones';

function collect(turn: StarfallTurn, side: SideId, track: typeof POINTS | typeof CREDITS): void {
  const yields = (hex: HexId): number => groundAt(turn, hex)[track];
  for (const hex of turn.survey.prizes.filter((prize) => yields(prize) > 0 && holds(turn, prize, side))) {
    const values = {
      side: { side },
      hex: { hex },
      terrain: text(`terrain.${turn.terrainAt(hex)}`),
      count: yields(hex),
    };
    turn.explain?.(because('S2.5', `gained.${track}`, values));
    gain(turn, side, track, yields(hex));
  }
}

function scores([first = 0, second = 0]: readonly number[]): Values {
  return { a: { side: 0 }, b: { side: 1 }, first, second };
}

/** S8.5 */
function checkVictory(turn: StarfallTurn): void {
  const { board, rules, survey } = turn;
  const [invader, both] = SIDES.filter((side) => holds(turn, survey.homes[enemyOf(side)]!, side));
  if (invader !== undefined && both === undefined) {
    const hex = survey.homes[enemyOf(invader)]!;
    return endBattle(turn, invader, [because('S8.5', 'won.home', { side: { side: invader }, hex: { hex } })]);
  }
  const points = SIDES.map((side) => trackOf(board, POINTS, side));
  const reached = Math.max(...points) >= rules.pointsToWin;
  if (!reached && !isLastRound(turn)) return;
  const ended = because('S8.5', reached ? 'ended.points' : 'ended.rounds', scores(points));
  if (sideAhead(points) !== NOBODY) return endBattle(turn, sideAhead(points), [ended]);
  const costs = SIDES.map((side) => armyOf(turn, side).reduce((sum, { id }) => sum + typeOf(turn, id).cost, 0));
  endBattle(turn, sideAhead(costs), [ended, because('S8.5', 'ended.costs', scores(costs))]);
}

/** S2.5 */
export function regroup(turn: StarfallTurn): void {
  const sides = [turn.vars.first, enemyOf(turn.vars.first)];
  beginPhase(turn, 'regrouping');
  for (const side of sides) collect(turn, side, POINTS);
  checkVictory(turn);
  if (turn.board.outcome) return;
  for (const side of sides) {
    turn.explain?.(because('S2.5', 'gained.income', { side: { side }, count: turn.rules.income }));
    gain(turn, side, CREDITS, turn.rules.income);
    collect(turn, side, CREDITS);
    turn.next({ kind: 'discard', side });
  }
  turn.next({ kind: 'endRound' });
}

function surplus(at: StarfallPosition, side: SideId): number {
  return handSize(at, side) - traitOf(at, side, 'handLimit');
}

/** S2.5, S9.2. It is always asked, since discarding unasked would show that the hand holds one kind of card. */
export const discard: Ask<'discard', 'discard'> = {
  side: (_, { side }) => side,
  insists: () => true,
  choices: (at, { side }) =>
    surplus(at, side) > 0 ? facesIn(at.board, handOf(side)).map((card) => ({ kind: 'discard', card })) : [],
  answer(turn, step, { card }) {
    const { side } = step;
    moveCard(turn, card, handOf(side), discardsOf(side));
    turn.explain?.(because('S2.5', 'discarded', { side: { side }, card: cardText(card) }));
    turn.next(step);
  },
  prompt: (at, { side }) => ({
    ...because('S2.5', 'ask.discard', { count: surplus(at, side), limit: traitOf(at, side, 'handLimit') }),
    private: true,
  }),
  offer: (_, __, { card }) => ({ label: text('do.discard', { card: cardText(card) }), picks: [{ card }] }),
  refuse: () => because('S2.5', 'no.cardFirst'),
};

/** S2.5 */
export function endRound(turn: StarfallTurn): void {
  for (const side of SIDES) {
    for (const { face } of cardsIn(turn.board, spentOf(side))) {
      moveCard(turn, face!, spentOf(side), tokensOf(side), { seenBy: 'owner' });
    }
  }
  turn.vars.first = enemyOf(turn.vars.first);
  turn.next({ kind: 'startRound' });
}
