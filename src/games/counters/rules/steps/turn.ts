import {
  because,
  beginPhase,
  beginRound,
  endBattle,
  enemyOf,
  isLastRound,
  isSpared,
  NOBODY,
  roundOf,
  sideAhead,
  SIDES,
  trackOf,
  who,
  type Procedure,
  type SideId,
} from 'hexfield/game';
import { dutiesOf } from '../attackers';
import { loseSteps } from '../effects';
import { settleFog } from '../fog';
import { FRESH_VARS, LOST, POINTS, type Counters, type Now, type StepOf } from '../game';
import { supplyFor } from '../supply';
import { phasesOf } from '../survey';
import { armyOf, is, mark } from '../units';

type Does<Kind> = Procedure<Counters, StepOf<Kind>>;

export const startTurn: Does<'startTurn'> = {
  run(turn, { side }) {
    if (side === 0) beginRound(turn);
    turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
    turn.next({ kind: 'checkSupply', side }, { kind: 'phase', side, index: 0 });
  },
};

/** C8.2 */
export const checkSupply: Does<'checkSupply'> = {
  run(turn, { side }) {
    const isSupplied = supplyFor(turn, side);
    // All are traced before any is lost.
    for (const [unit, supplied] of armyOf(turn, side).map((each) => [each, isSupplied(each)] as const)) {
      const [was, values] = [is(unit, 'unsupplied'), { unit: who(unit), hex: { hex: unit.hex } }];
      if (was === supplied) turn.explain?.(because('C8.1', supplied ? 'log.supplied' : 'log.unsupplied', values));
      mark(turn, unit, 'unsupplied', !supplied);
      if (supplied || !was || !turn.rules.supply || !turn.rules.supply.attrition) continue;
      turn.explain?.(because('C8.2', 'log.attrition', values));
      loseSteps(turn, unit, 1, 'C8.2');
    }
    settleFog(turn);
  },
};

/** C2.2: a side's points, from this round on. */
function replacementsToCome({ scenario, board }: Now, side: SideId): number[] {
  const { replacements = [] } = scenario.sides[side]!;
  return replacements.slice(Math.min(roundOf(board), replacements.length) - 1);
}

/** C2.1 */
export const phase: Does<'phase'> = {
  run(turn, { side, index }) {
    const phases = phasesOf(turn, side, roundOf(turn.board));
    if (index >= phases.length) return turn.next({ kind: 'endTurn', side });
    const { kind, name, tag } = phases[index]!;
    const limits = { side, ...(tag && { tag }) };
    beginPhase(turn, name);
    if (kind === 'combat') {
      Object.assign(turn.vars, dutiesOf(turn, limits));
      turn.next({ kind, ...limits });
    } else if (kind === 'replace') {
      turn.next({ kind, ...limits, points: (replacementsToCome(turn, side)[0] ?? 0) - turn.vars.replaced });
    } else turn.next({ kind: 'move', ...limits, ...(kind === 'rail' && { rail: true }) });
    turn.next({ kind: 'endPhase' }, { kind: 'phase', side, index: index + 1 });
  },
};

export const endPhase: Does<'endPhase'> = {
  run(turn) {
    for (const unit of turn.board.pieces) {
      mark(turn, unit, 'done', false);
      mark(turn, unit, 'picked', false);
    }
    Object.assign(turn.vars, FRESH_VARS, { replaced: turn.vars.replaced });
  },
};

/** C2.8 */
function isWipedOut(turn: Now, side: SideId): boolean {
  if (armyOf(turn, side).length > 0 || isSpared(turn.board, side)) return false;
  const pooled = turn.board.pieces.some((unit) => unit.side === side && unit.zone === LOST);
  return !pooled || !replacementsToCome(turn, side).some(Boolean);
}

/** C2.3, C6.9 */
export const endTurn: Does<'endTurn'> = {
  run(turn, { side }) {
    for (const unit of armyOf(turn, side)) {
      if (!is(unit, 'disrupted') || Number(unit.props.disruptedIn) >= turn.board.turn.number) continue;
      turn.explain?.(because('C6.9', 'log.recovered', { unit: who(unit), hex: { hex: unit.hex } }));
      mark(turn, unit, 'disrupted', false);
    }
    turn.vars.replaced = 0;
    const gone = SIDES.filter((each) => isWipedOut(turn, each));
    const [first = 0, second = 0] = SIDES.map((each) => trackOf(turn.board, POINTS, each));
    if (gone.length > 0) {
      const reasons = gone.map((each) => because('C2.8', 'end.wipedOut', { side: { side: each } }));
      endBattle(turn, gone.length > 1 ? NOBODY : enemyOf(gone[0]!), reasons);
    } else if (side === 1 && isLastRound(turn)) {
      const values = { a: { side: 0 }, b: { side: 1 }, first, second };
      endBattle(turn, sideAhead([first, second]), [because('C2.3', 'end.points', values)]);
    } else turn.next({ kind: 'startTurn', side: enemyOf(side) });
  },
};

export const settle: Does<'settle'> = { run: settleFog };
