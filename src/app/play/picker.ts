import type { Spot } from '../../battlefield/contract';
import { same, text, type Choice, type HexId, type PieceId, type Refusal, type Target, type Text } from '../../engine';
import { refusalOf } from '../../engine/rules/reduce';
import { inspects, pickChoice, pickTarget, type Arming, type Picked } from './arming';
import { dropAt } from './dropping';
import { choicesAfter, gripOn, hexOf, ruleOnOffer, targetAt } from './picking';
import { armedOnArrival } from './plan/aims';
import { after, choiceFor, here, stepFor, type Ahead } from './plan/ahead';
import { advanceOf, groupFor } from './plan/group';
import { actorOf, isMove, pieceIn, type Offered } from './plan/offered';
import { isSurprise } from './plan/planner';
import type { Shot } from './plan/shots';
import type { Session, SessionState } from './session';

/** A choice half made. It is dropped whenever the match moves on. */
export interface Picking extends Arming {
  /** A piece was tapped while a card is armed, and its details take the place of the card's preview. */
  inspecting?: boolean;
  /** It was the computer that armed it, for this reason once that is known. */
  hinted?: true | { other: Text; reason: Text };
  /** A hint was asked for, and needs a look at the hand. */
  withheld?: boolean;
  /** The picked piece's group is to move with it. */
  grouped?: boolean;
  /** Its caution is being put to the player. */
  doubted?: Choice;
  refusal?: Refusal | { text: Text };
  /** An own piece that could not be picked. The next click asks why it cannot reach that hex. */
  asking?: Target;
  /** The shots of a volley that is on show, and not yet loosed. */
  aimed?: readonly Shot[];
}

export const UNPICKED: Record<Exclude<keyof Picking, 'picks'>, undefined> & Picking = {
  picks: [],
  armed: undefined,
  inspecting: undefined,
  hinted: undefined,
  withheld: undefined,
  offeredUp: undefined,
  grouped: undefined,
  doubted: undefined,
  refusal: undefined,
  asking: undefined,
  aimed: undefined,
};

/** Turns taps, drags and presses into choices, and choices into a session's requests and plans. */
export class Picker {
  private readonly cautioned = new Set<string>();

  constructor(private readonly session: Session) {}

  private get state(): SessionState {
    return this.session.store.getState();
  }

  private get choices(): readonly Offered[] {
    return this.state.awaited === undefined ? (this.state.decision?.choices ?? []) : [];
  }

  /** A tap on the board. */
  tap(spot: Spot | undefined): void {
    const { board, decision, picks, armed, offeredUp } = this.state;
    // A piece that stands outside the map can be looked at, but is no click on the hex it left by.
    if (!spot || board.pieces[spot.piece ?? -1]?.zone) return this.cancel();
    if (inspects(this.state, board, spot)) return this.set({ inspecting: true });
    if (
      offeredUp &&
      !armed &&
      spot.hex === hexOf(board, picks[0]) &&
      (spot.piece ?? pieceIn(picks[0])) === pieceIn(picks[0])
    )
      return this.set({ offeredUp: false });
    if (this.isGoalOf(armed, spot)) return this.press(armed!);
    const rule = this.choices.length > 0 && ruleOnOffer(decision!);
    if (rule && targetAt(rule.targets, board, spot)) return this.consider(rule.choice);
    // While orders are given, a tap on a piece that can take one never sends another piece to its hex.
    const order = this.choices.find((it) => it.leads && same(it.picks, [{ piece: spot.piece }]));
    if (order && picks.length > 0 && decision!.choices.some((it) => it.early)) return this.press(order);
    // Nor does a tap on a hex that calls pieces to it pick one of those that stand there.
    const call = picks.length === 0 && this.choices.find((it) => it.opens && same(it.picks, [{ hex: spot.hex }]));
    if (call) return this.press(call);
    if (this.click((targets) => targetAt(targets, board, spot))) return;
    const own = spot.piece !== undefined && board.pieces[spot.piece]?.side === decision?.side;
    if (!own || !this.goOnTo(spot)) this.refuse(spot, own);
  }

