import { acceptsDraw } from '../bots/draw';
import { enemyOf, NOBODY, type SideId } from '../engine/state/board';
import { concede, pendingIn, resume, type Match } from '../engine/record/match';
import { lineTo, moveAt } from '../engine/record/record';
import { IllegalAction, promptOf } from '../engine/rules/reduce';
import { routineChoice, ordersOf, recommendedOrders } from '../engine/rules/routines';
import { DiceWanted } from '../engine/chance/set-dice';
import { text, type Text } from '../engine/text/text';
import { stateFor } from '../engine/view/view';
import type { Answer, Request, Seat, Standing, View } from './seat';
import { FAIR_PLAY, type Umpire } from './umpire';
import { decisionIn, sightOf } from './views';

/** What a host holds besides the match. */
export type Minutes = Pick<View, 'revision' | 'rewound' | 'standing' | 'drawOffer' | 'undoAsk'>;

/** Given its minutes, a host carries on where another left off. */
export interface HostOptions extends Partial<Minutes> {
  /** The players are apart, so the seat of `NOBODY` is a stranger's, and not a screen that they share. */
  apart?: boolean;
  /** The sides that a bot plays. It sits at a seat like anyone else, and lists its own choices. */
  computers?: readonly unknown[];
  umpire?: Umpire;
  /** Is told whatever must be stored, before any seat is. */
  keep?(match: Match, standing: Standing): void;
}

/** Standing orders could otherwise answer one another for ever. */
const MOST_UNASKED = 500;

/** Holds one match, and says who may see and do what. It has no page, clock or network. */
export class Host {
  private revision: number;
  private rewound: number;
  private standing: Standing;
  private drawOffer: SideId | undefined;
  private undoAsk: View['undoAsk'];
  private wanted: View['wanted'];
  private readonly umpire: Umpire;
  private readonly computers: readonly unknown[];
  private readonly watchers = new Set<() => void>();
  /** By side and request id. */
  private readonly answered = new Map<string, Answer>();

  constructor(
    private current: Match,
    private readonly options: HostOptions = {},
  ) {
    this.revision = options.revision ?? 0;
    this.rewound = options.rewound ?? 0;
    this.standing = options.standing ?? [{}, {}];
    this.drawOffer = options.drawOffer;
    this.undoAsk = options.undoAsk;
    this.umpire = options.umpire ?? FAIR_PLAY;
    this.computers = options.computers ?? [];
  }

  /** The whole match, secrets and all, for whoever stores it. */
  get match(): Match {
    return this.current;
  }

  get minutes(): Minutes {
    const { revision, rewound, standing, drawOffer, undoAsk } = this;
    return { revision, rewound, standing, drawOffer, undoAsk };
  }

  /** A side's seat. That of `NOBODY` is the screen that two players share: it sees what both may, and cannot act. */
  seat(side: SideId): Seat {
    return {
      view: async () => this.viewFor(side),
      submit: async (revision, request, id) => {
        const key = `${side} ${id}`;
        if (!this.answered.has(key)) this.answered.set(key, this.submit(side, revision, request));
        return this.answered.get(key)!;
      },
      watch: (onChange) => {
        this.watchers.add(onChange);
        return () => void this.watchers.delete(onChange);
      },
    };
  }

  /** Lets standing orders answer the question that the match was left at. */
  start(): void {
    this.changing(() => this.answerRoutines());
  }

  /** Takes up the match as someone else has stored it. */
  adopt(match: Match, standing: Standing): void {
    this.goBackTo(match);
    this.standing = standing;
    for (const tell of this.watchers) tell();
  }

  /** The side to decide has taken too long, and loses. */
  callTime(): void {
    const pending = pendingIn(this.current);
    if (pending) this.changing(() => this.moveOn(concede(this.current, pending.side, { kind: 'outOfTime' })));
  }

  /** Without `listing` it has no choices: a seat that has the rules can list its own. */
  viewFor(side: SideId, listing = true): View {
    const decider = pendingIn(this.current)?.side ?? NOBODY;
    const own = (other: SideId): boolean => side === other || (side === NOBODY && !this.options.apart);
    return {
      ...sightOf(this.current, side, listing && own(decider) && !this.computers[decider]),
      ...this.minutes,
      undoLock: this.undoLock(own(decider) ? decider : side),
      standing: this.standing.map((orders, other) => (own(other) ? orders : {})),
      ...(this.wanted && own(decider) && { wanted: this.wanted }),
    };
  }

  private undoLock(side: SideId): Text | undefined {
    const mine = (pendingIn(this.current)?.side ?? side) === side && !this.computers[side];
    return this.umpire.undoLock(this.current) ?? (mine ? undefined : text('undo.side'));
  }

