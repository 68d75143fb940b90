import { because, NOWHERE, text, who, type HexId, type Offer, type Piece, type Question } from 'hexfield/game';
import { occupy, travel } from '../effects';
import { sightFrom, reveal, settleFog } from '../fog';
import type { Action, At, Counters, MoveStep, Now } from '../game';
import { pathTaken, Reach } from '../movement';
import { notesOn } from '../notes';
import { figure } from '../reckoning';
import { refuseMove } from '../refusals';
import { adjoinsEnemy, armyOf, is, isInPhase, labelOf, mark, pickedOf } from '../units';
import { asked, END, STAY } from './asking';

/** C4.1 */
function isReady(at: At, unit: Piece, step: MoveStep): boolean {
  return unit.hex !== NOWHERE && isInPhase(at, unit, step) && !is(unit, 'done');
}

function readyIn(at: At, step: MoveStep): number[] {
  const ready = [];
  for (const unit of at.board.pieces) if (isReady(at, unit, step)) ready.push(unit.id);
  return ready;
}

/** What is picked, and where it could go. */
export function reachIn(at: At, { rail }: MoveStep): Reach {
  return (notesOn(at).reach ??= new Reach(at, pickedOf(at), rail)) as Reach;
}

function march(turn: Now, step: MoveStep, units: readonly Piece[], planned: HexId[]): void {
  const path = turn.rules.fog ? pathTaken(turn, units, step.rail ?? false, planned) : planned;
  const [from, to] = [{ hex: units[0]!.hex }, { hex: path.at(-1) ?? units[0]!.hex }];
  reveal(turn, units[0]!);
  for (const hidden of turn.explain && path.length > 0 ? [false, true] : []) {
    const some = units.filter((unit) => Boolean(unit.hidden) === hidden);
    const values = { units: some.map(who), from, to };
    const rule = step.rail ? 'C4.4' : some.length > 1 ? 'C4.3' : 'C4.1';
    if (some.length > 0) turn.explain?.(because(rule, step.rail ? 'log.railed' : 'log.moved', values));
  }
  if (path.length > 0) travel(turn, units, path, 'march');
  for (const hex of path) occupy(turn, step.side, hex);
  if (path.length === planned.length) return;
  turn.explain?.(because('C1.6', 'log.halted', { hex: to }));
  for (const hex of planned.slice(path.length)) sightFrom(turn, units[0]!, hex);
}

function offerMove(at: At, step: MoveStep, to: HexId): Offer {
  const [picked, way] = [pickedOf(at), reachIn(at, step).wayTo(to)];
  return {
    label: text('do.move', { hex: { hex: to } }),
    picks: [{ hex: to }],
    tone: adjoinsEnemy(at, to, step.side) ? 'threat' : 'move',
    path: [picked[0]!.hex, ...way.path],
    // It would lie over a friend's factors.
    ...(at.piecesAt(to).length === 0 && {
      tags: [{ kind: 'cost', hex: to, text: text('verbatim', { text: figure(way.cost) }) }],
    }),
  };
}

/** C2.4, C4.1, C4.3: a unit is picked, others of its stack may join it, and then they move. */
export const move: Question<Counters, MoveStep> = {
  side: (_, { side }) => side,
  choices(at, step) {
    const { units: picked, hexes } = reachIn(at, step);
    const { moves } = at.survey;
    const ready = (notesOn(at).ready ??= readyIn(at, step));
    // oxlint-disable-next-line no-new-array -- It is made for every action, and growing it would cost more than filling it.
    const listed = new Array<Action | number>((picked.length > 0 ? 2 : 1) + hexes.length + ready.length);
    let place = 0;
    listed[place++] = END;
    if (picked.length > 0) listed[place++] = STAY;
    for (const to of hexes) listed[place++] = moves[to]!;
    for (const id of ready) listed[place++] = id;
    return listed;
  },
  actors: {
    choices(at, step, piece) {
      const [unit, picked] = [at.piece(piece), pickedOf(at)];
      if (is(unit, 'picked')) return [{ kind: 'drop', piece }];
      if (new Reach(at, [unit], step.rail, 1).hexes.length === 0) return [];
      return [{ kind: unit.hex === picked[0]?.hex ? 'join' : 'pick', piece }];
    },
    of: (action) => ('piece' in action ? action.piece : undefined),
  },
  // The last move of a phase can still be undone.
  insists: (at, { side }) => at.rules.fog || armyOf(at, side).some((unit) => is(unit, 'done')),
  answer(turn, step, action) {
    if (action.kind === 'end') return;
    turn.next(step);
    if (action.kind === 'join' || action.kind === 'drop')
      return mark(turn, turn.piece(action.piece), 'picked', action.kind === 'join');
    const picked = pickedOf(turn);
    const way = action.kind === 'move' && reachIn(turn, step).wayTo(action.to);
    for (const unit of picked) mark(turn, unit, 'picked', false);
    if (action.kind === 'pick') return mark(turn, turn.piece(action.piece), 'picked');
    if (way) march(turn, step, picked, way.path);
    for (const unit of picked) mark(turn, unit, 'done');
    settleFog(turn);
  },
  prompt(at, step) {
    const { units: picked, hexes } = reachIn(at, step);
    if (picked.length === 0) return asked(at, step.rail ? because('C4.4', 'ask.rail') : because('C4.1', 'ask.move'));
    const mates =
      !at.rules.fog && at.piecesAt(picked[0]!.hex).some((unit) => !is(unit, 'picked') && isReady(at, unit, step));
    const key = !at.rules.fog && hexes.length === 0 ? 'ask.stuck' : mates ? 'ask.moveStack' : 'ask.moveTo';
    return { ...asked(at, because('C4.1', key)), kind: 'moveTo' };
  },
  offer(at, step, action) {
    if (action.kind === 'move') return offerMove(at, step, action.to);
    if (action.kind === 'stay') return { label: text('do.stay'), picks: [] };
    if (!('piece' in action)) {
      const idle = !armyOf(at, step.side).some((unit) => is(unit, 'done')) && !step.rail;
      return { label: text('do.endMove'), picks: [], main: true, ...(idle && { caution: text('caution.move') }) };
    }
    const unit = at.piece(action.piece);
    const label = text(`do.${action.kind}`, { unit: labelOf(at, unit) });
    // A click on a friend within reach could mean either, so it asks which.
    if (reachIn(at, step).hexes.includes(unit.hex) && at.piecesAt(unit.hex).length === 1)
      return { label, picks: [{ hex: unit.hex }], tone: 'move' };
    return {
      label,
      picks: [{ piece: unit.id }],
      ...(action.kind === 'drop' ? { tone: 'selected' } : { tone: 'select', leads: true }),
    };
  },
  refuse: refuseMove,
};