  /** Whether a drag from here carries a piece, which is then picked. */
  grab(spot: Spot): boolean {
    const assumed = this.assumedBefore(spot);
    if (assumed) return this.goOnTo(spot);
    const grip = this.gripAt(spot);
    const { board, decision } = this.state;
    if (!grip && board.pieces[spot.piece ?? -1]?.side === decision?.side && this.choices.length > 0) {
      this.set(UNPICKED);
      this.refuse(spot, true);
    }
    if (grip === 'pick') {
      this.set(UNPICKED);
      this.pick({ piece: spot.piece! });
    }
    return grip !== undefined;
  }

  /** The end of a drag, with the hexes that it passed over. A host that is far away may still be answering its start. */
  drop(spot: Spot, over: readonly HexId[] = []): void {
    this.session.afterwards(() => {
      const dropped = dropAt(this.choices, this.state, spot, over);
      if (!dropped) return this.choices.length > 0 && this.refuse(spot, false);
      return dropped.way ? this.choose(dropped.chosen, dropped.way) : this.take(dropped.picked);
    });
  }

  /** A card or an option was dragged onto the board. A card is then played, with no second pick. */
  place(target: Target, spot: Spot | undefined): void {
    const [only, other] = choicesAfter(this.choices, [target]);
    if (only?.picks.length === 1 && !other) return this.press(only);
    this.set({ ...UNPICKED, picks: [target] });
    if (spot) this.drop(spot);
  }

  /** A click on a card, an option, or whatever a game's own panel shows. */
  pick(target: Target): void {
    this.click((targets) => targets.find((offered) => same(offered, target)));
  }

  /** A click on a choice's own button. A caution is put once a turn. */
  press(choice: Choice): void {
    const caution = choice.caution && `${this.state.board.turn.number} ${choice.caution.key}`;
    if (!caution || this.cautioned.has(caution)) return this.choose(choice);
    this.cautioned.add(caution);
    this.set({ ...UNPICKED, doubted: choice });
  }

  /** A click on a choice's arrow. As on the board, one with a preview takes a second click. */
  consider(choice: Choice): void {
    this.take(pickChoice(this.state, choice));
  }

  /** Carries a choice out. An approach goes by the `way` given, or by its plainest. */
  choose(choice: Offered, way?: Offered): void {
    const { session, state } = this;
    if (!this.choices.includes(choice) && !(choice.together && choice === state.armed)) return;
    session.pause(false);
    const { approach, together, early } = choice;
    if (choice.combat) this.aim(actorOf(choice, state.decision!));
    if (approach) {
      this.aim(approach.piece, approach.hex);
      this.choose(way ?? approach.ways.find(({ path }) => path === choice.path)!);
      session.afterwards(() => this.set(armedOnArrival(this.state, approach)));
    } else if (together)
      session.sendAll(together.steps, [...state.plan.held.filter(({ patient }) => patient), ...together.held]);
    else if (early) this.chooseEarly(choice, early);
    else this.send(choice);
  }

  /** Takes a choice now, and each time that it is asked for again in this combat, or else this turn. */
  repeat({ action }: Choice): void {
    const { decision, view, plan } = this.state;
    const marks = view.moves
      .flatMap(({ events }) => events)
      .filter(({ kind }) => kind === 'combat' || kind === 'combatEnd');
    const since = marks.at(-1)?.kind === 'combat' && { since: view.moves.length };
    const answer = { side: decision!.side, kind: decision!.prompt.kind, action, ...since };
    this.session.replan({ repeated: [...plan.repeated, answer] });
  }

  /** Lets go of what is picked, and of the attack or the volley that was meant. */
  cancel(): void {
    const { armed, decision } = this.state;
    if (armed?.combat) this.aim(actorOf(armed, decision!));
    this.session.planner.change({ volley: undefined });
    this.set(UNPICKED);
  }

  /** Arms the choice that the computer recommends, if it is still on offer. */
  suggest(choice: Choice): void {
    if (this.choices.includes(choice))
      this.set({ ...UNPICKED, picks: choice.picks.slice(0, -1), armed: choice, hinted: true });
  }

  set(picking: Partial<Picking> | undefined): void {
    if (picking) this.session.store.setState(picking);
  }

  /** Notes whom a piece is to attack when it can, or with no hex forgets it. */
  private aim(piece: PieceId | undefined, hex?: HexId): void {
    const { planner } = this.session;
    const others = planner.plan.aims.filter((aim) => aim.piece !== piece);
    planner.change({ aims: piece === undefined || hex === undefined ? others : [...others, { piece, hex }] });
  }

