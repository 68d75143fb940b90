import type { Direction, HexId, PieceId, Position, Question, SideId, StepOf, Turn } from '../../../engine';
import type { NapoleonicScenario } from './scenario';
import type { Formation, Rules, Terrain } from './tables';

export interface Survey {
  objectives: readonly HexId[];
  /** N13.4: the units that each side must lose to be beaten. */
  breakPoints: readonly number[];
  /** Each hex's row of the terrain table. A special rule that changes one brings a new survey. */
  terrain: readonly Terrain[];
  /** The steps from each hex and facing, filled in as they are asked for. */
  steps: (readonly Leg[] | undefined)[];
}

/** One step of a move, and the way the unit faces as it takes it. */
export interface Leg {
  hex: HexId;
  facing: Direction;
}

export interface Charge {
  unit: PieceId;
  target: PieceId;
  /** Where the charger started. */
  from: HexId;
  to: HexId;
}

export interface Vars {
  /** This turn's Command phase is past. */
  commanded: boolean;
  /** What each unit has lost in this Fire phase. */
  fireLosses: Record<PieceId, number>;
  /** Generals who have spent their move. */
  moved: PieceId[];
  /** Generals who accompany the order being carried out. */
  riders: PieceId[];
  /** Units that have evaded this turn, and those that have given closing fire. */
  evaded: PieceId[];
  closingFire: PieceId[];
  /** N8.6: units that have seen a rout in this charge or Fire phase, and how many of them have been called to test. */
  alarmed: PieceId[];
  called: number;
}

export type Step = Readonly<
  | { kind: 'startTurn'; side: SideId }
  | { kind: 'fire' }
  | { kind: 'afterFire' }
  | { kind: 'test'; unit: PieceId; cause: 'fire' | 'rout' }
  | { kind: 'alarm'; apart: boolean }
  | { kind: 'closeCombat' }
  | { kind: 'checkVictory' }
  | { kind: 'command' }
  | { kind: 'orders' }
  | { kind: 'reform'; unit: PieceId; formation: Formation | null }
  | { kind: 'halt'; unit: PieceId; to: HexId }
  | { kind: 'accompany'; general: PieceId; unit: PieceId; to: HexId; charging: boolean }
  | { kind: 'march'; unit: PieceId; legs: readonly Leg[]; facing: Direction; back: boolean }
  | { kind: 'route'; unit: PieceId; to: HexId; insist: boolean }
  | { kind: 'charge'; unit: PieceId; legs: readonly Leg[] }
  | { kind: 'evade'; charge: Charge }
  | { kind: 'receive'; charge: Charge }
  | { kind: 'react'; charge: Charge }
  | { kind: 'closingFire'; charge: Charge }
  | { kind: 'braveFire'; charge: Charge }
  | { kind: 'melee'; charge: Charge; countercharged: boolean }
  | { kind: 'loseMelee'; unit: PieceId; winner: PieceId; by: number }
  /** `blown` lists the cavalry that charged into the melee, and is null if there was none. */
  | { kind: 'followUp'; charge: Charge; blown: readonly PieceId[] | null }
  | { kind: 'fallBack'; unit: PieceId; threat: PieceId; steps: number; manner: 'retreat' | 'evade' }
  | { kind: 'endOrder'; unit: PieceId }
  | { kind: 'staff' }
  | { kind: 'replace'; general: PieceId }
  | { kind: 'return'; general: PieceId }
  | { kind: 'endTurn' }
>;

export type Action =
  | { kind: 'fire'; piece: PieceId; to: HexId }
  | { kind: 'move'; piece: PieceId; to: HexId }
  | { kind: 'charge'; piece: PieceId; to: HexId }
  | { kind: 'reform'; piece: PieceId; formation: Formation | null }
  | { kind: 'rally'; piece: PieceId }
  | { kind: 'ride'; piece: PieceId; to: HexId }
  | { kind: 'finish' }
  | { kind: 'face'; facing: Direction }
  /** `path` lists the hexes entered, the target's last. */
  | { kind: 'route'; path: HexId[]; facing: Direction }
  | { kind: 'accompany' }
  | { kind: 'stay' }
  | { kind: 'evade' }
  | { kind: 'stand' }
  | { kind: 'closingFire' }
  | { kind: 'formSquare' }
  | { kind: 'countercharge' }
  | { kind: 'fallBack'; to: HexId }
  | { kind: 'place'; to: HexId };

export interface Napoleonic {
  scenario: NapoleonicScenario;
  rules: Rules;
  option: never;
  survey: Survey;
  vars: Vars;
  step: Step;
  action: Action;
}

export type NapoleonicPosition = Position<Napoleonic>;
export type NapoleonicTurn = Turn<Napoleonic>;
export type StepCalled<Kind extends Step['kind']> = StepOf<Napoleonic, Kind>;
export type ActionCalled<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;
export type Ask<Kind extends Step['kind'], Answers extends Action['kind']> = Question<
  Napoleonic,
  StepCalled<Kind>,
  ActionCalled<Answers>
>;

/** The tracks: enemy units eliminated, and the score of N13.5. */
export const ELIMINATED = 'eliminated';
export const POINTS = 'points';
export const OFF_TABLE = 'off-table';

/** Markers, besides the formations. `spurred` is on a general who has evaded, and so moved in advance (N11.5). */
export type Marker = Formation | 'shaken' | 'fired' | 'ordered' | 'spurred';

export function freshVars(): Vars {
  return {
    commanded: false,
    fireLosses: {},
    moved: [],
    riders: [],
    evaded: [],
    closingFire: [],
    alarmed: [],
    called: 0,
  };
}
