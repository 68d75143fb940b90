import {
  fullStrengthOf,
  describeTrigger,
  NOBODY,
  text,
  type Board,
  type HexId,
  type Piece,
  type Setting,
} from '../../engine';
import { t } from '../words';
import { rulesAbout } from './marks';
import type { Table } from './table';

export function terrainOf({ map, ruleset }: Setting, board: Board, hex: HexId): string {
  return board.hexes[hex]?.terrain ?? map.terrain[hex] ?? ruleset.openGround;
}

export function describePiece({ say, look }: Table, piece: Piece): string {
  const full = fullStrengthOf(look, piece);
  return [
    say({ piece: piece.id }),
    ...(piece.side === NOBODY ? [] : [say({ side: piece.side })]),
    ...(full > 1 ? [t('describe.strength', { strength: piece.strength, full })] : []),
    ...piece.markers.map((marker) => say(text(`marker.${marker}`))),
  ].join(', ');
}

/** A hex and what stands in it, in words. */
export function describeHex(table: Table, board: Board, hex: HexId): string {
  const { say, setting, known } = table;
  const level = setting.map.levels[hex];
  const ground = [
    say({ hex }),
    say(text(`terrain.${terrainOf(setting, board, hex)}`)),
    ...(level ? [t('describe.level', { level })] : []),
    ...(board.hexes[hex]?.markers ?? []).map((marker) => say(text(`marker.${marker}`))),
  ].join(', ');
  const pieces = board.pieces.filter((piece) => piece.hex === hex).map((piece) => describePiece(table, piece));
  const rules = rulesAbout(known, board, hex).map((index) => describeTrigger(known, known.scenario.triggers![index]!));
  return [`${[ground, ...pieces].join('. ')}.`, ...rules.map((rule) => say(rule.text))].join(' ');
}
