import type { Direction, HexId, Manner, PieceId, Position, Question, SideId, StepOf, Turn } from '../../../engine';
import type { AncientsScenario } from './scenario';
import type { Rules } from './tables';
import type { Terrain } from './tables/terrain';
import type { UnitClass, UnitType } from './tables/units';

/** A set of sections, as bits: 1 west, 2 centre, 4 east. */
export type Sections = number;

export interface Survey {
  /** Each side's pieces, in play or not. No rule adds a piece, or changes its side or its type. */
  armies: readonly (readonly PieceId[])[];
  /** Each piece's row of the unit table; a leader has none. */
  types: readonly (UnitType | undefined)[];
  /** The face of each Pre-empt in the deck. */
  preEmpts: readonly string[];
  /** Where the two section lines run, in half-hexes. */
  dividers: readonly [west: number, east: number];
  /** Each side's two directions of retreat. */
  rear: readonly (readonly Direction[])[];
  /** A number for each connected group of hills. */
  hills: ReadonlyMap<HexId, number>;
  /** Each hex's row of the terrain table. A special rule that changes one brings a new survey. */
  terrain: readonly Terrain[];
}

/** What a card orders, on the ground: after a Mirror it is the copied card, and west is west for both sides. */
export interface Command {
  card: string;
  /** Orders in the west, centre and east; for a Lead card, where the leader may stand. */
  quotas: number[];
  /** A4.14: where a copied General's Lead must be used. */
  bound: Sections | null;
}

/** An ordered piece, and what it has done this turn. */
export interface Order {
  piece: PieceId;
  /** Hexes covered by its ordered move. */
  moved: number;
  mayMove: boolean;
  fought: number;
  /** It has entered terrain that stops it. */
  stopped: boolean;
  /** It has entered terrain that forbids it to fight this turn. */
  hindered: boolean;
}

/** The dice of a Surge or a Regroup that are still to be given out. */
export type Pool = Record<UnitClass | 'any', number>;

export interface Vars {
  command: Command | null;
  /** The card's effects do not apply: it orders one unit instead (A4.1). */
  plain: boolean;
  pool: Pool | null;
  orders: Order[];
  /** What each side last ordered, for a Mirror. */
  lastCommand: (Command | null)[];
  /** The units at full strength as the open combat began (A2.3); null between combats. */
  fresh: PieceId[] | null;
  /** Leaders who have already checked for this roll (A11.3). */
  checked: PieceId[];
  /** Where units and leaders have fallen in the open combat, if morale is in play (A16.1). */
  fallen: { side: SideId; hex: HexId }[];
}

/** One roll of a unit's dice at a target. A Pre-empt is a battle back that comes first. */
export interface Blow {
  roller: PieceId;
  target: PieceId;
  how: 'fire' | 'attack' | 'bonus' | 'battleBack';
}

/** A close combat, with where each fighter stood as it opened. */
export interface Melee {
  attacker: PieceId;
  defender: PieceId;
  from: HexId;
  to: HexId;
  bonus: boolean;
}

export type Step = Readonly<
  | { kind: 'deal' }
  | { kind: 'startTurn'; side: SideId }
  | { kind: 'playCard' }
  | { kind: 'order' }
  | { kind: 'regroup' }
  | { kind: 'carryOut' }
  | { kind: 'move'; last: boolean }
  | { kind: 'moveAgain' }
  | { kind: 'travel'; piece: PieceId; path: readonly HexId[]; manner: Manner }
  | { kind: 'fight'; last: boolean }
  | { kind: 'defend'; melee: Melee }
  | { kind: 'pressOn'; melee: Melee }
  | { kind: 'strike'; blow: Blow; evading: boolean }
  | { kind: 'rollAgain'; blow: Blow; swords: number; chained: boolean; hits: number; flags: number }
  | { kind: 'followUp'; melee: Melee; preEmpted: boolean }
  | { kind: 'battleBack'; melee: Melee }
  | { kind: 'splash'; side: SideId; hex: HexId }
  | { kind: 'closeCombat' }
  | { kind: 'testMorale'; units: readonly PieceId[] }
  | { kind: 'giveWay'; unit: PieceId }
  | { kind: 'endCombat' }
  | { kind: 'evade'; unit: PieceId }
  | { kind: 'abandon'; unit: PieceId }
  | { kind: 'flags'; blow: Blow; flags: number }
  | { kind: 'retreat'; unit: PieceId; hexes: number }
  | { kind: 'blocked'; unit: PieceId; steps: number }
  | { kind: 'rampage'; elephant: PieceId; targets: readonly PieceId[]; chooser: SideId }
  | { kind: 'leaderCheck'; leader: PieceId; unitDestroyed: boolean }
  | { kind: 'leaderEvades'; leader: PieceId; flagged: boolean }
  | { kind: 'leaderLeaves'; leader: PieceId }
  | { kind: 'advance'; melee: Melee }
  | { kind: 'rideOn'; unit: PieceId }
  | { kind: 'bonusCombat'; unit: PieceId }
  | { kind: 'findSuccessors' }
  | { kind: 'replaceLeader'; leader: PieceId }
  | { kind: 'endTurn' }
>;

export type Action =
  | { kind: 'play'; card: string }
  | { kind: 'order'; piece: PieceId }
  | { kind: 'move'; piece: PieceId; to: HexId }
  | { kind: 'attack'; piece: PieceId; target: PieceId }
  | { kind: 'fire'; piece: PieceId; target: PieceId }
  | { kind: 'finish' }
  | { kind: 'stand' }
  | { kind: 'evade' }
  | { kind: 'preEmpt'; card: string }
  | { kind: 'ignore'; flags: number }
  | { kind: 'fallBack'; to: HexId }
  | { kind: 'leaveField' }
  | { kind: 'trample'; piece: PieceId }
  | { kind: 'splash'; piece: PieceId }
  | { kind: 'replace'; to: HexId }
  | { kind: 'battleBack' }
  | { kind: 'advance'; to: HexId }
  | { kind: 'decline' };

export interface Ancients {
  scenario: AncientsScenario;
  rules: Rules;
  option:
    | 'elephantRerollChain'
    | 'loneLeaderIgnoresFlags'
    | 'elephantNoHelmets'
    | 'lightChariotSwords'
    | 'morale'
    | 'splash'
    | 'replaceLeaders';
  survey: Survey;
  vars: Vars;
  step: Step;
  action: Action;
}

export type AncientsPosition = Position<Ancients>;
export type AncientsTurn = Turn<Ancients>;
export type StepCalled<Kind extends Step['kind']> = StepOf<Ancients, Kind>;
export type ActionCalled<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;
export type Ask<Kind extends Step['kind'], Answers extends Action['kind']> = Question<
  Ancients,
  StepCalled<Kind>,
  ActionCalled<Answers>
>;

export const DECK = 'deck';
export const DISCARDS = 'discards';
export const PLAYED = 'played';
export const HANDS = ['hand-0', 'hand-1'] as const;
export const BANNERS = 'banners';
/** Where pieces lie that left play without yielding a banner. */
export const WITHDRAWN = 'withdrawn';

export function handOf(side: SideId): string {
  return HANDS[side]!;
}
