import type { HexId, Piece, RuleId } from '../../../../engine';
import type { MedievalPosition, Melee, Shot } from '../game';
import type { Cell } from '../tables/melee';

/** A combat, seen from its two leads. */
export interface Clash {
  melee: Melee;
  attacker: Piece;
  defender: Piece;
  charge: boolean;
}

export interface Aim {
  shot: Shot;
  shooter: Piece;
  /** 0 for short range, 1 for medium, 2 for long. */
  band: number;
}

/** Every sum that an effect can add to, and what the effect is told when it is asked. */
export interface Hooks {
  /** A man's own ATT or DEF: first what is added, then what it is multiplied by, then what friends lend him. */
  attack: Clash;
  defence: Clash;
  attackTimes: unknown;
  defenceTimes: Clash;
  defenceLent: Clash;
  /** Columns in the bearer's favour. */
  attackColumns: Clash;
  defenceColumns: Clash;
  attackRoll: Clash;
  mustAdvance: { foe: Piece };
  mustCharge: { foe: Piece };
  shooting: Aim;
  shotAt: Aim;
  cover: Aim;
  parry: Aim & { cover: number };
  jump: { width: number; drop: number };
  /** The part of a jump's modifiers that is doubled on foot. */
  jumpLoad: { width: number };
  climb: { to: HexId };
  ignition: { hex: HexId; projected: boolean };
  rage: unknown;
  moraleRoll: unknown;
  movement: unknown;
}

export type Hook = keyof Hooks;

/** `me` is whoever bears the effect. */
type Asked<Given, Answer> = (given: Given, me: Piece, at: MedievalPosition) => Answer;

/** False or undefined means that it does not apply. */
export type Amount<H extends Hook> = number | Asked<Hooks[H], number | false | undefined>;

/** A table's cell, or what a special attack makes of one. */
export type Result = Cell | 'DP' | 'AP' | 'KO' | 'HKO' | 'U1' | 'U2' | 'held';

export type Harm = 'recoil' | 'prone' | 'stun' | 'knock-out' | 'wound' | 'kill';

export type Value = 'att' | 'def' | 'mvt';

/**
 * All that one weapon, trait, state, special attack or circumstance does to rolls and results. Each amount appears
 * under the effect's name in previews and in the log.
 */
export type Effect = { readonly [H in Hook]?: Amount<H> } & {
  readonly rule: RuleId;
  /** What the target's armour is multiplied by, against the bearer's blows and against his shots. */
  readonly armour?: number;
  readonly armourShotAt?: number;
  /** The values for which the bearer uses his wounded ones. */
  readonly halves?: readonly Value[];
  /** What becomes of the results that the bearer rolls in attack. */
  readonly inflicts?: Asked<Clash, Partial<Record<Result, Result>> | false>;
  /** What becomes of the harm that he is dealt. Null is none. */
  readonly suffers?: Partial<Record<Harm, Harm | null>>;
};

export type Effects = Readonly<Record<string, Effect>>;
