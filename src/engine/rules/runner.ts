import type { HexId } from '../../hex/grid';
import {
  cardAs,
  cardsIn,
  copyBoard,
  type Board,
  type Card,
  type Piece,
  type PieceId,
  type ZoneId,
} from '../state/board';
import type { Chance } from '../chance/chance';
import type { BoardEvent, GameEvent, Mark, Meaning, Roll, RollEvent, TableLookup } from '../state/events';
import { fold } from '../state/fold';
import { copy } from '../state/json';
import { LIMITS } from '../scenario/limits';
import type { HexMap } from '../scenario/map';
import { Occupants } from '../state/occupants';
import { settingNow } from '../special/setting-now';
import { momentOf, rest } from '../special/steps';
import { combatNotes } from '../special/words';
import type { Reason } from '../text/text';
import type { Tuning, Aims } from './evaluator';
import { Pending } from './pending';
import type { Game, Handler, Memo, Position, Ruleset, Setting, State, Turn } from './ruleset';

/** Far more steps than any turn takes: past this, the rules are going round in circles. */
const STEP_LIMIT = 1_000_000;

/** Steps are never changed, so copies of a state can share them. */
export function copyState<G extends Game>({ board, vars, stack }: State<G>, ruleset?: Ruleset<G>): State<G> {
  return { board: copyBoard(board), vars: (ruleset?.copyVars ?? copy)(vars), stack: stack.slice() };
}

/** Where a game's events go, each just before it changes the board. A list will do. */
export interface EventSink {
  push(event: GameEvent): unknown;
}

/** Runs a ruleset's steps on one state, in place. The reducer, the bots and the odds all play through this. */
export class Play<G extends Game = Game> implements Turn<G> {
  readonly ruleset: Ruleset<G>;
  // These four are replaced when a special rule changes them.
  scenario: G['scenario'];
  map: HexMap;
  rules: G['rules'];
  survey: G['survey'];
  readonly source: Setting<G> | undefined;
  readonly options: Setting<G>['options'];
  readonly board: Board;
  readonly vars: G['vars'];
  readonly explain: Turn<G>['explain'];
  faces: readonly number[] = [];
  aims: Aims | undefined = undefined;
  tuning: Tuning | undefined = undefined;
  /** How often the rules have looked at the board: a measure of work that is the same on any machine. */
  looks = 0;
  /** Made when first asked for, since many a copy of a state is never asked. */
  private occupants: Occupants | undefined = undefined;
  private noted: Memo | undefined = undefined;
  private afterHeadline: Reason[] | undefined = undefined;
  private readonly queued: G['step'][] = [];

  /** Events go to `events` if it is given, and cues too unless it is `quiet`. */
  constructor(
    given: Setting<G>,
    readonly state: State<G>,
    private readonly chance: Chance,
    private readonly events?: EventSink,
    quiet = false,
  ) {
    const setting = state.board.special ? settingNow(given, state.board) : given;
    this.source = state.board.special && (given.source ?? given);
    this.ruleset = setting.ruleset;
    this.scenario = setting.scenario;
    this.map = setting.map;
    this.rules = setting.rules;
    this.options = setting.options;
    this.survey = setting.survey;
    this.board = state.board;
    this.vars = state.vars;
    this.explain = events && !quiet ? (reason, table) => this.tell(reason, table) : undefined;
  }

  private tell(reason: Reason, table?: TableLookup): void {
    this.events!.push(this.stamped({ kind: 'cue', ...reason, ...(table && { table }) }));
    const { afterHeadline } = this;
    this.afterHeadline = undefined;
    if (afterHeadline) for (const note of afterHeadline) this.tell(note);
  }

  piece(id: PieceId): Piece {
    this.looks++;
    const piece = this.board.pieces[id];
    if (!piece) throw new Error(`There is no piece ${id}.`);
    return piece;
  }

  piecesAt(hex: HexId): readonly Piece[] {
    this.looks++;
    return (this.occupants ??= new Occupants(this.map.grid.size, this.board.pieces)).at(hex);
  }

  terrainAt(hex: HexId): string {
    this.looks++;
    return this.board.hexes[hex]?.terrain ?? this.map.terrain[hex] ?? this.ruleset.openGround;
  }

  memo<M extends Memo>(make: (at: Position<G>) => M): M {
    this.looks++;
    return (this.noted ??= make(this)) as M;
  }

