import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Spot } from '../../battlefield/contract';
import { NOBODY, SIDES, type PieceId, type SideId } from '../../engine/state/board';
import type { Choice, Decision, Refusal, Target } from '../../engine/rules/decision';
import type { Roll } from '../../engine/state/events';
import { same } from '../../engine/state/json';
import { refusalOf } from '../../engine/rules/reduce';
import type { Text } from '../../engine/text/text';
import type { Viewer } from '../../engine/view/view';
import type { Request, Standing, View } from '../../host/seat';
import { Backlog } from '../computer/backlog';
import type { Computers } from '../computer/seats';
import { Thinker } from '../computer/thinker';
import { inspects, pickChoice, pickTarget, type Arming, type Picked } from './arming';
import { gripOn, ruleOnOffer, targetAt } from './picking';
import { openSeat, SeatsHere, type OnShow } from './seats-here';
import type { Venue } from './venue';
import { shooterOf } from './shots';

/** A choice half made. It is dropped whenever the match moves on. */
interface Picking extends Arming {
  /** A piece was tapped while a card is armed, and its details take the place of the card's preview. */
  inspecting?: boolean;
  /** It was the computer that armed it. */
  hinted?: boolean;
  /** A hint was asked for, and needs a look at the hand. */
  withheld?: boolean;
  /** Its caution is being put to the player. */
  doubted?: Choice;
  refusal?: Refusal | { text: Text };
  /** An own piece that could not be picked. The next click asks why it cannot reach that hex. */
  asking?: Target;
  /** The shots of a volley that is on show, and not yet loosed. */
  aimed?: readonly Choice[];
  /** Waiting for the player to set these dice. */
  wanted?: { action: unknown; faces: readonly (readonly number[])[]; roll: Roll };
}

export interface SessionState extends Picking, OnShow {
  viewer: Viewer;
  /** As the viewer may know it. Absent once the battle is over. */
  decision: Decision | undefined;
  /** The decision is the computer's or a far player's, and so it shows no choices. */
  waiting: boolean;
  paused: boolean;
  /** A volley under way: who has yet to shoot, and the revision at which the last shot was taken. */
  volley?: { side: SideId; turn: number; shooters: readonly PieceId[]; revision: number };
  fault?: { error: unknown };
}

const UNPICKED: Picking = {
  picks: [],
  armed: undefined,
  inspecting: false,
  hinted: false,
  withheld: false,
  doubted: undefined,
  refusal: undefined,
  asking: undefined,
  aimed: undefined,
  wanted: undefined,
};

