import type { HexId } from '../../hex/grid';
import type { PieceId, SideId } from '../state/board';

/** A message's key and values. Words are looked up only when someone reads them. */
export interface Text {
  readonly key: string;
  readonly values?: Values;
}

/** Pieces, hexes and sides are named by the reader; a list is joined with commas. `count` picks a plural. */
export type Value = string | number | Text | { piece: PieceId } | { hex: HexId } | { side: SideId } | readonly Value[];
export type Values = Readonly<Record<string, Value>>;

/** `A9.4`: an id in a rule book. */
export type RuleId = string;

/** A statement, the rule behind it, and what on the board it concerns. */
export interface Reason {
  readonly text: Text;
  readonly rule: RuleId;
  readonly pieces?: readonly PieceId[];
  readonly hexes?: readonly HexId[];
}

export function text(key: string, values?: Values): Text {
  return values ? { key, values } : { key };
}

/** Adds the pieces and hexes that a value names, or that the items of a list do. */
function gather(value: Value, pieces: PieceId[], hexes: HexId[], inList = false): void {
  if (typeof value !== 'object') return;
  if ('piece' in value) pieces.push(value.piece);
  else if ('hex' in value) hexes.push(value.hex);
  else if (!inList && Array.isArray(value)) for (const item of value) gather(item, pieces, hexes, true);
}

export function namedIn(values: Values | undefined): { pieces: PieceId[]; hexes: HexId[] } {
  const pieces: PieceId[] = [];
  const hexes: HexId[] = [];
  for (const name in values) gather(values[name]!, pieces, hexes);
  return { pieces, hexes };
}

/** A reason that concerns the pieces and hexes its values name, and any others in `also`. */
export function because(rule: RuleId, key: string, values?: Values, also?: Pick<Reason, 'pieces' | 'hexes'>): Reason {
  const { pieces, hexes } = namedIn(values);
  for (const piece of also?.pieces ?? []) pieces.push(piece);
  for (const hex of also?.hexes ?? []) hexes.push(hex);
  const reason: { -readonly [Key in keyof Reason]: Reason[Key] } = { text: text(key, values), rule };
  if (pieces.length > 0) reason.pieces = pieces;
  if (hexes.length > 0) reason.hexes = hexes;
  return reason;
}

/** Names a piece in a message. */
export function who(piece: { id: PieceId }): { piece: PieceId } {
  return { piece: piece.id };
}
