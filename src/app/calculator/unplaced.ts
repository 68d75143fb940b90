import { Grid, NOBODY, text, type HexId, type Piece } from '../../engine';
import type { Say } from '../../engine/text/wording';
import { tableOf, type Table } from '../table/table';
import type { Reckoning } from './match-up';
import { t } from './words';

const ROLES = ['attacker', 'defender'] as const;

/** A table that names pieces and hexes by their part in the match-up, since nobody sees the field that it is set on. */
export function unplacedTable({ setting, board }: Reckoning): Table {
  const places = ROLES.map((role) => t(`calculator.hex.${role}`));
  const label = (hex: HexId): string =>
    places.find((_, side) => board.pieces[side]!.hex === hex) ?? t('calculator.hex.other');
  const grid = Object.assign(new Grid(1, 1), { label, has: () => false });
  const table = tableOf({ ...setting, map: { ...setting.map, grid } }, {}, () => named);
  const named: Piece[] = board.pieces.map((piece) => {
    if (piece.side === NOBODY) return piece;
    const part = piece.hex === board.pieces[piece.side]!.hex ? 'part' : 'friend';
    const name = t(`calculator.${part}.${ROLES[piece.side]!}`, { name: table.say(text(`piece.${piece.type}`)) });
    return { ...piece, name };
  });
  // "Archers (attacker) at the attacker's hex" says it twice.
  const brief =
    (say: Say): Say =>
    (value) =>
      places.reduce((words, place) => words.replaceAll(` at ${place}`, '').replaceAll(` (${place})`, ''), say(value));
  return { ...table, say: brief(table.say), sayMarked: brief(table.sayMarked) };
}
