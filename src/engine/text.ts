import type { HexId } from '../hex/grid';
import type { PieceId, SideId } from './board';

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

export function namedIn(values: Values | undefined): { pieces: PieceId[]; hexes: HexId[] } {
  const named = (Object.values(values ?? {}).flat() as Value[]).filter((value) => typeof value === 'object');
  return {
    pieces: named.flatMap((value) => ('piece' in value ? [value.piece] : [])),
    hexes: named.flatMap((value) => ('hex' in value ? [value.hex] : [])),
  };
}

/** A reason that concerns the pieces and hexes its values name, and any others in `also`. */
export function because(rule: RuleId, key: string, values?: Values, also?: Pick<Reason, 'pieces' | 'hexes'>): Reason {
  const named = namedIn(values);
  const pieces = [...named.pieces, ...(also?.pieces ?? [])];
  const hexes = [...named.hexes, ...(also?.hexes ?? [])];
  return { text: text(key, values), rule, ...(pieces.length > 0 && { pieces }), ...(hexes.length > 0 && { hexes }) };
}

/** Names a piece in a message. */
export function who(piece: { id: PieceId }): { piece: PieceId } {
  return { piece: piece.id };
}
