import type { ZodType } from 'zod';
import { version } from '../../../package.json';
import type { HexId } from '../../hex/grid';
import type { Aims, Evaluator, Tuning } from './evaluator';
import type { Board, Card, Piece, PieceId, SideId, ZoneId } from '../state/board';
import type { Offer, Prompt, Refusal, Target } from './decision';
import type { Routine } from './routines';
import type { BoardEvent, Mark, Meaning, Roll, TableLookup } from '../state/events';
import type { Group, Hints, Pointing, Threat } from '../view/hints';
import type { Look } from '../view/look';
import type { HexMap } from '../scenario/map';
import type { Problem, Scenario } from '../scenario/scenario';
import type { SpecialHooks } from '../special/hooks';
import { withSpecialRules } from '../special/ruleset';
import type { Reason, RuleId, Text } from '../text/text';

/** One ruleset's own types. */
export interface Game {
  scenario: Scenario;
  rules: unknown;
  option: string;
  /** What the ruleset works out once about a scenario. */
  survey: unknown;
  vars: unknown;
  step: { readonly kind: string };
  action: { readonly kind: string };
}

/** Plain JSON. No secret goes into `vars` or `stack`; the last step of the stack runs first. */
export interface State<G extends Game = Game> {
  board: Board;
  vars: G['vars'];
  stack: G['step'][];
}

/** What a scenario fixes before the ruleset has surveyed it. */
export interface Ground<G extends Game = Game> {
  readonly scenario: G['scenario'];
  readonly map: HexMap;
  /** The tables, with the scenario's overrides. */
  readonly rules: G['rules'];
  readonly options: Readonly<Record<G['option'], boolean>>;
}

/** Everything that stays the same through a match. */
export interface Setting<G extends Game = Game> extends Ground<G> {
  readonly ruleset: Ruleset<G>;
  readonly survey: G['survey'];
  /** In one that `settingNow` has made for a board: the match's own. */
  readonly source?: Setting<G>;
}

/** What a ruleset has worked out about a position, kept until it is out of date. */
export interface Memo {
  /** Called with each event just before it changes the board, and with none after each step. */
  forget(event?: BoardEvent | Mark): void;
}

export interface Position<G extends Game = Game> extends Setting<G> {
  /** Changes only through `emit`. A piece read from it stays up to date. */
  readonly board: Board;
  readonly vars: G['vars'];
  /** Only in a position that the computer is weighing, in a battle with special rules. No rule reads it. */
  readonly aims?: Aims;
  /** Only in one that a trained bot is weighing. No rule reads it. */
  readonly tuning?: Tuning;
  piece(id: PieceId): Piece;
  piecesAt(hex: HexId): readonly Piece[];
  terrainAt(hex: HexId): string;
  /** The position's one memo, made when first asked for. */
  memo<M extends Memo>(make: (at: Position<G>) => M): M;
}

/** A position that a rule may change. */
export interface Turn<G extends Game = Game> extends Position<G> {
  emit(event: BoardEvent | Mark): void;
  /** Absent when nobody is watching, so `turn.explain?.(…)` costs a bot nothing. */
  readonly explain: ((reason: Reason, table?: TableLookup) => void) | undefined;
  /** What each die meant. A rule must not depend on their order. */
  roll<M extends Meaning>(roll: Roll<M>): M[];
  /** The faces of the latest roll, from 0. For cues only, since odds merge faces that mean the same. */
  readonly faces: readonly number[];
  /** Moves a random card, and returns its face. */
  draw(from: ZoneId, to: ZoneId, as: Pick<Card, 'owner' | 'seenBy'>): string;
  /** Queues steps to run in the order given, before everything that was already waiting. */
  next(...steps: G['step'][]): void;
}

export interface Procedure<G extends Game, Step> {
  run(turn: Turn<G>, step: Step): void;
}

/** A piece or a hex, by its number, that may have choices of its own. */
export type Actor = number;

