import {
  because,
  beginPhase,
  beginRound,
  endBattle,
  enemyOf,
  isLastRound,
  ownerOf,
  roundLimit,
  roundOf,
  sideAhead,
  SIDES,
  SPECIAL_RULES,
  specialScore,
  takeHex,
  text,
  trackOf,
  who,
  winnerOver,
} from '../../../../engine';
import { isLost, isOffTable, qualityOf, setPips } from '../command';
import { ELIMINATED, freshVars, type NapoleonicTurn, type StepCalled } from '../game';
import { keepScore, objectivesOwned, pointsOf } from '../losses';
import { generalsOf, is, mark, placed, unitAt } from '../pieces';
import { DICE } from '../tables';

/** N3.1. N3.2: fire comes before the roll for PIPs. */
export function startTurn(turn: NapoleonicTurn, { side }: StepCalled<'startTurn'>): void {
  if (side === 0) beginRound(turn);
  turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
  if (side === 0) turn.explain?.(because('N3.1', 'round', { round: roundOf(turn.board), rounds: roundLimit(turn)! }));
  beginPhase(turn, 'fire');
  turn.next(
    { kind: 'fire' },
    { kind: 'afterFire' },
    { kind: 'command' },
    { kind: 'orders' },
    { kind: 'staff' },
    { kind: 'endTurn' },
  );
}

/** N4.1. A lost general rolls nothing (N9.1); one off the table still does (N12.2). */
export function command(turn: NapoleonicTurn): void {
  const { side } = turn.board.turn;
  turn.vars.commanded = true;
  beginPhase(turn, 'orders');
  for (const general of generalsOf(turn, side)) {
    if (isLost(general)) {
      turn.explain?.(because('N9.1', 'general.absent', { unit: who(general) }));
      continue;
    }
    const { die, plus } = turn.rules.initiative[qualityOf(general)];
    const meanings = DICE[die].map((face) => `pips-${face + plus}`);
    const away = isOffTable(general);
    const bonus = plus > 0 ? text('roll.bonus', { plus }) : '';
    const purpose = text(away ? 'roll.pipsAway' : 'roll.pips', { unit: who(general), bonus });
    const [rule, hex] = away ? ['N12.2', undefined] : ['N4.1', general.hex];
    const [result] = turn.roll({ die, count: 1, meanings, side, purpose, rule, hex });
    setPips(turn, general, Number(result!.slice('pips-'.length)));
  }
}

/** N13.4 */
export function checkVictory(turn: NapoleonicTurn): void {
  const { breakPoints } = turn.survey;
  const lost = SIDES.map((side) => trackOf(turn.board, ELIMINATED, enemyOf(side)));
  const beaten = SIDES.filter((side) => lost[side]! >= breakPoints[side]!);
  const reasons = beaten.map((side) => because('N13.4', 'victory.broken', { side: { side }, count: lost[side]! }));
  if (beaten.length > 0) endBattle(turn, winnerOver(beaten), reasons);
}

/** N13.3 */
function takeObjectives(turn: NapoleonicTurn): void {
  for (const hex of turn.survey.objectives) {
    const unit = unitAt(turn, hex);
    if (!unit || ownerOf(turn.board, hex) === unit.side) continue;
    turn.explain?.(because('N13.3', 'objective', { ...placed(unit), side: { side: unit.side } }));
    takeHex(turn, hex, unit.side);
  }
  for (const side of SIDES) keepScore(turn, side);
}

/** N13.5 */
function countPoints(turn: NapoleonicTurn): void {
  const points = SIDES.map((side) => pointsOf(turn, side));
  const reasons = points.flatMap((total, side) => {
    const more = specialScore(turn.board, side);
    const count = total - more;
    const [objectives, units] = [objectivesOwned(turn, side), trackOf(turn.board, ELIMINATED, side)];
    const own = because('N13.5', 'victory.points', { side: { side }, objectives, units, ...turn.rules.points, count });
    return more === 0 ? own : [own, because(SPECIAL_RULES.score, 'special.inAll', { side: { side }, more, total })];
  });
  endBattle(turn, sideAhead(points), reasons);
}

export function endTurn(turn: NapoleonicTurn): void {
  const { number, side } = turn.board.turn;
  for (const piece of turn.board.pieces) {
    mark(turn, piece, 'fired', false);
    mark(turn, piece, 'ordered', false);
    // N11.5
    if (is(piece, 'spurred') && Number(piece.props.spurredUntil) <= number) mark(turn, piece, 'spurred', false);
  }
  Object.assign(turn.vars, freshVars());
  takeObjectives(turn);
  if (side === 1 && isLastRound(turn)) countPoints(turn);
  else turn.next({ kind: 'startTurn', side: enemyOf(side) });
}

export function closeCombat(turn: NapoleonicTurn): void {
  turn.emit({ kind: 'combatEnd' });
}
