import * as z from 'zod';
import type { Piece, SpecialHooks } from '../../../engine';
import { isLost } from './command';
import { POINTS, type Napoleonic, type NapoleonicTurn } from './game';
import { admits, generalsOf, groundAt, isGeneral, isUnit, nearestOf, onMap, unitsOf } from './pieces';
import { rulesSchema } from './tables';

const shift = z.int().min(-20).max(20).optional();

/** N2.2: a unit that enters joins the general it names, or else the nearest. One who enters takes those who name him, or have none. */
function joinCommand(turn: NapoleonicTurn, piece: Piece): void {
  const listed = turn.scenario.pieces;
  const generals = generalsOf(turn, piece.side);
  const set = ({ id }: Piece, name: string, value: number): void => turn.emit({ kind: 'prop', piece: id, name, value });
  const assign = (unit: Piece, general: Piece | undefined): void => {
    if (!general) return;
    set(unit, 'command', Number(general.props.command));
    set(unit, 'general', general.id);
  };
  const names = (unit: Piece, general: Piece): boolean =>
    listed[unit.id]!.general !== undefined && listed[unit.id]!.general === listed[general.id]!.id;
  if (isUnit(piece)) {
    const named = generals.find((general) => names(piece, general));
    return assign(piece, named ?? nearestOf(turn.map.grid, generals.filter(onMap), piece.hex) ?? generals[0]);
  }
  const others = turn.board.pieces.filter((it) => it.side === piece.side && isGeneral(it) && 'command' in it.props);
  set(piece, 'command', others.length);
  for (const unit of unitsOf(turn, piece.side)) {
    const { group, general } = listed[unit.id]!;
    const came = group === listed[piece.id]!.group && general === undefined;
    if (came || names(unit, piece) || unit.props.general === undefined) assign(unit, piece);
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
  arrive: joinCommand,
  unit: {
    schema: rulesSchema.shape.units.valueType.extend({ fire: shift, melee: shift, morale: shift, range: shift }),
    rowOf: ({ rules }, { type }) => rules.units[type],
  },
  ground: { schema: rulesSchema.shape.terrain.valueType, table: (rules) => rules.terrain },
  fixed: ['arm', 'strength', 'points'],
};