  submit(side: SideId, revision: number, request: Request): Answer {
    if (side === NOBODY) return { refused: text('host.noSeat') };
    // Only these two are about one position. The rest are open at any time.
    if ((request.kind === 'act' || request.kind === 'undo') && revision !== this.revision) return { stale: true };
    try {
      const refused = this.changing(() => this.carryOut(side, request));
      return refused ? { refused } : {};
    } catch (error) {
      if (error instanceof DiceWanted) return { wanted: error.roll };
      if (error instanceof IllegalAction) return { refused: text('host.notOffered') };
      throw error;
    }
  }

  /** Gives the reason if it refuses. */
  private carryOut(side: SideId, request: Request): Text | undefined {
    const pending = pendingIn(this.current);
    if (request.kind === 'undo') {
      const lock = this.undoLock(side);
      if (!lock) this.goBackTo(this.umpire.undo(this.current));
      return lock;
    }
    const { routines } = this.current.setting.ruleset;
    if (request.kind === 'standingAll') {
      this.standing = this.standing.with(side, request.on ? recommendedOrders(routines) : {});
    } else if (request.kind === 'standing') {
      const routine = routines.find(({ id }) => id === request.routine);
      if (!routine || (request.order && !ordersOf(routine).includes(request.order))) return text('host.noRoutine');
      this.standing = this.standing.with(side, { ...this.standing[side], [request.routine]: request.order });
    } else if (!pending) return text('undo.over');
    else if (request.kind === 'draw') return this.offerDraw(side);
    else if (request.kind === 'resign') this.moveOn(concede(this.current, side, { kind: 'resign' }));
    else if (request.kind === 'declineDraw') this.drawOffer = undefined;
    else if (request.kind !== 'act') return this.askConsent(side, request.kind);
    else if (pending.side !== side) return text('host.notYours');
    else {
      this.moveOn(this.umpire.act(this.current, request.action, request.dice ?? []));
      // To play on is to decline.
      if (this.drawOffer !== side) this.drawOffer = undefined;
    }
    this.answerRoutines();
    return undefined;
  }

  private askConsent(side: SideId, kind: 'askUndo' | 'allowUndo' | 'declineUndo'): Text | undefined {
    const { setting, record } = this.current;
    const line = lineTo(record);
    if (kind === 'declineUndo') this.undoAsk = undefined;
    else if (kind === 'askUndo') {
      const last = line.findLastIndex((id) => moveAt(record, id).side === side);
      if (last < 0) return text('undo.start');
      this.undoAsk = { side, moves: line.length - last };
    } else if (this.undoAsk?.side !== enemyOf(side)) return text('host.notAsked');
    // The moves stay in the record, and the dice go on from where they were, so nobody has seen the luck to come.
    else this.goBackTo(resume(setting, record, line.at(-1 - this.undoAsk.moves)).match);
    return undefined;
  }

  private offerDraw(side: SideId): Text | undefined {
    const { setting, state } = this.current;
    const other = enemyOf(side);
    if (this.drawOffer === other) this.moveOn(concede(this.current, side, { kind: 'agreeDraw' }));
    else if (!this.computers[other]) this.drawOffer = side;
    else if (!acceptsDraw(setting, stateFor(other, state), other))
      return text('host.playsOn', { side: { side: other } });
    else this.moveOn(concede(this.current, other, { kind: 'agreeDraw' }));
    return undefined;
  }

  private answerRoutines(): void {
    // The computer learns nothing from how quickly it is answered.
    const guarded = this.current.record.hands === 'hidden' && !this.computers.some(Boolean);
    const { routines } = this.current.setting.ruleset;
    for (let count = 0; count < MOST_UNASKED; count++) {
      const pending = pendingIn(this.current);
      if (!pending || this.computers[pending.side]) return;
      // Any other question may have a great many choices, which need not be listed.
      const { routine, reaction } = promptOf(pending);
      if (!routine && !reaction) return;
      const choice = routineChoice(decisionIn(this.current)!, routines, this.standing, guarded ? 'hidden' : 'open');
      if (!choice) return;
      try {
        this.moveOn(this.umpire.act(this.current, choice.action, []));
      } catch (error) {
        if (!(error instanceof DiceWanted)) throw error;
        this.wanted = { action: choice.action, roll: error.roll };
        return;
      }
    }
  }

  private moveOn(match: Match): void {
    this.current = match;
    this.revision++;
    this.wanted = undefined;
    this.undoAsk = undefined;
    if (match.state.board.outcome) this.drawOffer = undefined;
  }

  private goBackTo(match: Match): void {
    this.moveOn(match);
    this.rewound = this.revision;
    this.drawOffer = undefined;
  }

  /** Whatever the work changes is kept and told, even if it then fails. */
  private changing<Result>(work: () => Result): Result {
    const { current, standing, drawOffer, undoAsk } = this;
    try {
      return work();
    } finally {
      const stored = current !== this.current || standing !== this.standing;
      if (stored) this.options.keep?.(this.current, this.standing);
      const asked = drawOffer !== this.drawOffer || undoAsk !== this.undoAsk;
      if (stored || asked) for (const tell of this.watchers) tell();
    }
  }
}
