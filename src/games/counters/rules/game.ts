import type { Game, Ground, HexId, PieceId, Position, SideId, Turn } from 'hexfield/game';
import type { CountersScenario } from './scenario';
import type { Survey } from './survey';
import type { Rules } from './tables';

export const POINTS = 'points';
/** The zone of destroyed units. */
export const LOST = 'lost';

/**
 * `picked` is in the move or attack being built, and `done` has acted in this phase. They are markers, and not in the
 * `vars`, so that fog hides them with their unit.
 */
export type Marker = 'picked' | 'done' | 'disrupted' | 'unsupplied';

/** What a turn remembers. It names only units that both sides have seen. */
export interface Vars {
  /** C2.2: the points spent in this turn. */
  replaced: number;
  attacked: readonly HexId[];
  /** C7.3 */
  retreated: readonly PieceId[];
  /** C6.3 */
  mustAttack: readonly PieceId[];
  mustBeAttacked: readonly HexId[];
}

export const FRESH_VARS: Vars = { replaced: 0, attacked: [], retreated: [], mustAttack: [], mustBeAttacked: [] };

export interface Phase {
  kind: 'move' | 'combat' | 'replace' | 'rail';
  tag?: string;
  /** Different for each phase of a turn. */
  name: string;
}

export interface InPhase {
  side: SideId;
  tag?: string;
}

/** An attack that has been confirmed. */
export interface Fight {
  side: SideId;
  hexes: readonly HexId[];
  /** Those that adjoin, and so take the result, with the hex of each. */
  attackers: readonly PieceId[];
  from: readonly HexId[];
  bombarding: readonly PieceId[];
  defenders: readonly PieceId[];
  /** C6.10: so many columns lower. */
  lower: number;
}

export interface MoveStep extends InPhase {
  kind: 'move';
  rail?: true;
}

export interface AttackStep extends InPhase {
  kind: 'attack';
  hexes: readonly HexId[];
}

export interface RetreatStep {
  kind: 'retreat';
  side: SideId;
  units: readonly PieceId[];
  hexes: number;
  /** C7.5: the units are being displaced, and may not enter these. */
  avoid?: readonly HexId[];
}

export type Step =
  | { kind: 'startTurn'; side: SideId }
  | { kind: 'checkSupply'; side: SideId }
  | { kind: 'phase'; side: SideId; index: number }
  | { kind: 'endPhase' }
  | { kind: 'endTurn'; side: SideId }
  | ({ kind: 'replace'; points: number } & InPhase)
  | ({ kind: 'return'; points: number; piece: PieceId } & InPhase)
  | MoveStep
  | ({ kind: 'combat' } & InPhase)
  | AttackStep
  | { kind: 'test'; piece: PieceId }
  | { kind: 'roll'; fight: Fight }
  /** `defence` is what the defenders had printed on them before the roll. */
  | { kind: 'suffer'; fight: Fight; part: 'defender' | 'attacker'; code: string; defence: number }
  /** So many steps are owed, or with `match` so many attack factors. */
  | { kind: 'lose'; side: SideId; units: readonly PieceId[]; owed: number; match?: true }
  | RetreatStep
  /** C7.8, C7.9: a retreat that its owner may refuse, for so many steps. */
  | { kind: 'stand'; side: SideId; units: readonly PieceId[]; hexes: number; price: number }
  | { kind: 'endCombat'; fight: Fight }
  | { kind: 'advance'; side: SideId; units: readonly PieceId[]; hexes: readonly HexId[] }
  | { kind: 'settle' };

/** C2.4 */
export type Action =
  | { kind: 'end' | 'stay' | 'commitAll' | 'cancel' | 'hold' | 'yield' }
  | { kind: 'pick' | 'join' | 'drop' | 'commit' | 'withdraw' | 'lose' | 'restore' | 'rebuild'; piece: PieceId }
  | { kind: 'move' | 'return'; to: HexId }
  | { kind: 'target'; hex: HexId }
  | { kind: 'attack'; lower?: number }
  | { kind: 'retreat' | 'advance'; piece: PieceId; to: HexId };

export interface Counters extends Game {
  scenario: CountersScenario;
  rules: Rules;
  option: never;
  survey: Survey;
  vars: Vars;
  step: Step;
  action: Action;
}

export type StepOf<Kind> = Extract<Step, { kind: Kind }>;
export type Field = Ground<Counters>;
export type At = Position<Counters>;
export type Now = Turn<Counters>;
