import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Spot } from '../../battlefield/contract';
import type { SideId } from '../../engine/board';
import type { Choice, Decision, Refusal, Target } from '../../engine/decision';
import type { GameEvent, Roll } from '../../engine/events';
import { same } from '../../engine/json';
import { resume, type Match } from '../../engine/match';
import { moveAt, type Level, type MatchRecord } from '../../engine/record';
import { decisionOf, refusalOf } from '../../engine/reduce';
import { DiceWanted } from '../../engine/set-dice';
import { text, type Text } from '../../engine/text';
import { decisionFor, type Viewer } from '../../engine/view';
import { lonePerson, TWO_PEOPLE, type Computers } from '../computer/seats';
import { Thinker } from '../computer/thinker';
import type { Standing } from '../storage/database';
import { inspects, pickChoice, pickTarget, type Arming, type Picked } from './arming';
import { targetAt } from './picking';
import { deviceAfter, ON_THE_TABLE, viewpoint, type DeviceEvent } from './secrecy';
import { routineChoice } from './standing';
import type { Umpire } from './umpire';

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
  /** Waiting for the player to set these dice. */
  wanted?: { action: unknown; faces: readonly (readonly number[])[]; roll: Roll };
}

export interface SessionState extends Picking {
  match: Match;
  /** What led to this match from the one before, for the board to act out. */
  fresh: readonly GameEvent[];
  viewer: Viewer;
  /** As the viewer may know it. Absent once the battle is over. */
  decision: Decision | undefined;
  /** The side that the device must be passed to. */
  awaited: SideId | undefined;
  looking: boolean;
  /** The decision is the computer's, and so it shows no choices. */
  computing: boolean;
  paused: boolean;
  standing: Standing;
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
  wanted: undefined,
};

/** Standing orders could otherwise answer one another for ever. */
const MOST_UNASKED = 500;

/** One match being played at this device: it turns clicks into actions, and shows each player only their own. */
export class Session {
  readonly store: StoreApi<SessionState>;
  readonly computers: Computers;
  /** The side of a person who is alone against the computer. */
  readonly person: SideId | undefined;
  /** Two people keep their hands from each other. */
  readonly hotSeat: boolean;
  readonly thinker = new Thinker();
  private device = ON_THE_TABLE;
  private whole: Decision | undefined;
  private readonly opened: Match;
  private readonly cautioned = new Set<string>();

  constructor(
    match: Match,
    readonly umpire: Umpire,
  ) {
    const { standing } = umpire.keeper;
    // In a "what if", the player tries both sides' moves.
    this.computers = (!umpire.whatIf && match.record.computers) || TWO_PEOPLE;
    this.person = lonePerson(this.computers);
    this.hotSeat = match.record.hands === 'hidden' && !this.computers.some(Boolean);
    this.store = createStore<SessionState>(() => ({ ...this.arrivingAt(match, []), standing, paused: false }));
    if (!umpire.whatIf) this.answerRoutines();
    this.opened = this.state.match;
  }

  /** Whether this is a saved match, just as it was left. */
  get resumed(): boolean {
    return !this.umpire.whatIf && this.state.match === this.opened && this.opened.record.head > 0;
  }

  private get state(): SessionState {
    return this.store.getState();
  }

  private get choices(): readonly Choice[] {
    return this.state.awaited === undefined ? (this.state.decision?.choices ?? []) : [];
  }

  /** A tap on the board. */
  tap(spot: Spot | undefined): void {
    const { match, picks, asking } = this.state;
    const { board } = match.state;
    // A piece that stands outside the map can be looked at, but is no click on the hex it left by.
    if (!spot || board.pieces[spot.piece ?? -1]?.zone) return this.cancel();
    if (inspects(this.state, board, spot)) return this.store.setState({ inspecting: true });
    if (this.click((targets) => targetAt(targets, board, spot))) return;
    const own = spot.piece !== undefined && board.pieces[spot.piece]?.side === this.state.decision?.side;
    const before = picks.length === 0 && asking && !own ? [asking] : picks;
    const target = before.length === 0 && spot.piece !== undefined ? { piece: spot.piece } : { hex: spot.hex };
    this.guarded(() => {
      const refusal = this.choices.length > 0 ? refusalOf(match.setting, match.state, [...before, target]) : undefined;
      this.store.setState({
        refusal,
        asking: own && 'piece' in target ? target : asking,
        armed: undefined,
        doubted: undefined,
      });
    });
  }

  /** A click on a card, an option, or whatever a game's own panel shows. */
  pick(target: Target): void {
    this.click((targets) => targets.find((offered) => same(offered, target)));
  }

  /** A click on a choice's own button. A caution is put once a turn. */
  press(choice: Choice): void {
    const caution = choice.caution && `${this.state.match.state.board.turn.number} ${choice.caution.key}`;
    if (!caution || this.cautioned.has(caution)) return this.choose(choice);
    this.cautioned.add(caution);
    this.store.setState({ ...UNPICKED, doubted: choice });
  }

  /** A click on a choice's arrow. As on the board, one with a preview takes a second click. */
  consider(choice: Choice): void {
    this.follow(pickChoice(this.state, choice));
  }

  choose(choice: Choice): void {
    if (!this.choices.includes(choice)) return;
    this.pause(false);
    this.carryOut(choice.action, []);
  }

  /** Gives the dice that were wanted. */
  setDice(faces: readonly number[]): void {
    const { wanted } = this.state;
    if (wanted) this.carryOut(wanted.action, [...wanted.faces, faces]);
  }

