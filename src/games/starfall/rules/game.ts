import type { HexId, PieceId, Position, Question, RuleId, SideId, StepOf, Turn } from '../../../engine';
import type { SplashHit } from './battle';
import type { StarfallScenario } from './scenario';
import type { Rules } from './tables';

export interface Survey {
  homes: readonly HexId[];
  /** The hexes that yield points or credits. */
  prizes: readonly HexId[];
}

export interface Vars {
  first: SideId;
  /** The hexes where orders lie. */
  piles: HexId[];
  /** The hex that holds the record of the latest battle. */
  battle: HexId | null;
}

/** One side's place in one skirmish. */
export interface Seat {
  side: SideId;
  skirmish: number;
}

/** S2.1 */
export const ROUND_PHASES = ['planning', 'execution', 'regrouping'] as const;
/** S5 to S8. They interrupt Execution. */
export const BATTLE_PHASES = ['start', 'pair', 'support', 'cards', 'fight', 'splash', 'retreat'] as const;

export type Step = Readonly<
  | { kind: 'pickFaction'; side: SideId }
  | { kind: 'muster'; side: SideId }
  | { kind: 'deal' }
  | { kind: 'startRound' }
  | { kind: 'plan'; side: SideId; left: number }
  | { kind: 'execution'; side: SideId }
  | { kind: 'revealOrder'; side: SideId }
  /** `from` is where the first unit came from, once one has moved. */
  | { kind: 'mobilize'; side: SideId; hex: HexId; from: HexId | null }
  | { kind: 'build'; side: SideId; hex: HexId; bought: number }
  | { kind: 'resupply'; side: SideId }
  | { kind: 'phase'; name: (typeof BATTLE_PHASES)[number] }
  | { kind: 'startCard'; side: SideId }
  | { kind: 'battleDraw' }
  | { kind: 'standIn'; side: SideId }
  | { kind: 'pair' }
  | { kind: 'support'; side: SideId }
  | { kind: 'layCards' }
  | ({ kind: 'lay' } & Seat)
  | ({ kind: 'layReinforcement' } & Seat)
  | { kind: 'pickSkirmish' }
  | ({ kind: 'reinforce' } & Seat)
  | { kind: 'resolve'; skirmish: number }
  | ({ kind: 'casualty'; among: readonly PieceId[] } & Seat)
  | { kind: 'losses'; last: boolean }
  | { kind: 'withdraw'; unit: PieceId }
  | { kind: 'startSplash' }
  | { kind: 'splash'; hits: readonly SplashHit[] }
  | { kind: 'splashVictim'; hit: SplashHit }
  | { kind: 'aftermath' }
  | { kind: 'excess'; leaving: readonly PieceId[] }
  | { kind: 'retreat'; side: SideId; units: readonly PieceId[] }
  | { kind: 'squeeze'; side: SideId; units: readonly PieceId[]; to: HexId }
  | { kind: 'stranded'; units: readonly PieceId[]; rule: RuleId }
  | { kind: 'closeBattle' }
  | { kind: 'regroup' }
  | { kind: 'discard'; side: SideId }
  | { kind: 'endRound' }
>;

export type Action =
  | { kind: 'faction'; faction: string }
  | { kind: 'buy'; type: string; hex: HexId }
  | { kind: 'order'; order: string; hex: HexId }
  | { kind: 'reveal'; hex: HexId }
  | { kind: 'move'; piece: PieceId }
  | { kind: 'attack' }
  | { kind: 'resupply' }
  | { kind: 'draw' }
  | { kind: 'finish' }
  | { kind: 'play'; card: string }
  | { kind: 'blind' }
  | { kind: 'pass' }
  | { kind: 'pair'; piece: PieceId; against: PieceId }
  | { kind: 'support'; piece: PieceId; skirmish: number }
  | { kind: 'fight'; skirmish: number }
  | { kind: 'pick'; piece: PieceId }
  | { kind: 'fallBack'; to: HexId }
  | { kind: 'discard'; card: string };

export interface Starfall {
  scenario: StarfallScenario;
  rules: Rules;
  option:
    | 'splashOnKill'
    | 'enemyOnlySplash'
    | 'hiddenReinforcements'
    | 'strictSupportIcon'
    | 'forcedSupport'
    | 'immediateLosses'
    | 'strictKill';
  survey: Survey;
  vars: Vars;
  step: Step;
  action: Action;
}

export type StarfallPosition = Position<Starfall>;
export type StarfallTurn = Turn<Starfall>;
/** As much of a position as the battle table has: no step is running there. */
export type Table = Pick<StarfallPosition, 'rules' | 'options' | 'survey' | 'board'>;
export type StepCalled<Kind extends Step['kind']> = StepOf<Starfall, Kind>;
export type ActionCalled<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;
export type Ask<Kind extends Step['kind'], Answers extends Action['kind']> = Question<
  Starfall,
  StepCalled<Kind>,
  ActionCalled<Answers>
>;

export const POINTS = 'points';
export const CREDITS = 'credits';
