import {
  NOWHERE,
  text,
  who,
  type HexId,
  type Offer,
  type Piece,
  type Reason,
  type RuleId,
  type Tag,
  type Target,
  type Text,
  type Value,
  type Values,
} from '../../../engine';
import type { MedievalTurn } from './game';

/** A message's values, where a piece or a list of pieces stands for its name and hex. */
export type Words = Readonly<Record<string, Value | Piece | readonly Piece[]>>;

function isPiece(value: unknown): value is Piece {
  return typeof value === 'object' && value !== null && 'markers' in value;
}

function named(value: Words[string]): Value {
  if (Array.isArray(value)) return value.map(named);
  if (!isPiece(value)) return value as Value;
  return value.hex === NOWHERE ? who(value) : text('at', { piece: who(value), hex: { hex: value.hex } });
}

export function phrase(key: string, words?: Words): Text {
  if (!words) return text(key);
  const values: Record<string, Value> = {};
  for (const name in words) values[name] = named(words[name]!);
  return text(key, values);
}

/** A reason that concerns the pieces it names, and the hexes given. */
export function why(rule: RuleId, key: string, words?: Words, hexes: readonly HexId[] = []): Reason {
  const pieces = (Object.values(words ?? {}).flat() as unknown[]).filter(isPiece).map(({ id }) => id);
  return { text: phrase(key, words), rule, ...(pieces.length > 0 && { pieces }), ...(hexes.length > 0 && { hexes }) };
}

export function tell(turn: MedievalTurn, rule: RuleId, key: string, words?: Words, hexes?: readonly HexId[]): void {
  turn.explain?.(why(rule, key, words, hexes));
}

export function tellAll(turn: MedievalTurn, reasons: () => readonly Reason[]): void {
  if (turn.explain) for (const reason of reasons()) turn.explain(reason);
}

/** The name of a trait, a weapon, a state or anything else that changes a roll. */
export function nameOf(feature: string): Text {
  return text(`name.${feature}`);
}

/** The rule behind each mode that is not plain from its name. */
const MODE_RULES: Readonly<Record<string, RuleId>> = {
  pierce: 'M8.2',
  incendiary: 'M14.2',
  pair: 'M8.3',
  disengage: 'M4.8',
  face: 'M4.6',
  mount: 'M2.6',
  dismount: 'M2.6',
  jump: 'M12.1',
  climb: 'M12.3',
  kindle: 'M14.2',
  smash: 'M20.2',
  together: 'M6.2',
  fierce: 'M13.8',
  leap: 'M9.3',
  unhorse: 'M9.5',
  trip: 'M9.6',
  overrun: 'M9.7',
  challenge: 'M16.4',
  summon: 'M21.1',
  undaunted: 'M18.1',
  stubborn: 'M18.2',
  fanatic: 'M18.3',
  'knock-out': 'M9.2',
  'ride-by': 'M9.4',
  'fierce-trip': 'M13.8',
  'fierce-overrun': 'M13.8',
};

/** Some picks, after the button of a mode if one is named. */
export function inMode(name: string | undefined, picks: Target[], values?: Values): Pick<Offer, 'picks' | 'rule'> {
  if (!name) return { picks };
  const rule = MODE_RULES[name];
  return { picks: [{ option: `mode.${name}`, ...(values && { values }) }, ...picks], ...(rule && { rule }) };
}

export function costTag(hex: HexId, mp: number): Tag {
  return { kind: 'cost', hex, text: text('tag.cost', { mp }) };
}

/** A column of the melee table. */
export function oddsTag(hex: HexId, odds: string): Tag {
  return { kind: 'odds', hex, text: text('tag.odds', { odds }) };
}

export function hitTag(hex: HexId, hit: number): Tag {
  return { kind: 'odds', hex, text: text('tag.hit', { hit }) };
}

export function button(key: string, words?: Words, more?: Partial<Offer>): Offer {
  return { label: phrase(key, words), picks: [], ...more };
}
