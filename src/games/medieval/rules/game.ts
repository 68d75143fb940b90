import type { HexId, Manner, PieceId, Position, Question, Setting, SideId, StepOf, Turn } from '../../../engine';
import type { MedievalScenario } from './scenario';
import type { Survey } from './survey';
import type { Rules } from './tables';

/** Pieces that are neither characters nor structures. */
export const HORSE = 'horse';
export const FIRE = 'fire';
export const BODY = 'body';
export const DEAD_HORSE = 'dead-horse';

/** The zones of those who ran from the field, and of what was cleared from it. */
export const FLED = 'fled';
export const AWAY = 'away';

export const POINTS = 'points';

/** M1.5 */
export function lastRound({ scenario }: Pick<MedievalSetting, 'scenario'>): number {
  return scenario.rounds ?? 20;
}

/** A piece's markers, each with the rule that tells of it. */
export const STATE_RULES = {
  mounted: 'M2.5',
  'horse-wounded': 'M2.5',
  stunned: 'M2.3',
  prone: 'M11.3',
  kneeling: 'M9.8',
  panic: 'M15.8',
  rout: 'M15.9',
  captive: 'M11.1',
  fatigued: 'M11.2',
  enraged: 'M13.3',
  frenzied: 'M18.7',
  'shield-wall': 'M10.1',
  'spear-wall': 'M17.2',
  charging: 'M7.2',
  braced: 'M17.1',
  exposed: 'M13.8',
  duelling: 'M16.4',
  aiming: 'M8.5',
  paired: 'M8.3',
  pinned: 'M8.1',
  climbing: 'M12.3',
  'lance-broken': 'M13.4',
  undaunted: 'M18.1',
  stubborn: 'M18.2',
  fanatic: 'M18.3',
  leader: 'M15.1',
  open: 'M4.2',
  unloaded: 'M19.2',
  leant: 'M20.3',
} as const;

export type State = keyof typeof STATE_RULES;

/** M3.2. Rally and the enemy's last shots close Movement. */
export type Phase = 'fire' | 'charge' | 'move' | 'lastShots' | 'rally' | 'melee';

export type Special = 'knock-out' | 'leap' | 'ride-by' | 'unhorse' | 'trip' | 'overrun';

/** One combat. The first attacker and the first defender are the leads (M6.2). */
export interface Melee {
  attackers: readonly PieceId[];
  defenders: readonly PieceId[];
  /** M10.2, of either side. */
  supporters: readonly PieceId[];
  occasion?: 'opportunity' | 'rage';
  special?: Special;
  fierce?: true;
}

export interface Shot {
  shooter: PieceId;
  /** A character or a structure; an incendiary has only a hex. */
  target: PieceId | null;
  hex: HexId;
  when: 'offensive' | 'defensive' | 'extra';
  piercing?: true;
  /** How many shoot together. */
  volley?: number;
  indirect?: true;
  /** Taken at a man as he passes through the hex. */
  passing?: true;
}

/** What a piece has done in its side's cycle (M3.4). */
export interface Activity {
  spent?: number;
  /** Hexes entered. */
  moved?: number;
  /** He may move no more. */
  stopped?: boolean;
  /** The path he is on has been cut short. */
  halted?: boolean;
  /** The last free hex of that path (M4.4). */
  refuge?: HexId;
  offensive?: boolean;
  defensive?: boolean;
  /** He has shot beyond short range. */
  longShot?: boolean;
  attacked?: boolean;
  /** Fear cost him the attack he was about to make. */
  balked?: boolean;
  /** What takes up all his time. */
  duty?: 'loading' | 'shooting' | 'aiming' | 'crew' | 'task';
  /** The hex that his duty keeps him in, or has him work on. */
  post?: HexId;
  partner?: PieceId;
  charged?: PieceId;
  /** The level he has just jumped from. */
  leaptFrom?: number;
  rodeBy?: PieceId;
  challenged?: boolean;
  rallied?: boolean;
  extraAttacks?: number;
}

export type Alarm = 'friendLost' | 'leaderLost' | 'charged' | 'surprised';
export type Test = 'check' | 'rally' | 'counter-charge' | 'order' | 'fear';
export type Party = 'march' | 'attack' | 'volley' | 'shield-wall' | 'spear-wall';

