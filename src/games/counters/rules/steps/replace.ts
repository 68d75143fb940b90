import { because, text, who, type HexId, type Piece, type Question } from 'hexfield/game';
import { occupy, ownerOf, travel } from '../effects';
import { settleFog } from '../fog';
import { LOST, type Action, type At, type Counters, type Now, type StepOf } from '../game';
import { canBeIn } from '../ground';
import { supplyFor } from '../supply';
import { armyOf, classOf, faceOf, hasRoom, is, isInPhase, labelOf, mark, stepsOf } from '../units';
import { asked, END } from './asking';

type Replace = StepOf<'replace'>;

/** C2.2, C2.5: where a destroyed unit could return. */
export function returnsFor(at: At, unit: Piece, isSupplied = supplyFor(at, unit.side)): HexId[] {
  const { sources, depots, citadels } = at.survey.sides[unit.side]!;
  const held = depots.filter(
    (hex) => ownerOf(at, hex) === unit.side && (citadels.includes(hex) || isSupplied(unit, hex)),
  );
  return [...new Set([...sources, ...held])].filter(
    (hex) => canBeIn(at, classOf(at, unit), hex) && hasRoom(at, hex, [unit]),
  );
}

function canRestore(at: At, unit: Piece): boolean {
  const fed = !is(unit, 'unsupplied') || at.survey.sides[unit.side]!.citadels.includes(unit.hex);
  return fed && unit.strength < stepsOf(at, unit).length && !is(unit, 'done');
}

/** Of destroyed units that nothing tells apart, the first stands for all. */
function poolOf(at: At, step: Replace): Piece[] {
  const pool = at.board.pieces.filter((unit) => unit.zone === LOST && isInPhase(at, unit, step));
  const kinds = pool.map((unit) => JSON.stringify([unit.type, unit.name, stepsOf(at, unit)]));
  const isSupplied = supplyFor(at, step.side);
  return pool.filter(
    (unit, index) => kinds.indexOf(kinds[index]!) === index && returnsFor(at, unit, isSupplied).length > 0,
  );
}

function spend(turn: Now, { side, tag, points }: Omit<Replace, 'kind'>, unit: Piece): void {
  if (turn.rules.replaceOnce) mark(turn, unit, 'done');
  turn.vars.replaced++;
  turn.next({ kind: 'replace', side, ...(tag && { tag }), points: points - 1 });
}

/** C2.2 */
export const replace: Question<Counters, Replace> = {
  side: (_, { side }) => side,
  choices(at, step) {
    if (step.points <= 0) return [];
    const weak = armyOf(at, step.side).filter((unit) => isInPhase(at, unit, step) && canRestore(at, unit));
    return [
      END,
      ...weak.map(({ id }): Action => ({ kind: 'restore', piece: id })),
      ...poolOf(at, step).map(({ id }): Action => ({ kind: 'rebuild', piece: id })),
    ];
  },
  insists: ({ rules }) => rules.fog,
  answer(turn, step, action) {
    if (action.kind === 'rebuild') turn.next({ ...step, kind: 'return', piece: action.piece });
    if (action.kind !== 'restore') return;
    const unit = turn.piece(action.piece);
    const strength = unit.strength + 1;
    turn.explain?.(
      because('C2.2', 'log.restored', {
        unit: who(unit),
        hex: { hex: unit.hex },
        factors: faceOf(turn, unit, strength),
      }),
    );
    turn.emit({ kind: 'strength', piece: unit.id, strength, was: unit.strength });
    spend(turn, step, unit);
  },
  prompt: (at, { points }) => asked(at, because('C2.2', 'ask.replace', { count: points })),
  offer(at, step, action) {
    if (!('piece' in action)) {
      const wasteful = replace.choices(at, step).length > 1;
      return {
        label: text('do.endReplace'),
        picks: [],
        main: true,
        ...(wasteful && { caution: text('caution.replace') }),
      };
    }
    const unit = at.piece(action.piece);
    if (action.kind === 'restore')
      return { label: text('do.restore', { unit: labelOf(at, unit) }), picks: [{ piece: unit.id }] };
    const values = { unit: who(unit), factors: faceOf(at, unit), full: stepsOf(at, unit)[0]! };
    const named = text(values.factors === values.full ? 'option.unit' : 'option.reducedUnit', values);
    return {
      label: text('do.rebuild', { unit: named }),
      picks: [{ option: 'option.rebuild' }, { option: named.key, values }],
    };
  },
  refuse(at, { side }, [pick]) {
    const unit = pick && 'piece' in pick ? at.piece(pick.piece) : undefined;
    if (unit?.side !== side) return because('C2.2', 'no.replace');
    if (unit.strength >= stepsOf(at, unit).length) return because('C2.2', 'no.fullStrength', { unit: who(unit) });
    if (is(unit, 'done')) return because('C2.5', 'no.replacedOnce', { unit: who(unit) });
    return is(unit, 'unsupplied')
      ? because('C2.2', 'no.unsupplied', { unit: who(unit) })
      : because('C2.1', 'no.otherPhase', { unit: who(unit) });
  },
};

/** C2.2 */
export const returnUnit: Question<Counters, StepOf<'return'>> = {
  side: (_, { side }) => side,
  choices: (at, { piece }) => returnsFor(at, at.piece(piece)).map((to) => ({ kind: 'return', to })),
  answer(turn, step, action) {
    const [unit, { to }] = [turn.piece(step.piece), action as { to: HexId }];
    turn.explain?.(because('C2.2', 'log.returned', { unit: who(unit), hex: { hex: to } }));
    turn.emit({ kind: 'strength', piece: unit.id, strength: 1, was: 0 });
    travel(turn, [unit], [to], 'place');
    occupy(turn, unit.side, to);
    settleFog(turn);
    spend(turn, step, unit);
  },
  prompt: (at, { piece }) => ({ ...asked(at, because('C2.2', 'ask.return', { unit: { piece } })), kind: 'enter' }),
  offer(_, __, action) {
    const { to } = action as { to: HexId };
    return { label: text('do.return', { hex: { hex: to } }), picks: [{ hex: to }], tone: 'move' };
  },
  refuse: () => because('C2.2', 'no.return'),
};
