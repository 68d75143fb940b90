import { because, NOWHERE, text, who, type HexId, type Piece, type Question } from 'hexfield/game';
import { occupy, travel } from '../effects';
import type { Action, At, Counters, StepOf } from '../game';
import { costOf } from '../ground';
import { pathOf } from '../movement';
import { classOf, hasRoom, holdsEnemy, labelOf, movementOf, rowOf } from '../units';
import { asked } from './asking';

type Advance = StepOf<'advance'>;

interface Stride {
  hex: HexId;
  length: number;
  previous?: Stride;
}

/** C7.4: into an emptied hex, and on from it, whatever the zones. */
function advancesOf(at: At, unit: Piece, { hexes }: Advance): Stride[] {
  const most = movementOf(at, unit) > 0 ? (rowOf(at, unit).advance ?? at.rules.advance) : 0;
  const found = new Map<HexId, Stride>([[unit.hex, { hex: unit.hex, length: 0 }]]);
  for (const previous of found.values()) {
    for (let direction = 0; direction < 6 && previous.length < most; direction++) {
      const hex = at.map.grid.neighbour(previous.hex, direction);
      if (hex === NOWHERE || found.has(hex) || (previous.length === 0 && !hexes.includes(hex))) continue;
      if (holdsEnemy(at, hex, unit.side) || costOf(at, classOf(at, unit), previous.hex, direction) === Infinity)
        continue;
      found.set(hex, { hex, length: previous.length + 1, previous });
    }
  }
  return [...found.values()].filter(({ hex, length }) => length > 0 && hasRoom(at, hex, [unit]));
}

function pathTo(at: At, step: Advance, unit: Piece, to: HexId): HexId[] {
  return pathOf(advancesOf(at, unit, step).find(({ hex }) => hex === to)!);
}

/** C7.4, C7.7 */
export const advance: Question<Counters, Advance> = {
  side: (_, { side }) => side,
  choices(at, step) {
    const units = step.hexes.length > 0 ? step.units.map((id) => at.piece(id)) : [];
    const onward = units.flatMap((unit) =>
      advancesOf(at, unit, step).map(({ hex }): Action => ({ kind: 'advance', piece: unit.id, to: hex })),
    );
    return [{ kind: 'stay' }, ...onward];
  },
  answer(turn, step, action) {
    if (action.kind !== 'advance') return;
    const unit = turn.piece(action.piece);
    const path = pathTo(turn, step, unit, action.to);
    turn.explain?.(
      because(step.side === turn.board.turn.side ? 'C7.4' : 'C7.7', 'log.advanced', {
        unit: who(unit),
        to: { hex: action.to },
      }),
    );
    travel(turn, [unit], path, 'advance');
    for (const hex of path) occupy(turn, unit.side, hex);
    turn.next({ ...step, units: step.units.filter((id) => id !== unit.id) });
  },
  prompt: (at, { side }) =>
    side === at.board.turn.side
      ? asked(at, because('C7.4', 'ask.advance'))
      : { ...asked(at, because('C7.7', 'ask.advance')), routine: 'defenderAdvance' },
  offer(at, step, action) {
    if (action.kind !== 'advance') return { label: text('do.noAdvance'), picks: [] };
    const { piece, to } = action;
    const unit = at.piece(piece);
    return {
      label: text('do.advance', { unit: labelOf(at, unit), to: { hex: to } }),
      picks: step.units.length > 1 ? [{ piece }, { hex: to }] : [{ hex: to }],
      tone: 'move',
      path: [unit.hex, ...pathTo(at, step, unit, to)],
    };
  },
  refuse: () => because('C7.4', 'no.advance'),
};