  private chooseEarly(choice: Choice, early: Ahead): void {
    const { session } = this;
    const step = stepFor(early.decision!, choice);
    if (this.state.plan.drafting) return session.hold({ ...step, patient: true });
    const next = choice.combat ? undefined : after(session.known, early, choice);
    if (next?.decision?.side === step.side) return session.hold(step);
    if (!choice.combat && !next?.state.board.outcome) return this.set({ refusal: { text: text('plan.notYet') } });
    session.sendAll(early.steps, []);
    session.afterwards(() => {
      const real = !isSurprise(this.state.view) && choiceFor(step, this.state.view.decision);
      if (real) this.choose(real);
    });
  }

  private send(choice: Choice): void {
    const piece = choice.leads && pieceIn(choice.picks[0]);
    this.session.act(choice.action);
    if (typeof piece === 'number') this.session.afterwards(() => this.offerUp(piece));
  }

  /** A piece that has just had its order stays in hand, to be sent somewhere. */
  private offerUp(piece: PieceId): void {
    if (choicesAfter(this.choices, [{ piece }]).some(({ picks }) => picks.length > 1))
      this.set({ ...UNPICKED, picks: [{ piece }], offeredUp: true });
  }

  /** What was armed without all its picks is carried out by a pick of where it is bound. */
  private isGoalOf(armed: Offered | undefined, { hex }: Spot): boolean {
    if (armed?.together) return same(armed.picks.at(-1), { hex });
    const { board, picks } = this.state;
    const target = armed?.path && picks.length > 0 && armed.picks.length > picks.length && hexOf(board, picks.at(-1));
    return armed?.tone === 'attack' && !armed.combat && !armed.approach
      ? hex === target
      : armed?.assumed === true && hex === armed.path?.at(-1);
  }

  /** The choice that going on to this piece would take for granted. */
  private assumedBefore({ piece = -1 }: Spot): Choice | undefined {
    const { board, decision } = this.state;
    const another = board.pieces[piece]?.side === decision?.side && !decision?.prompt.pieces?.includes(piece);
    return another ? this.choices.find(({ assumed, preview }) => assumed && !preview) : undefined;
  }

  private goOnTo(spot: Spot): boolean {
    const assumed = this.assumedBefore(spot);
    if (!assumed) return false;
    this.choose(assumed);
    // It may pick a piece, but never makes a choice unseen.
    this.session.afterwards(() => this.gripAt(spot) === 'pick' && this.tap(spot));
    return true;
  }

  private refuse(spot: Spot, own: boolean): void {
    const { view, picks, asking } = this.state;
    const before = picks.length === 0 && asking && !own ? [asking] : picks;
    const target = before.length === 0 && spot.piece !== undefined ? { piece: spot.piece } : { hex: spot.hex };
    // A piece that is moved early is refused by the decision that it would move in.
    const { state } = (picks.length > 0 && choicesAfter(this.choices, picks)[0]?.early) || view;
    this.session.guarded(() => {
      const refusal = this.choices.length > 0 ? refusalOf(this.session.known, state, [...before, target]) : undefined;
      this.set({ refusal, asking: own && 'piece' in target ? target : asking, armed: undefined, doubted: undefined });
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
    const { view, board, decision, plan, picks, grouped, standing } = this.state;
    if (!('chosen' in picked)) {
      const armed: Offered | undefined = picked.armed;
      if (armed?.early && armed.combat) this.aim(pieceIn(armed.picks[0]), hexOf(board, armed.picks.at(-1)));
      return this.set({ ...UNPICKED, ...picked });
    }
    if (this.state.offeredUp && picked.chosen === this.state.armed)
      return this.set({ offeredUp: false, picks: picked.chosen.picks.slice(0, -1) });
    const { known } = this.session;
    const group =
      grouped && isMove(picked.chosen) && groupFor(known, { board, decision: decision! }, pieceIn(picks[0])!);
    if (!group) return this.press(picked.chosen);
    const start = { ahead: here(view.state, view.decision), held: plan.held, board, standing };
    this.set({ armed: advanceOf(known, start, group, picked.chosen), refusal: undefined });
  }
}