export interface Vars {
  done: Record<PieceId, Activity>;
  /** Crossbowmen who aim or may yet, and the enemies each has seen all round (M8.5). */
  watched: Record<PieceId, PieceId[]>;
  /** Musicians and the faithful who have served this round. */
  inspired: PieceId[];
  /** Morale checks waiting to be made. */
  alarms: { piece: PieceId; cause: Alarm }[];
  thisTurn: {
    unseen: PieceId[];
    provoked: PieceId[];
    /** M16.1: those who have fallen back, in this turn or before, and have not yet missed an attack for it. */
    fellBack: PieceId[];
  };
  thisPhase: {
    /** Whose move is under way. */
    mover: PieceId | null;
    checked: PieceId[];
    attacked: PieceId[];
    summoned: PieceId[];
    supported: PieceId[];
  };
}

export interface Walk {
  piece: PieceId;
  /** The hexes still to enter; `NOWHERE` leads off the map. */
  path: readonly HexId[];
  manner: Manner;
  /** Defensive fire waiting along the way. */
  shots: readonly Shot[];
  /** Enemies who get no opportunity attack. */
  spared: readonly PieceId[];
  /** He may leave the hex he is in. */
  cleared: boolean;
}

/** Who may advance after a combat, and into which hexes first (M6.8). */
export interface Advance {
  winners: readonly PieceId[];
  losers: readonly PieceId[];
  hexes: readonly HexId[];
  compelled: readonly PieceId[];
}

/** One member of the union for each kind, so that a handler can be found by its kind. */
type Steps<Kind extends string, Fields = unknown> = Kind extends string ? { kind: Kind } & Fields : never;

export type Step =
  | Steps<'startRound' | 'burn' | 'endRound' | 'recovery' | 'closeCombat' | 'steady'>
  | Steps<'firstPlayer' | 'startTurn', { side: SideId }>
  | Steps<'startPhase', { phase: Phase }>
  | Steps<'atWill', { when: Shot['when']; waiting: readonly PieceId[] }>
  | Steps<'resume', { phase: Phase; actor: PieceId | null }>
  // `ready` holds all who can act, and may hold others.
  | Steps<'orders', { phase: Phase; actor: PieceId | null; ready: readonly PieceId[] }>
  | Steps<'party', { purpose: Party; lead: PieceId; members: readonly PieceId[] }>
  | Steps<'follow', { piece: PieceId; goal: HexId }>
  | Steps<'shoot', { shot: Shot }>
  | Steps<'aimVolley', { centre: HexId; waiting: readonly PieceId[]; shots: readonly Shot[] }>
  | Steps<'intercept' | 'walk', { walk: Walk }>
  | Steps<'provoke', { piece: PieceId; spared: readonly PieceId[] }>
  | Steps<'jump' | 'climb', { piece: PieceId; to: HexId }>
  | Steps<'contact' | 'brace' | 'challenge', { piece: PieceId; target: PieceId }>
  | Steps<'chooseLead' | 'support' | 'strike', { melee: Melee }>
  | Steps<'aftermath', { melee: Melee; beaten: 'attackers' | 'defenders' | null; hexes: readonly HexId[] }>
  | Steps<'advance', { advance: Advance }>
  | Steps<'recoil', { piece: PieceId; from: HexId | null; stuns?: true }>
  | Steps<'thrown', { piece: PieceId; horse: PieceId }>
  | Steps<'fury' | 'furyStrikes', { piece: PieceId; target: PieceId }>
  | Steps<'rage' | 'rampage' | 'flee' | 'fled' | 'keepOrder' | 'kindle' | 'bless' | 'rideOn', { piece: PieceId }>
  | Steps<'test' | 'retest', { piece: PieceId; test: Test }>;

/** Every choice is a kind of deed, with whom and what it concerns. */
export interface Action {
  kind: string;
  piece?: PieceId;
  target?: PieceId;
  hex?: HexId;
  facing?: number;
  how?: string;
}

export interface Medieval {
  scenario: MedievalScenario;
  rules: Rules;
  option: never;
  survey: Survey;
  vars: Vars;
  step: Step;
  action: Action;
}

export type MedievalSetting = Setting<Medieval>;
export type MedievalPosition = Position<Medieval>;
export type MedievalTurn = Turn<Medieval>;
export type StepCalled<Kind extends Step['kind']> = StepOf<Medieval, Kind>;
export type Asking<Kind extends Step['kind']> = Question<Medieval, StepCalled<Kind>>;
