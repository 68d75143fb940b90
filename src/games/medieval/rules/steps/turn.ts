import { beginPhase, beginRound, enemyOf, NOWHERE, roundLimit, type Piece, type SideId } from '../../../../engine';
import { initiativeOf, officersOf } from '../command';
import { rollSum } from '../dice';
import { type Asking, type MedievalTurn, type Phase, type StepCalled } from '../game';
import { breakRanks } from '../harm';
import { armyOf, doneBy, fieldedOf, idsOf, is, isActive, isShaken, unmark } from '../men';
import { ordersFor } from '../orders';
import { dropLapsedCharges } from '../orders/attacks';
import { newPhase } from '../setup';
import { FORMATIONS, judge, tidy, type Formation } from '../upkeep';
import { aimers, beginWatch, keepWatch, unseenMen } from '../watch';
import { button, tell, why } from '../words';

/** M3.2 */
const PHASES: readonly Phase[] = ['fire', 'charge', 'move', 'lastShots', 'rally', 'melee'];

function rollInitiative(turn: MedievalTurn, side: SideId): number {
  const leaders = officersOf(turn, side).filter(isActive);
  const bonus = Math.max(0, ...leaders.map((leader) => initiativeOf(turn, leader)));
  const total = rollSum(turn, 'initiative', 'M3.3', { side, hex: NOWHERE }) + bonus;
  tell(turn, 'M3.3', 'initiative', { side: { side }, bonus, total });
  return total;
}

/** M3.1, M3.3 */
export function startRound(turn: MedievalTurn): void {
  const { vars } = turn;
  const round = beginRound(turn);
  vars.inspired = [];
  vars.watched = {};
  beginWatch(turn, aimers(turn));
  tell(turn, 'M3.1', 'round', { round, rounds: roundLimit(turn)! });
  let lead = 0;
  while (lead === 0) lead = rollInitiative(turn, 0) - rollInitiative(turn, 1);
  turn.next({ kind: 'firstPlayer', side: lead > 0 ? 0 : 1 }, { kind: 'burn' }, { kind: 'endRound' });
}

export const firstPlayer: Asking<'firstPlayer'> = {
  side: (_, { side }) => side,
  prompt: (at) => ({
    ...why('M3.3', 'ask.first', { round: at.board.turn.number / 2 + 1, rounds: roundLimit(at)! }),
    routine: 'playFirst',
  }),
  choices: () => [{ kind: 'playFirst' }, { kind: 'playSecond' }],
  offer: (_, __, { kind }) =>
    kind === 'playFirst'
      ? button('do.first', {}, { main: true, standing: 'always' })
      : button('do.second', {}, { standing: 'never' }),
  answer(turn, { side }, { kind }) {
    const first = kind === 'playFirst' ? side : enemyOf(side);
    if (first !== side) tell(turn, 'M3.3', 'playsSecond', { side: { side } });
    turn.next({ kind: 'startTurn', side: first }, { kind: 'startTurn', side: enemyOf(first) });
  },
};

/** M10.1, M17.2: a wall stands for one cycle only. */
function tellOfWallEnding(turn: MedievalTurn, wall: Formation): void {
  const men = fieldedOf(turn, turn.board.turn.side).filter((man) => is(man, wall));
  if (men.length > 0) tell(turn, FORMATIONS[wall].rule, `ended.${wall}`, { men });
}

/** M3.4: a side's new cycle begins. */
export function startTurn(turn: MedievalTurn, { side }: StepCalled<'startTurn'>): void {
  const { vars } = turn;
  turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
  // Prisoners move in their captors' turn.
  const goesOn = (piece: Piece): boolean => piece.side !== side && !is(piece, 'captive');
  const { done } = vars;
  vars.done = {};
  for (const id in done) if (goesOn(turn.piece(Number(id)))) vars.done[id] = done[id]!;
  tellOfWallEnding(turn, 'shield-wall');
  for (const man of armyOf(turn, side)) unmark(turn, man, 'shield-wall', 'exposed', 'aiming', 'paired');
  vars.thisTurn = { ...vars.thisTurn, unseen: idsOf(unseenMen(turn)), provoked: [] };
  turn.next(...PHASES.map((phase) => ({ kind: 'startPhase', phase }) as const), { kind: 'recovery' });
}

export function startPhase(turn: MedievalTurn, { phase }: StepCalled<'startPhase'>): void {
  const army = fieldedOf(turn, turn.board.turn.side);
  // Last shots and rallies belong to Movement, in which nobody checks morale twice.
  if (phase !== 'lastShots' && phase !== 'rally') {
    beginPhase(turn, phase);
    turn.vars.thisPhase = newPhase();
    keepWatch(turn);
  }
  // M8.5: any crossbowman may yet take aim.
  if (phase === 'fire') beginWatch(turn, army);
  if (phase === 'move') {
    // M15.8, M15.9
    turn.next(...idsOf(army.filter(isShaken)).map((piece) => ({ kind: 'flee', piece }) as const));
  }
  if (phase === 'melee') {
    // M17.2, M14.2
    tellOfWallEnding(turn, 'spear-wall');
    for (const man of army) if (is(man, 'spear-wall')) breakRanks(turn, man);
    const workers = army.filter((man) => doneBy(turn, man).duty === 'task');
    turn.next(...idsOf(workers).map((piece) => ({ kind: 'kindle', piece }) as const));
  }
  turn.next({ kind: 'resume', phase, actor: null });
}

/** Comes back to a phase after each deed. */
export function resume(turn: MedievalTurn, step: StepCalled<'resume'>): void {
  if (turn.vars.alarms.length > 0) return turn.next({ kind: 'steady' }, step);
  tidy(turn, step.phase === 'move');
  judge(turn);
  if (step.phase === 'melee' && !turn.board.outcome) dropLapsedCharges(turn);
  turn.next(ordersFor(turn, step.phase, step.actor));
}

export function endRound(turn: MedievalTurn): void {
  judge(turn, true);
  turn.next({ kind: 'startRound' });
}