  emit(event: BoardEvent | Mark): void {
    this.noted?.forget(event);
    this.events?.push(this.stamped(event));
    const { kind } = event;
    if (kind === 'move') {
      for (const id of event.pieces) this.occupants?.remove(this.piece(id));
      fold(this.board, event);
      for (const id of event.pieces) this.occupants?.add(this.piece(id));
    } else {
      if (kind === 'leave' || kind === 'carry') this.occupants?.remove(this.piece(event.piece));
      fold(this.board, event);
      if (kind === 'add') this.occupants?.add(this.piece(event.piece.id));
    }
    if (this.source) this.followSpecialRules(event);
  }

  private followSpecialRules(event: BoardEvent | Mark): void {
    if (event.kind === 'round' || event.kind === 'turn') this.queued.push(momentOf(event));
    else if (event.kind === 'own' || (event.kind === 'move' && event.manner === 'place')) this.noted = undefined;
    else if (event.kind === 'combat' && this.explain)
      this.afterHeadline = combatNotes(this as unknown as Position, [event.from, event.to]);
    else if (event.kind === 'special') {
      const now = settingNow(this.source!, this.board);
      if (now.survey === this.survey) return;
      ({ scenario: this.scenario, map: this.map, rules: this.rules, survey: this.survey } = now);
      this.noted = undefined;
    }
  }

  roll<M extends Meaning>(roll: Roll<M>): M[] {
    if (roll.count <= 0) return [];
    const pool = roll.count > LIMITS.dice ? { ...roll, count: LIMITS.dice } : roll;
    const faces = this.chance.roll(pool);
    this.faces = faces;
    if (this.events) {
      const { die, meanings, side, purpose, rule, hex } = roll;
      const event: RollEvent = { kind: 'roll', die, meanings, side, purpose, rule, faces };
      if (hex !== undefined) event.hex = hex;
      this.events.push(event);
    }
    return faces.map((face) => roll.meanings[face]!);
  }

  draw(from: ZoneId, to: ZoneId, as: Pick<Card, 'owner' | 'seenBy'>): string {
    const cards = cardsIn(this.board, from);
    const was = cards.length > 0 ? cards[this.chance.draw(cards)] : undefined;
    if (!was?.face) throw new Error(`There is no card to draw from ${from}.`);
    this.emit({ kind: 'card', from, to, was, card: cardAs(was, as), drawn: true });
    return was.face;
  }

  next(...steps: G['step'][]): void {
    for (const step of steps) this.queued.push(step);
  }

  /** Runs the top step, unless it must be put to a player: then it is returned, and nothing changes. */
  step(): Pending<G> | undefined {
    const step = this.state.stack.at(-1);
    if (!step) throw new Error(`The game "${this.ruleset.id}" has not ended, yet no step is left to run.`);
    if (this.source && this.ruleset.special!.rests.includes(step.kind)) {
      const waits = rest(this as unknown as Turn);
      this.stackQueued();
      if (waits) return undefined;
    }
    const handler = (this.ruleset.steps as Record<string, Handler<G, G['step']> | undefined>)[step.kind];
    if (!handler) throw new Error(`The game "${this.ruleset.id}" has no step called "${step.kind}".`);
    if ('run' in handler) {
      this.state.stack.pop();
      handler.run(this, step);
      this.stackQueued();
      return undefined;
    }
    const pending = new Pending(this, handler, step);
    if (pending.hasAtLeast(2)) return pending;
    if (!pending.hasAtLeast(1)) this.state.stack.pop();
    else if (handler.insists?.(this, step)) return pending;
    else this.answer(pending, pending.choices[0]!);
    return undefined;
  }

  /** Runs steps until a player must decide, or the game is over. */
  advance(): Pending<G> | undefined {
    for (let count = 0; count < STEP_LIMIT; count++) {
      if (this.board.outcome) return undefined;
      const pending = this.step();
      if (pending) return pending;
    }
    const { kind } = this.state.stack.at(-1) ?? {};
    throw new Error(`The game "${this.ruleset.id}" ran on through step "${kind}" without ever asking a player.`);
  }

  /** Answers the pending question with one of its choices, unchecked. */
  answer({ question, step }: Pick<Pending<G>, 'question' | 'step'>, action: G['action']): void {
    this.state.stack.pop();
    question.answer(this, step, action);
    this.stackQueued();
  }

  /** Marks an event that names a hidden piece as its side's secret. */
  private stamped(event: GameEvent): GameEvent {
    const { piece, pieces } = event as { piece?: unknown; pieces?: readonly PieceId[] };
    const id = typeof piece === 'number' ? piece : pieces?.find((each) => this.board.pieces[each]?.hidden);
    const named = id === undefined ? undefined : this.board.pieces[id];
    return named?.hidden ? { ...event, secret: named.side } : event;
  }

  private stackQueued(): void {
    this.noted?.forget();
    for (let step = this.queued.pop(); step; step = this.queued.pop()) this.state.stack.push(step);
  }
}