/** One match being played at this device: it turns clicks into requests to the host, and holds only a seat's view. */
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
  private readonly cautioned = new Set<string>();
  /** A tap that took a choice for granted, and is meant for the decision after it. */
  private onward: Spot | undefined;

  private constructor(
    readonly venue: Venue,
    private readonly opened: View,
  ) {
    this.computers = venue.computers;
    this.people = SIDES.filter((side) => !this.computers[side] && (venue.far?.side ?? side) === side);
    this.person = this.people.length === 1 ? this.people[0] : undefined;
    this.thinker = new Thinker(venue.setting);
    this.backlog = new Backlog(this.computers, opened);
    this.seats = new SeatsHere(venue, opened, this.backlog, (shown) => {
      const unchanged = shown.view === this.state.view && shown.awaited === this.state.awaited;
      this.store.setState(unchanged ? shown : this.arrivingAt(shown));
      const spot = unchanged ? undefined : this.onward;
      if (!spot) return;
      this.onward = undefined;
      // It may pick a piece, but never makes a choice unseen.
      if (this.gripAt(spot) === 'pick') this.tap(spot);
    });
    this.store = createStore<SessionState>(() => ({ ...this.arrivingAt(this.seats.shown), paused: false }));
  }

  static async at(venue: Venue): Promise<Session> {
    return new Session(venue, await openSeat(venue).view());
  }

  /** Follows the match until the function that it returns is called. */
  follow(): () => void {
    const refresh = (): void => this.guarded(() => this.seats.refresh());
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

  /** A "what if" is watched from where it has got to. */
  get replayAddress(): string {
    return this.venue.replayAddress(this.venue.whatIf ? { move: this.state.view.moves.at(-1)!.id } : undefined);
  }

  private get state(): SessionState {
    return this.store.getState();
  }

  private get choices(): readonly Choice[] {
    return this.state.awaited === undefined ? (this.state.decision?.choices ?? []) : [];
  }

  /** A tap on the board. */
  tap(spot: Spot | undefined): void {
    const { view, picks, asking } = this.state;
    const { board } = view.state;
    // A piece that stands outside the map can be looked at, but is no click on the hex it left by.
    if (!spot || board.pieces[spot.piece ?? -1]?.zone) return this.cancel();
    if (inspects(this.state, board, spot)) return this.store.setState({ inspecting: true });
    const rule = this.choices.length > 0 && ruleOnOffer(this.state.decision!);
    if (rule && targetAt(rule.targets, board, spot)) return this.consider(rule.choice);
    if (this.click((targets) => targetAt(targets, board, spot))) return;
    const own = spot.piece !== undefined && board.pieces[spot.piece]?.side === this.state.decision?.side;
    const assumed =
      own && !this.state.decision!.prompt.pieces?.includes(spot.piece!) && this.choices.find((it) => it.assumed);
    if (assumed) {
      this.onward = spot;
      return this.choose(assumed);
    }
    const before = picks.length === 0 && asking && !own ? [asking] : picks;
    const target = before.length === 0 && spot.piece !== undefined ? { piece: spot.piece } : { hex: spot.hex };
    this.guarded(() => {
      const refusal =
        this.choices.length > 0 ? refusalOf(this.venue.setting, view.state, [...before, target]) : undefined;
      this.store.setState({
        refusal,
        asking: own && 'piece' in target ? target : asking,
        armed: undefined,
        doubted: undefined,
      });
    });
  }

  /** Whether a drag from here carries a piece, which is then picked. */
  grab(spot: Spot): boolean {
    const grip = this.gripAt(spot);
    if (grip === 'pick') this.tap(spot);
    return grip !== undefined;
  }

  aim(shots: readonly Choice[]): void {
    this.store.setState({ ...UNPICKED, aimed: shots });
  }

  loose(): void {
    const { aimed = [], decision, view } = this.state;
    const shooters = aimed.map((shot) => shooterOf(shot)!);
    this.store.setState({
      volley: { side: decision!.side, turn: view.state.board.turn.number, shooters, revision: -1 },
    });
  }

  /** One shot of the volley. */
  shoot(shot: Choice): void {
    const { volley, view } = this.state;
    const shooters = volley?.shooters.filter((piece) => piece !== shooterOf(shot)) ?? [];
    this.store.setState({ volley: volley && { ...volley, shooters, revision: view.revision } });
    this.choose(shot);
  }

  /** A click on a card, an option, or whatever a game's own panel shows. */
  pick(target: Target): void {
    this.click((targets) => targets.find((offered) => same(offered, target)));
  }

  /** A click on a choice's own button. A caution is put once a turn. */
  press(choice: Choice): void {
    const caution = choice.caution && `${this.state.view.state.board.turn.number} ${choice.caution.key}`;
    if (!caution || this.cautioned.has(caution)) return this.choose(choice);
    this.cautioned.add(caution);
    this.store.setState({ ...UNPICKED, doubted: choice });
  }

  /** A click on a choice's arrow. As on the board, one with a preview takes a second click. */
  consider(choice: Choice): void {
    this.take(pickChoice(this.state, choice));
  }

  choose(choice: Choice): void {
    if (!this.choices.includes(choice)) return;
    this.pause(false);
    this.act(choice.action, []);
  }

  /** Gives the dice that were wanted. */
  setDice(faces: readonly number[]): void {
    const { wanted } = this.state;
    if (wanted) this.act(wanted.action, [...wanted.faces, faces]);
  }

  cancel(): void {
    this.store.setState({ ...UNPICKED, volley: undefined });
  }

  /** Arms the choice that the computer recommends, if it is still on offer. */
  suggest(choice: Choice): void {
    if (!this.choices.includes(choice)) return;
    this.store.setState({ ...UNPICKED, picks: choice.picks.slice(0, -1), armed: choice, hinted: true });
  }

  withholdHint(): void {
    this.store.setState({ ...UNPICKED, withheld: true });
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
    this.store.setState({ volley: undefined });
    if (view.undoLock) this.store.setState({ refusal: { text: view.undoLock } });
    else this.request(this.person ?? decision?.side ?? 0, { kind: 'undo' });
  }

  /** Asks a far player to let the last move be taken back, where the usual limits do not. */
  askUndo(): void {
    this.cancel();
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
      if (refused) this.store.setState({ refusal: { text: refused } });
      if (roll && request.kind === 'act' && revision === this.state.view.revision) {
        this.store.setState({ wanted: { action: request.action, faces: request.dice ?? [], roll } });
      }
    });
  }

  private gripAt({ piece }: Spot): ReturnType<typeof gripOn> {
    return piece === undefined || this.choices.length === 0
      ? undefined
      : gripOn(this.state.decision!, this.state.picks, piece);
  }

  /** Whether the click found a target. */
  private click(among: (targets: readonly Target[]) => Target | undefined): boolean {
    const picked = pickTarget(this.choices, this.state, among);
    if (picked) this.take(picked);
    return picked !== undefined;
  }

  private take(picked: Picked): void {
    if ('chosen' in picked) this.press(picked.chosen);
    else this.store.setState({ ...UNPICKED, ...picked });
  }

  private act(action: unknown, dice: readonly (readonly number[])[]): void {
    this.request(this.state.decision!.side, { kind: 'act', action, dice });
  }

  private arrivingAt(shown: OnShow): Omit<SessionState, 'paused'> {
    const { viewer, decision } = shown.view;
    const wanted = shown.view.wanted && { ...shown.view.wanted, faces: [] };
    return {
      ...UNPICKED,
      ...shown,
      viewer,
      decision,
      wanted,
      waiting: decision !== undefined && !this.people.includes(decision.side),
    };
  }

  /** An error in a click would go unseen, so it is handed to the screen. */
  private guarded(work: () => void | Promise<void>): void {
    (async () => work())().catch((error: unknown) => this.store.setState({ fault: { error } }));
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): SessionState & { session: Session } {
  const session = use(SessionContext);
  if (!session) throw new Error('This panel needs a match in play.');
  return { ...useStore(session.store), session };
}
