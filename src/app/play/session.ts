import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { NOBODY, same, settingFor, SIDES, type GameEvent, type Roll, type Setting, type SideId } from '../../engine';
import type { Viewer } from '../../engine/view/view';
import type { Request, Standing, View } from '../../host/seat';
import { Backlog } from '../computer/backlog';
import type { Computers } from '../computer/seats';
import { Thinker } from '../computer/thinker';
import { Picker, UNPICKED, type Picking } from './picker';
import { here, type Step } from './plan/ahead';
import { armedOnArrival, pickForAim } from './plan/aims';
import { draftOf, seriesDraft, type Draft, type Offered } from './plan/offered';
import { Planner, type Plan } from './plan/planner';
import { openSeat, SeatsHere, type OnShow } from './seats-here';
import type { Venue } from './venue';

export interface SessionState extends Picking, OnShow {
  viewer: Viewer;
  /** The view's, with whatever is held shown as done. */
  board: Draft['board'];
  heldMoves: Draft['moves'];
  /** As the viewer may know it, with what can be chosen early. Absent once the battle is over. */
  decision: Draft['decision'] | undefined;
  armed?: Offered;
  plan: Plan;
  /** The decision is the computer's or a far player's, and so it shows no choices. */
  waiting: boolean;
  paused: boolean;
  /** Waiting for the player to set these dice. */
  wanted?: { action: unknown; faces: readonly (readonly number[])[]; roll: Roll };
  fault?: { error: unknown };
}

/** One match being played at this device: it makes requests to the host, and holds only a seat's view. */
export class Session {
  readonly store: StoreApi<SessionState>;
  readonly computers: Computers;
  /** The sides that people play at this device. */
  readonly people: readonly SideId[];
  /** The side of the only one, if there is only one. */
  readonly person: SideId | undefined;
  readonly thinker: Thinker;
  readonly backlog: Backlog;
  private readonly seats: SeatsHere;
  readonly picker = new Picker(this);
  readonly planner: Planner;
  /** The rest of a gesture, which waits for the answer to its start. Absent while nothing has been sent. */
  private rest: (() => unknown)[] | undefined;
  /** How many moves the match had before and after the last gesture that made several, and what was held before it. */
  private gesture: { from: number; to?: number; held: Plan['held'] } | undefined;
  /** How many moves the match had as each step was held. */
  private readonly heldAt = new WeakMap<Step, number>();

  private constructor(
    readonly venue: Venue,
    private readonly opened: View,
  ) {
    this.computers = venue.computers;
    this.people = SIDES.filter((side) => !this.computers[side] && (venue.far?.side ?? side) === side);
    this.person = this.people.length === 1 ? this.people[0] : undefined;
    this.thinker = new Thinker(venue.setting);
    this.backlog = new Backlog(this.computers, opened);
    const line = {
      view: () => openSeat(venue).view(),
      submit: (side: SideId, revision: number, request: Request) => this.seats.submit(side, revision, request),
    };
    this.planner = new Planner(line, opened.state.board.turn.number, (plan) => this.store.setState({ plan }));
    this.seats = new SeatsHere(venue, opened, (shown) => this.show(shown));
    this.store = createStore<SessionState>(() => ({ ...this.arrivingAt(this.seats.shown, []), paused: false }));
  }

  static async at(venue: Venue): Promise<Session> {
    return new Session(venue, await openSeat(venue).view());
  }

  /** Follows the match until the function that it returns is called. */
  follow(): () => void {
    const refresh = (): void => this.refresh();
    const unwatch = openSeat(this.venue).watch(refresh);
    // The computer is left to play in the tab that took over.
    const unfollow = this.venue.follow?.(() => {
      this.seats.putDown();
      this.backlog.hold(false);
      this.pause(true);
    });
    refresh();
    return () => {
      unwatch();
      unfollow?.();
    };
  }

  /** Two people keep their hands from each other. */
  get hotSeat(): boolean {
    return this.seats.hotSeat;
  }

  /** Whether this is a saved match, just as it was left. */
  get resumed(): boolean {
    const { revision, moves } = this.opened;
    return !this.venue.whatIf && !this.venue.far && this.state.view.revision === revision && moves.length > 1;
  }

