import type { HexId } from '../../hex/grid';
import type { Board, PieceId } from '../state/board';
import type { Chance } from '../chance/chance';
import type { GameEvent } from '../state/events';
import type { Pending } from '../rules/pending';
import { Play } from '../rules/runner';
import { IllegalAction } from '../rules/reduce';
import type { Game, Setting, State } from '../rules/ruleset';
import type { Text } from '../text/text';
import { sees, type Viewer } from '../view/view';

/** A combat to be foreseen: the action that opens or continues it, and whose knowledge to use. */
export interface Forecast {
  setting: Setting;
  /** The whole state, or the viewer's view of it: the odds are the same. */
  state: State;
  action: unknown;
  viewer: Viewer;
  /** Answers to give wherever they are offered. Any other question takes its first choice. */
  prefer?: readonly unknown[];
  /** What was taken for granted in setting the combat up. */
  given?: readonly Text[];
  /** How the combat did end. The odds then stop there, without the ruleset's `sequel`, and give the chance of it. */
  ended?: Board;
}

/** For each piece that has moved in a combat, whether its latest move was forced on it. */
export type Forced = Readonly<Record<PieceId, boolean>>;

/** How a combat can end. */
export interface Ending {
  board: Board;
  forced: Forced;
  probability: number;
}

/** What all the lines of one forecast share. */
export interface Inquiry extends Forecast {
  assumes: Set<Text>;
  /** The question that the action answers, once one line has checked that it does. */
  opening?: [Pending<Game>, Game['action']];
}

/** In looks at the board: what a step costs beyond its own, and what each piece adds to a step and to a new line. */
const STEP_COST = 40;
const PIECE_COST = 1;

/** Plays one line of a combat a step at a time, by the real rules. */
export class CombatLine {
  closed = false;
  /** A card that the viewer cannot see has come into it. */
  guessed = false;
  /** Where its first blow came from, and where it fell. */
  clash: { from: HexId; to: HexId } | undefined;
  private readonly events: GameEvent[] = [];
  private readonly play: Play;

  constructor(
    private readonly inquiry: Inquiry,
    readonly state: State,
    chance: Chance,
    private readonly spend: (work: number) => void,
    public forced: Forced = {},
  ) {
    this.play = new Play(inquiry.setting, state, chance, this.events, true);
    spend(STEP_COST + 3 * PIECE_COST * state.board.pieces.length);
  }

  open(): void {
    this.play.answer(...(this.inquiry.opening ?? this.findOpening()));
    this.readEvents();
  }

  step(): void {
    const pending = this.play.step();
    if (pending) {
      const preferred = this.inquiry.prefer?.map((answer) => pending.find(answer)).find(Boolean);
      if (!preferred && pending.question.assumes) this.inquiry.assumes.add(pending.question.assumes);
      this.play.answer(pending, preferred ?? pending.choices[0]!);
    }
    this.readEvents();
  }

  private findOpening(): NonNullable<Inquiry['opening']> {
    const first = this.state.stack.at(-1);
    const pending = this.play.advance();
    const choice = pending?.find(this.inquiry.action);
    if (!pending || !choice) throw new IllegalAction('the rules do not offer that here');
    // A staged combat may still have a deal to come, which each line must make for itself.
    if (pending.step === first) this.inquiry.opening = [pending, choice];
    this.play.looks = 0;
    return [pending, choice];
  }

  private takeUpSequel(): boolean {
    const { setting, action, ended, assumes } = this.inquiry;
    const sequel = ended ? undefined : setting.ruleset.sequel?.(this.play, action as Game['action']);
    if (!sequel) return false;
    assumes.add(sequel.assumes);
    this.state.stack.push(sequel.step);
    return true;
  }

  private readEvents(): void {
    let work = STEP_COST + PIECE_COST * this.state.board.pieces.length + this.play.looks;
    this.play.looks = 0;
    for (const event of this.events.splice(0)) {
      work += event.kind === 'roll' ? 3 * event.faces.length : 10;
      if (event.kind === 'move') {
        const forced = event.manner !== 'march' && event.manner !== 'advance';
        for (const piece of event.pieces) this.forced = { ...this.forced, [piece]: forced };
      }
      if (event.kind === 'combat' || event.kind === 'strike') this.clash ??= event;
      if (event.kind === 'end' || event.kind === 'turn') this.closed = true;
      if (event.kind === 'combatEnd') this.closed ||= !this.takeUpSequel();
      if (event.kind === 'card' && (event.drawn || !sees(this.inquiry.viewer, event.was))) this.guessed = true;
    }
    this.spend(work);
  }
}