/** A step at which a side decides. With no choice it lapses; with one, that is taken unasked. */
export interface Question<G extends Game, Step, Action = G['action']> {
  side(at: Position<G>, step: Step): SideId;
  /** An actor in the list stands for its own choices, which may turn out to be none. */
  choices(at: Position<G>, step: Step): readonly (Action | Actor)[];
  /** For a question that lists actors, so that only the choices of the one that is picked need be found. */
  actors?: {
    choices(at: Position<G>, step: Step, actor: Actor): readonly Action[];
    /** A quick sign that the actor has a choice, which spares listing them to learn it. False proves nothing. */
    plainlyCan?(at: Position<G>, step: Step, actor: Actor): boolean;
    /** Whose choice this would be. It may be any object that a caller has made up. */
    of(action: Action): Actor | undefined;
  };
  /** Ask even when there is only one choice. */
  insists?(at: Position<G>, step: Step): boolean;
  answer(turn: Turn<G>, step: Step, action: Action): void;
  /** Its kind is the step's, unless it gives another. */
  prompt(at: Position<G>, step: Step): Omit<Prompt, 'kind'> & Partial<Prompt>;
  offer(at: Position<G>, step: Step, action: Action): Offer;
  /** Why these clicks match no choice. */
  refuse?(at: Position<G>, step: Step, picks: readonly Target[]): Refusal | undefined;
  /** Odds take the first choice; this says what that assumes. */
  assumes?: Text;
}

export type Handler<G extends Game, Step> = Procedure<G, Step> | Question<G, Step>;

export type StepOf<G extends Game, Kind> = Extract<G['step'], { kind: Kind }>;

export type Handlers<G extends Game> = { [Kind in G['step']['kind']]: Handler<G, StepOf<G, Kind>> };

/** One line in the details of a piece or a hex. */
export interface Fact {
  label?: Text;
  value: Text | number;
  rule: RuleId;
}

/** Something about an attack that no scenario says, such as a card in play. With no choices it is a yes or no. */
export interface Circumstance {
  id: string;
  label: Text;
  choices?: readonly { id: string; label: Text }[];
}

export type Given = Readonly<Record<string, string | boolean | undefined>>;

export interface StagedAttack<G extends Game = Game> {
  /** At a decision that offers the action, or short of it by no more than a deal. */
  state: State<G>;
  action: G['action'];
  assumes: Text[];
  /** The defender's answer when the odds are wanted with an evade, or the reason why it cannot evade. */
  evade?: G['action'] | Reason;
}

/** A draft with a spreadsheet's cells in it, and a sentence for each thing done or left out; or why there is none. */
export type Pasted<G extends Game = Game> = { scenario: G['scenario']; notes: string[] } | { refused: string };

export interface PasteReader<G extends Game = Game> {
  /** Some cells that it would take, to show the form. */
  example: string;
  read(cells: readonly (readonly string[])[], draft: Ground<G>): Pasted<G>;
}