  cancel(): void {
    this.store.setState(UNPICKED);
  }

  /** Arms the choice that the computer recommends, if it is still on offer. */
  suggest(choice: Choice): void {
    if (!this.choices.includes(choice)) return;
    this.store.setState({ ...UNPICKED, picks: choice.picks.slice(0, -1), armed: choice, hinted: true });
  }

  withholdHint(): void {
    this.store.setState({ ...UNPICKED, withheld: true });
  }

  /** The whole of the decision that the computer has to make now, if there is one. */
  computerTurn(): { decision: Decision; level: Level } | undefined {
    const level = this.whole && this.computers[this.whole.side];
    return level ? { decision: this.whole!, level } : undefined;
  }

  moveComputer(at: Match, choice: Choice): void {
    if (at === this.state.match) this.carryOut(choice.action, []);
  }

  pause(paused: boolean): void {
    this.store.setState({ paused });
  }

  /** What the computer has done stands, as another person's move would. */
  undoLock(): Text | undefined {
    const lock = this.umpire.undoLock(this.state.match);
    return lock ?? (this.computers[this.lastMover()] ? text('undo.side') : undefined);
  }

  undo(): void {
    this.guarded(() => {
      const { match, awaited } = this.state;
      if (awaited !== undefined) return;
      const lock = this.undoLock();
      if (lock) return this.store.setState({ refusal: { text: lock } });
      const before = this.umpire.undo(match);
      this.store.setState(this.arrivingAt(before, []));
      this.umpire.keep(before);
    });
  }

  /** Begins or ends the decider's private look at their hand. */
  look(looking: boolean): void {
    this.reseat(looking ? 'look' : 'hide');
  }

  takeDevice(): void {
    this.reseat('take');
  }

  order(side: SideId, routine: string, order: Standing[number][string]): void {
    const standing = this.state.standing.with(side, { ...this.state.standing[side], [routine]: order });
    this.umpire.keeper.standing = standing;
    this.store.setState({ standing });
    this.umpire.keep(this.state.match);
    this.answerRoutines();
  }

  /** Takes up the match as another tab has saved it. The computer is left to play in that tab. */
  adopt(record: MatchRecord): void {
    this.guarded(() => {
      this.device = ON_THE_TABLE;
      const { match } = resume(this.state.match.setting, record);
      this.store.setState({ ...this.arrivingAt(match, []), standing: this.umpire.keeper.standing, paused: true });
    });
  }

  private lastMover(): SideId {
    const { record } = this.state.match;
    return moveAt(record, record.head).side;
  }

  /** Whether the click found a target. */
  private click(among: (targets: Target[]) => Target | undefined): boolean {
    const picked = pickTarget(this.choices, this.state, among);
    if (picked) this.follow(picked);
    return picked !== undefined;
  }

  private follow(picked: Picked): void {
    if ('chosen' in picked) this.press(picked.chosen);
    else this.store.setState({ ...UNPICKED, ...picked });
  }

  private carryOut(action: unknown, faces: readonly (readonly number[])[]): void {
    this.guarded(() => {
      if (this.play(action, faces, [])) this.answerRoutines(this.state.fresh);
    });
  }

  /** Whether it was played; it may have to wait for dice. */
  private play(action: unknown, faces: readonly (readonly number[])[], before: readonly GameEvent[]): boolean {
    try {
      const match = this.umpire.act(this.state.match, action, faces);
      this.umpire.keep(match);
      this.store.setState(this.arrivingAt(match, [...before, ...moveAt(match.record, match.record.head).events]));
      return true;
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      this.store.setState({ wanted: { action, faces, roll: error.roll } });
      return false;
    }
  }

  private answerRoutines(before: readonly GameEvent[] = []): void {
    for (let count = 0, fresh = before; this.whole && count < MOST_UNASKED; count++, fresh = this.state.fresh) {
      if (this.state.computing) return;
      // The computer learns nothing from how quickly it is answered.
      const choice = routineChoice(this.whole, this.state.standing, this.hotSeat ? 'hidden' : 'open');
      if (!choice || !this.play(choice.action, [], fresh)) return;
    }
  }

  private arrivingAt(match: Match, fresh: readonly GameEvent[]): Omit<SessionState, 'standing' | 'paused'> {
    this.whole = decisionOf(match.setting, match.state);
    this.device = deviceAfter(this.device, 'decision', this.whole);
    return { ...this.seen(), match, fresh };
  }

  private reseat(event: DeviceEvent): void {
    this.device = deviceAfter(this.device, event, this.whole);
    this.store.setState(this.seen());
  }

  private seen(): Picking & Pick<SessionState, 'viewer' | 'awaited' | 'decision' | 'looking' | 'computing'> {
    const { viewer, awaited } = this.hotSeat
      ? viewpoint(this.device, this.whole)
      : { viewer: this.person ?? ('all' as const) };
    const computing = this.computerTurn() !== undefined;
    const decision = this.whole && (computing ? { ...this.whole, choices: [] } : decisionFor(viewer, this.whole));
    return { ...UNPICKED, viewer, awaited, decision, computing, looking: this.device.looking };
  }

  /** An error in a click would go unseen, so it is handed to the screen. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.store.setState({ fault: { error } });
    }
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): SessionState & { session: Session } {
  const session = use(SessionContext);
  if (!session) throw new Error('This panel needs a match in play.');
  return { ...useStore(session.store), session };
}
