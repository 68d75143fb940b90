import type { PieceId, SideId } from '../../../engine';
import type { Answer, Request, View } from '../../../host/seat';
import { answers, type Step } from './ahead';
import type { Aim } from './offered';

/** What the players at this device mean to do, and have not been asked for yet. It lapses with the turn. */
export interface Plan {
  turn: number;
  held: readonly Step[];
  aims: readonly Aim[];
  /** Answers to every prompt of a kind, for the rest of the turn; or if given in a combat, `since` so many moves, until that ends. */
  repeated: readonly { side: SideId; kind: string; action: unknown; since?: number }[];
  /** A series is being planned, so none of its steps is sent yet. */
  drafting: boolean;
  /** A volley under way: who has yet to shoot, and the revision at which the last shot was taken. */
  volley: { side: SideId; shooters: readonly PieceId[]; revision: number } | undefined;
}

const NO_PLAN: Omit<Plan, 'turn'> = { held: [], aims: [], repeated: [], drafting: false, volley: undefined };

/** Whether the last move brought a roll, a draw or a sighting, which may change a player's mind about the rest. */
export function isSurprise({ moves }: View): boolean {
  return moves.at(-1)!.events.some((event) => {
    if (event.kind === 'special') return event.state.shownTriggers !== undefined;
    return event.kind === 'roll' || event.kind === 'hide' || (event.kind === 'card' && event.drawn === true);
  });
}

interface Line {
  view(): Promise<View>;
  submit(side: SideId, revision: number, request: Request): Promise<Answer>;
}

/** Sends the several requests that one gesture stands for. The screen sees only where they end. */
export class Planner {
  plan: Plan;
  /** To be taken at once, one after another. */
  private batch: readonly Step[] = [];
  private undoing: { side: SideId; moves: number; held: Plan['held'] } | undefined;
  /** The revision that was last answered from here, until the view after it has come. */
  private answered: number | undefined;
  private running = false;
  private changedMeanwhile = false;

  constructor(
    private readonly line: Line,
    turn: number,
    private readonly onChange: (plan: Plan) => void,
  ) {
    this.plan = { turn, ...NO_PLAN };
  }

  change(changes: Partial<Plan>): void {
    this.onChange((this.plan = { ...this.plan, ...changes }));
  }

  send(steps: readonly Step[]): void {
    this.batch = steps;
  }

  /** Takes moves back until only so many are left, and then holds these steps again. */
  undoTo(side: SideId, moves: number, held: Plan['held']): void {
    this.undoing = { side, moves, held };
  }

  /** The latest view, once all that can be sent has been. Undefined if a later call will give it. */
  async latest(): Promise<View | undefined> {
    if (this.running) return void (this.changedMeanwhile = true);
    const { held, repeated } = this.plan;
    if (this.batch.length + held.length + repeated.length === 0 && !this.undoing)
      return this.noted(await this.line.view());
    this.running = true;
    try {
      for (;;) {
        this.changedMeanwhile = false;
        const view = await this.line.view();
        const next = view.revision === this.answered ? undefined : this.next(view);
        if (next) await this.submit(view.revision, ...next);
        else if (!this.changedMeanwhile) return view;
      }
    } finally {
      this.running = false;
    }
  }

  private noted(view: View): View {
    const turn = view.state.board.turn.number;
    if (turn !== this.plan.turn) this.change({ turn, ...NO_PLAN });
    this.answered = undefined;
    return view;
  }

  private async submit(revision: number, side: SideId, request: Request): Promise<void> {
    this.answered = revision;
    if (Object.keys(await this.line.submit(side, revision, request)).length === 0) return;
    [this.answered, this.batch, this.undoing] = [undefined, [], undefined];
    this.change({ held: this.plan.held.filter((step) => step.side !== side), repeated: [] });
  }

  private next(view: View): [SideId, Request] | undefined {
    const { decision, undoLock, moves } = view;
    const surprised = this.answered !== undefined && !this.undoing && isSurprise(view);
    this.noted(view);
    if (this.undoing && moves.length > this.undoing.moves && !undoLock) return [this.undoing.side, { kind: 'undo' }];
    if (this.undoing) this.change({ held: this.undoing.held });
    this.undoing = undefined;
    if (surprised) this.change({ held: this.plan.held.filter(({ patient }) => patient) });
    const [first, ...rest] = this.batch;
    const goesOn = first && !surprised && answers(first, decision);
    this.batch = goesOn ? rest : [];
    const { held, drafting } = this.plan;
    const step = goesOn ? first : drafting ? undefined : held.find((it) => answers(it, decision));
    if (step) this.change({ held: held.filter((it) => it !== step) });
    const due = step ?? this.repeatedAt(view);
    return due && [due.side, { kind: 'act', action: due.action }];
  }

  private repeatedAt({ decision, moves }: View): Plan['repeated'][number] | undefined {
    const endedSince = (since: number): boolean =>
      moves.slice(since).some(({ events }) => events.some(({ kind }) => kind === 'combatEnd'));
    const repeated = this.plan.repeated.filter(
      ({ since }) => since === undefined || (since <= moves.length && !endedSince(since)),
    );
    if (repeated.length < this.plan.repeated.length) this.change({ repeated });
    return repeated.find(({ side, kind }) => side === decision?.side && kind === decision.prompt.kind);
  }
}