export interface Ruleset<G extends Game = Game> {
  readonly id: string;
  /** Records name it. A shipped game's is Hexfield's own. */
  readonly version?: string;
  /** A scenario's changes are laid over the standard tables. Those that are `whole` it replaces. */
  readonly rules: { schema: ZodType<G['rules']>; standard: G['rules']; whole?: readonly string[] };
  readonly options: Readonly<Record<G['option'], RuleId>>;
  /** The questions that take standing orders. */
  readonly routines: readonly Routine[];
  readonly scenarioSchema: ZodType<G['scenario']>;
  /** Shipped scenario files by id, the shortest first. */
  readonly scenarios: Readonly<Record<string, unknown>>;
  /** Tables for a blank scenario to start from, each named by the message `preset.ID`. */
  readonly presets?: Readonly<Record<string, Record<string, unknown>>>;
  /** What the workshop can take from a spreadsheet, each named by `paste.ID` and explained by `paste.ID.how`. Forces come last. */
  readonly pastes?: Readonly<Record<string, PasteReader<G>>>;
  readonly messages: Readonly<Record<string, string>>;
  /** The rule book, in Markdown. */
  readonly ruleBook: string;
  readonly steps: Handlers<G>;
  /** The terrain of a hex that the scenario does not paint. */
  readonly openGround: string;
  /** The names a scenario may use. */
  vocabulary(rules: G['rules']): { pieces: string[]; terrain: string[]; hexsides: string[] };
  /** Faults beyond the schema's. It must put up with unknown names and hexes, which are reported elsewhere. */
  check(ground: Ground<G>): Problem[];
  /** What spoils a scenario without refusing it, such as a battle that nobody can win. Asked only if it has no fault. */
  warnings?(ground: Ground<G>): Problem[];
  survey(ground: Ground<G>): G['survey'];
  setup(setting: Setting<G>): State<G>;
  /** A quicker copy than a deep one, which shares the parts that the rules replace and never change. */
  copyVars?(this: void, vars: G['vars']): G['vars'];
  /** A plain attack between two hexes of a scenario, ready to be made, for the odds command and the calculator. */
  stage?(
    setting: Setting<G>,
    from: HexId,
    to: HexId,
    joining: readonly HexId[],
    given?: Given,
  ): StagedAttack<G> | Reason;
  /** What else the calculator should ask about an attack. The answers are `given` to `stage`. */
  circumstances?(setting: Setting<G>): Circumstance[];
  /** Several hexes may attack together, so `stage` may be given others that are `joining`. */
  readonly combines?: true;
  /** Makes a scenario's sides suit the pieces and the empty map that the calculator has given it. */
  refit?(scenario: G['scenario'], rules: G['rules']): G['scenario'];
  /**
   * Asked whenever the odds of an action reach the end of a combat: a further combat that the rules put off, such as a
   * morale test, for the odds to play now. It runs on a copy, and must change it so as not to give the same step twice.
   */
  sequel?(turn: Turn<G>, action: G['action']): { step: G['step']; assumes: Text } | undefined;
  /** Without it a scenario can have no special rules. */
  readonly special?: SpecialHooks<G>;
  /** Without it the computer only counts strength and closes the distance. */
  readonly value?: Evaluator<G>;
  look(setting: Setting<G>): Look;
  /** The number of rounds after which a scenario ends, if it has one. */
  lastRound?(ground: Ground<G>): number | undefined;
  /** How a battle begins and is won, special rules apart, for its printed sheet. */
  terms?(setting: Setting<G>): Text[];
  /** What to draw on the board for a player who points at it. It may read only the board, since it serves replays too. */
  hints?(at: Position<G>, pointing: Pointing<G>): Hints;
  /** What a piece could do in its next turn, if it is given an order. It too may read only the board. */
  threatOf?(at: Position<G>, piece: Piece): Threat;
  /** Those whom a player may wish to move in step with a piece, itself included. */
  groupOf?(at: Position<G>, piece: Piece): Group | undefined;
  /** Reads only the board, so that it serves replays too. */
  pieceFacts(setting: Setting<G>, piece: Piece): Fact[];
  terrainFacts(setting: Setting<G>, terrain: string): Fact[];
}

/** Laid under each question, so that all have one shape, and the runner finds their parts without a search. */
const PARTS = ['side', 'choices', 'actors', 'insists', 'answer', 'prompt', 'offer', 'refuse', 'assumes'];

function alike(question: object): object {
  return Object.fromEntries([...PARTS.map((part) => [part, undefined]), ...Object.entries(question)]);
}

/** Forgets a ruleset's own types, which only its own steps need, and adds special rules to it. */
export function asRuleset<G extends Game>(ruleset: Ruleset<G>): Ruleset {
  const whole = withSpecialRules(ruleset as unknown as Ruleset);
  const steps = Object.entries(whole.steps).map(([kind, it]) => [kind, 'run' in it ? it : alike(it)]);
  return { version, ...whole, steps: Object.fromEntries(steps) };
}
