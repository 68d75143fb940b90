import type { Board, Piece, PieceId } from './board';
import { NO_CHANCE, seeded, type Chance } from './chance';
import type { GameEvent } from './events';
import { guessedState } from './guess';
import { same } from './json';
import { copyState, Play } from './play';
import { IllegalAction } from './reduce';
import type { Setting, State } from './ruleset';
import type { Text } from './text';
import { BeyondCounting, EveryThrow } from './throws';
import { sees, type Viewer } from './view';

/** A combat to be foreseen: the action that opens or continues it, and whose knowledge to use. */
export interface Forecast {
  setting: Setting;
  state: State;
  action: unknown;
  viewer: Viewer;
  /** Answers to give wherever they are offered. Any other question takes its first choice. */
  prefer?: readonly unknown[];
}

/** For each piece that has moved in a combat, whether its latest move was forced on it. */
type Forced = Readonly<Record<PieceId, boolean>>;

/** How a combat can end. */
export interface Ending {
  board: Board;
  forced: Forced;
  probability: number;
}

interface Branch {
  state: State;
  forced: Forced;
  probability: number;
}

/** Counting stops at this many branches times the pieces each must copy: about a quarter of a second. */
const BUDGET = 400_000;

/** Plays one line of a combat a step at a time, by the real rules. */
class Line {
  closed = false;
  /** A card that the viewer cannot see has come into it. */
  guessed = false;
  private readonly events: GameEvent[] = [];
  private readonly play: Play;

  constructor(
    private readonly forecast: Forecast,
    private readonly assumes: Set<Text>,
    readonly state: State,
    chance: Chance,
    public forced: Forced = {},
  ) {
    this.play = new Play(forecast.setting, state, chance, this.events, true);
  }

  open(): void {
    const pending = this.play.advance();
    const choice = pending?.choices.find((offered) => same(offered, this.forecast.action));
    if (!pending || !choice) throw new IllegalAction('the rules do not offer that here');
    this.play.answer(pending, choice);
    this.readEvents();
  }

  step(): void {
    const pending = this.play.step();
    if (pending) {
      const preferred = pending.choices.find((choice) => this.forecast.prefer?.some((other) => same(other, choice)));
      if (!preferred && pending.question.assumes) this.assumes.add(pending.question.assumes);
      this.play.answer(pending, preferred ?? pending.choices[0]!);
    }
    this.readEvents();
  }

  private readEvents(): void {
    for (const event of this.events.splice(0)) {
      if (event.kind === 'move') {
        const forced = event.manner !== 'march' && event.manner !== 'advance';
        for (const piece of event.pieces) this.forced = { ...this.forced, [piece]: forced };
      }
      if (event.kind === 'combatEnd' || event.kind === 'end' || event.kind === 'turn') this.closed = true;
      if (event.kind === 'card' && (event.drawn || !sees(this.forecast.viewer, event.was))) this.guessed = true;
    }
  }
}

function unchanged(a: Piece, b: Piece | undefined): boolean {
  if (a.hex !== b?.hex || a.strength !== b.strength || a.facing !== b.facing || a.zone !== b.zone) return false;
  return a.markers === b.markers && a.props === b.props && a.side === b.side && a.carrier === b.carrier;
}

/** Equal for states that will go on alike. Cards are left out: counting gives up when an unseen one moves. */
function keyOf({ state: { board, vars, stack }, forced }: Line, start: State): string {
  const changed = board.pieces.filter((piece) => !unchanged(piece, start.board.pieces[piece.id]));
  const zones = Object.values(board.zones).map((cards) => cards.length);
  return JSON.stringify([changed, board.tracks, board.hexes, zones, vars, stack, forced]);
}

/** Follows every way the dice can fall, merging equal states. It throws `BeyondCounting` if it cannot. */
export function countEndings(forecast: Forecast, assumes: Set<Text>): Ending[] {
  const start = guessedState(forecast.viewer, forecast.state, seeded(0));
  const endings: Ending[] = [];
  let budget = BUDGET / (start.board.pieces.length + 10);

  const lineFrom = (state: State, chance: Chance, forced: Forced): Line => {
    if (--budget < 0) throw new BeyondCounting();
    return new Line(forecast, assumes, state, chance, forced);
  };
  const gather = (into: Map<string, Branch>, line: Line, probability: number): void => {
    if (line.guessed) throw new BeyondCounting();
    const { state, forced } = line;
    if (line.closed) return void endings.push({ board: state.board, forced, probability });
    const key = keyOf(line, start);
    into.set(key, { state, forced, probability: probability + (into.get(key)?.probability ?? 0) });
  };
  const branchOut = (branches: Iterable<Branch>, act: 'open' | 'step'): Map<string, Branch> => {
    const rolled = new Map<string, Branch>();
    for (const { state, forced, probability } of branches) {
      const dice = new EveryThrow();
      do {
        const line = lineFrom(copyState(state), dice, forced);
        line[act]();
        gather(rolled, line, probability * dice.probability);
      } while (dice.next());
    }
    return rolled;
  };
  /** Moves each state up to its next roll, found by trying a copy first. Many that differed meet there. */
  const upToRoll = (branches: Iterable<Branch>): Map<string, Branch> => {
    const poised = new Map<string, Branch>();
    for (const { state, forced, probability } of branches) {
      const dice = new EveryThrow();
      let line = lineFrom(copyState(state), dice, forced);
      let steps = 0;
      for (; !line.closed && !dice.rolled && !line.guessed; steps++) line.step();
      if (dice.rolled) for (line = lineFrom(state, NO_CHANCE, forced); steps > 1; steps--) line.step();
      gather(poised, line, probability);
    }
    return poised;
  };

  let branches = branchOut([{ state: start, forced: {}, probability: 1 }], 'open');
  while (branches.size > 0) branches = branchOut(upToRoll(branches.values()).values(), 'step');
  return endings;
}

/** Plays the combat many times with fixed seeds, guessing hidden cards afresh each time. */
export function sampleEndings(
  forecast: Forecast,
  assumes: Set<Text>,
  samples: number,
): { endings: Ending[]; guessed: boolean } {
  const generator = seeded(0);
  let guessed = false;
  const endings = Array.from({ length: samples }, (): Ending => {
    const line = new Line(
      forecast,
      assumes,
      copyState(guessedState(forecast.viewer, forecast.state, generator)),
      generator,
    );
    for (line.open(); !line.closed;) line.step();
    guessed ||= line.guessed;
    return { board: line.state.board, forced: line.forced, probability: 1 / samples };
  });
  return { endings, guessed };
}