  /** The review's better move, until a move is made. */
  get better(): string | undefined {
    return this.state.view.revision === this.opened.revision ? this.venue.better : undefined;
  }

  /** A "what if" is watched from where it has got to. */
  get replayAddress(): string {
    return this.venue.replayAddress(this.venue.whatIf ? { move: this.state.view.moves.at(-1)!.id } : undefined);
  }

  /** The setting without the secrets that the screen may not know, for looking ahead. */
  get known(): Setting {
    return settingFor(this.seats.shown.view.viewer, this.venue.setting);
  }

  private get state(): SessionState {
    return this.store.getState();
  }

  act(action: unknown, dice: readonly (readonly number[])[] = []): void {
    this.rest ??= [];
    this.request(this.state.decision!.side, { kind: 'act', action, dice });
  }

  /** Does something once what has just been sent is on show. */
  afterwards(work: () => unknown): void {
    if (this.rest) this.rest.push(work);
    else work();
  }

  /** Keeps an action for when its question comes. */
  hold(step: Step): void {
    this.sendAll([], [...this.planner.plan.held, step]);
  }

  /** Sends some actions, which one Undo takes back, and leaves these others held. */
  sendAll(steps: readonly Step[], held: readonly Step[]): void {
    const from = this.state.view.moves.length;
    for (const step of held) if (!this.heldAt.has(step)) this.heldAt.set(step, from + steps.length);
    this.gesture = { from, held: this.planner.plan.held, ...(steps.length === 0 && { to: from }) };
    if (steps.length === 0) return this.replan({ held });
    this.rest = [];
    this.planner.change({ held });
    this.planner.send(steps);
    this.refresh();
  }

  /** Ends the planning of a series, and sends its first step. */
  confirmSeries(): void {
    const { held } = this.planner.plan;
    const first = held.find(({ side }) => side === this.state.decision?.side);
    this.planner.change({ drafting: false });
    this.sendAll(
      first ? [first] : [],
      held.filter((step) => step !== first),
    );
    this.gesture = undefined;
  }

  /** Changes the plan, shows how things then stand, and sends whatever is due. */
  replan(changes: Partial<Plan>): void {
    this.planner.change(changes);
    this.store.setState(this.arrivingAt({ ...this.seats.shown, fresh: [] }, this.state.heldMoves));
    this.refresh();
  }

  /** Gives the dice that were wanted. */
  setDice(faces: readonly number[]): void {
    const { wanted } = this.state;
    if (wanted) this.act(wanted.action, [...wanted.faces, faces]);
  }

  pause(paused: boolean): void {
    this.store.setState({ paused });
  }

  /** Shows so many of the computer's moves that have been held back. */
  showHeld(count: number, acted: boolean): void {
    this.guarded(() => this.seats.arriveAt(this.backlog.release(count), acted));
  }

  undo(): void {
    const { view, awaited, decision } = this.state;
    if (awaited !== undefined || this.venue.far?.side === NOBODY) return;
    const [side, count, { gesture }] = [this.person ?? decision?.side ?? 0, view.moves.length, this];
    const { held } = this.planner.plan;
    const last = held.findLast((step) => step.side === side && this.heldAt.get(step) === count);
    this.planner.change({ volley: undefined, aims: [], repeated: [] });
    if (gesture?.to === count && (gesture.from === count || !view.undoLock)) {
      this.gesture = undefined;
      this.planner.undoTo(side, gesture.from, gesture.held);
      if (gesture.from === count) this.replan({ held: gesture.held });
      else this.refresh();
    } else if (last) this.replan({ held: held.filter((step) => step !== last) });
    else if (view.undoLock) this.store.setState({ refusal: { text: view.undoLock } });
    else this.request(side, { kind: 'undo' });
  }

  /** Why Undo would do nothing, if it would. */
  get undoLock(): View['undoLock'] {
    const { view, plan } = this.state;
    return plan.held.some((step) => this.heldAt.get(step) === view.moves.length) ? undefined : view.undoLock;
  }

  /** Asks a far player to let the last move be taken back, where the usual limits do not. */
  askUndo(): void {
    this.picker.cancel();
    this.request(this.person!, { kind: 'askUndo' });
  }

