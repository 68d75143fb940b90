import * as z from 'zod';
import type { Piece, SpecialHooks } from '../../../engine';
import { commanderOf, commandOf, isLost } from './command';
import { POINTS, type Napoleonic, type NapoleonicTurn } from './game';
import { admits, generalsOf, groundAt, isGeneral, isUnit, nearestOf, onMap, unitsOf } from './pieces';
import { rulesSchema } from './tables';

const shift = z.int().min(-20).max(20).optional();

function assign(turn: NapoleonicTurn, { id }: Piece, general: Piece | undefined): void {
  if (!general) return;
  turn.emit({ kind: 'prop', piece: id, name: 'command', value: general.props.command! });
  turn.emit({ kind: 'prop', piece: id, name: 'general', value: general.id });
}

function nearestGeneral(turn: NapoleonicTurn, unit: Piece): Piece | undefined {
  const generals = generalsOf(turn, unit.side);
  return nearestOf(turn.map.grid, generals.filter(onMap), unit.hex) ?? generals[0];
}

/** N2.2: a unit joins the general it names, or else the nearest. A general takes his group, and whoever names him or has none. */
function arrive(turn: NapoleonicTurn, piece: Piece): void {
  const listed = turn.scenario.pieces;
  const names = (unit: Piece, general: Piece): boolean =>
    listed[unit.id]!.general !== undefined && listed[unit.id]!.general === listed[general.id]!.id;
  if (isUnit(piece)) {
    const named = generalsOf(turn, piece.side).find((general) => names(piece, general));
    return assign(turn, piece, named ?? nearestGeneral(turn, piece));
  }
  const others = turn.board.pieces.filter((it) => it.side === piece.side && isGeneral(it) && 'command' in it.props);
  turn.emit({ kind: 'prop', piece: piece.id, name: 'command', value: others.length });
  for (const unit of unitsOf(turn, piece.side)) {
    const { group, general } = listed[unit.id]!;
    const came = group === listed[piece.id]!.group && general === undefined;
    if (came || names(unit, piece) || !commanderOf(turn, unit)) assign(turn, unit, piece);
  }
}

export const special: SpecialHooks<Napoleonic> = {
  rests: ['fire', 'command', 'orders', 'staff', 'endTurn'],
  score: POINTS,
  roleOf: (_, piece) => (isUnit(piece) ? 'unit' : 'follower'),
  isLost,
  /** N1.4, N1.6 */
  canStand: (at, piece, hex) =>
    admits(groundAt(at, hex), at.rules.units[piece.type]?.arm) &&
    at.piecesAt(hex).every((other) => other.side === piece.side && (isGeneral(other) || isGeneral(piece))),
  arrive,
  depart(turn, piece) {
    if (isGeneral(piece)) for (const unit of commandOf(turn, piece)) assign(turn, unit, nearestGeneral(turn, unit));
  },
  unit: {
    schema: rulesSchema.shape.units.valueType.extend({ fire: shift, melee: shift, morale: shift, range: shift }),
    rowOf: ({ rules }, { type }) => rules.units[type],
  },
  ground: { schema: rulesSchema.shape.terrain.valueType, table: (rules) => rules.terrain },
  fixed: ['arm', 'strength', 'points'],
};