  /** Begins or ends the decider's private look at their hand. */
  look(looking: boolean): void {
    this.guarded(() => this.seats.handle(looking ? 'look' : 'hide'));
  }

  takeDevice(): void {
    this.guarded(() => this.seats.handle('take'));
  }

  order(side: SideId, routine: string, order: Standing[number][string]): void {
    this.request(side, { kind: 'standing', routine, order });
  }

  /** Sends a request from a side's seat, about the position on show unless it names another. */
  request(side: SideId, request: Request, revision = this.state.view.revision): void {
    // Whoever resigns or gives an order is not kept waiting for its effect.
    if (request.kind !== 'act') this.backlog.skip();
    this.guarded(async () => {
      const { refused, wanted: roll } = await this.seats.submit(side, revision, request);
      if (refused ?? roll) this.rest = undefined;
      if (refused) this.store.setState({ refusal: { text: refused } });
      if (roll && request.kind === 'act' && revision === this.state.view.revision) {
        this.store.setState({ wanted: { action: request.action, faces: request.dice ?? [], roll } });
      }
    });
  }

  private refresh(): void {
    this.guarded(async () => {
      const open = await this.planner.latest();
      if (open && !this.backlog.holds(open)) await this.seats.arriveAt(open);
    });
  }

  private show(shown: OnShow): void {
    const { view, awaited, fresh, heldMoves } = this.state;
    if (shown.view === view && shown.awaited === awaited) return this.store.setState({ ...shown, fresh });
    const count = shown.view.moves.length;
    if (this.gesture) this.gesture = (this.gesture.to ?? count) === count ? { ...this.gesture, to: count } : undefined;
    this.store.setState(this.arrivingAt(shown, heldMoves));
    const rest = this.rest ?? [];
    this.rest = undefined;
    for (const work of rest) this.afterwards(work);
    const { decision, armed, picks, plan } = this.state;
    const idle = !this.rest && !armed && picks.length === 0 && !plan.drafting && shown.awaited === undefined;
    // A pick makes nothing happen, and one that the player has just made must stand.
    const pick = idle && shown.fresh.length > 0 && pickForAim(this.known, here(shown.view.state, decision), plan.aims);
    if (pick) this.act(pick.action);
  }

  /** `seen` are the held moves that the board has acted out already. */
  private arrivingAt(shown: OnShow, seen: readonly GameEvent[]): Omit<SessionState, 'paused'> {
    const { viewer, state, decision: asked, wanted } = shown.view;
    const waiting = asked !== undefined && !this.people.includes(asked.side);
    const deciding = !waiting && shown.awaited === undefined && asked !== undefined && asked.choices.length > 0;
    let { plan } = this.planner;
    const own = plan.held.filter(({ side }) => side === asked?.side);
    const drafting = plan.drafting && deciding && asked.prompt.series === true;
    const draft = deciding ? (drafting ? seriesDraft : draftOf)(this.known, here(state, asked), own) : undefined;
    // A series that was never confirmed is forgotten, and so is a move that can no longer be made.
    const lapsed = plan.drafting && !drafting ? own : own.filter((step) => draft && !draft.held.includes(step));
    plan = this.planner.plan = { ...plan, drafting, held: plan.held.filter((step) => !lapsed.includes(step)) };
    const { board = state.board, decision = asked, moves = [] } = draft ?? {};
    const events = moves.length + seen.length > 0 && [...shown.fresh, ...moves];
    return {
      ...UNPICKED,
      ...shown,
      ...(deciding && armedOnArrival({ board, decision, plan })),
      ...(events && { fresh: events.filter((event) => !seen.some((it) => same(it, event))) }),
      viewer,
      board,
      heldMoves: moves,
      decision,
      plan,
      wanted: wanted && { ...wanted, faces: [] },
      waiting,
    };
  }

  /** An error in a click would go unseen, so it is handed to the screen. */
  guarded(work: () => void | Promise<void>): void {
    (async () => work())().catch((error: unknown) => this.store.setState({ fault: { error } }));
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): SessionState & { session: Session } {
  const session = use(SessionContext);
  if (!session) throw new Error('This panel needs a match in play.');
  return { ...useStore(session.store), session };
}
