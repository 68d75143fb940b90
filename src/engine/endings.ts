import type { HexId } from '../hex/grid';
import { copyBoard, type Board, type PieceId } from './board';
import { boardIn, casesAfter, merged, sameBoard, sortedBy, unchanged, varying, watchedCopy, type Case } from './bundle';
import { NO_CHANCE, seeded, type Chance } from './chance';
import type { GameEvent } from './events';
import { guessedState } from './guess';
import { copy, numbering, same } from './json';
import { copyState, Play } from './play';
import { IllegalAction } from './reduce';
import type { Game, Setting, State } from './ruleset';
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
  /** Stop where the combat does, and leave out the ruleset's `sequel`. */
  alone?: boolean;
}

/** For each piece that has moved in a combat, whether its latest move was forced on it. */
type Forced = Readonly<Record<PieceId, boolean>>;

/** How a combat can end. */
export interface Ending {
  board: Board;
  forced: Forced;
  probability: number;
}

/** Positions that are alike but for some strengths. */
interface Bundle {
  state: State;
  forced: Forced;
  cases: Case[];
}

/** Counting stops at about a quarter of a second's work: a line costs the pieces it copies, and a case a few. */
const BUDGET = 400_000;
const CASE_COST = 3;
/** With more different results of one step than this, looking for a line's twin costs more than it saves. */
const MOST_COMPARED = 48;

/** Plays one line of a combat a step at a time, by the real rules. */
class Line {
  closed = false;
  /** A card that the viewer cannot see has come into it. */
  guessed = false;
  /** Where its first blow came from, and where it fell. */
  clash: { from: HexId; to: HexId } | undefined;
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

  private takeUpSequel(): boolean {
    const { setting, action, alone } = this.forecast;
    const sequel = alone ? undefined : setting.ruleset.sequel?.(this.play, action as Game['action']);
    if (!sequel) return false;
    this.assumes.add(sequel.assumes);
    this.state.stack.push(sequel.step);
    return true;
  }

  private readEvents(): void {
    for (const event of this.events.splice(0)) {
      if (event.kind === 'move') {
        const forced = event.manner !== 'march' && event.manner !== 'advance';
        for (const piece of event.pieces) this.forced = { ...this.forced, [piece]: forced };
      }
      if (event.kind === 'combat' || event.kind === 'strike') this.clash ??= event;
      if (event.kind === 'end' || event.kind === 'turn') this.closed = true;
      if (event.kind === 'combatEnd') this.closed ||= !this.takeUpSequel();
      if (event.kind === 'card' && (event.drawn || !sees(this.forecast.viewer, event.was))) this.guessed = true;
    }
  }
}

/** Equal for states that can share a bundle. Cards are left out: counting gives up when an unseen one moves. */
function keyOf(
  { state: { board, vars, stack }, forced }: Line,
  start: Board,
  numberOf: (part: unknown) => number,
): string {
  const changed = [];
  for (const piece of board.pieces) {
    if (unchanged(piece, start.pieces[piece.id])) continue;
    const { id, type, side, hex, zone, carrier, facing, markers, props } = piece;
    changed.push(id, type, side, hex, zone, carrier, facing, markers, props);
  }
  for (const zone in board.zones) changed.push(board.zones[zone]!.length);
  return JSON.stringify([changed, board.tracks, board.hexes, forced, numberOf(vars), stack.map(numberOf)]);
}

/** Most throws from one state come to the same thing, and comparing two lines costs far less than a key. */
function endedAlike(a: Line, b: Line): boolean {
  if (a.closed !== b.closed || a.guessed !== b.guessed || !same(a.state.stack, b.state.stack)) return false;
  return sameBoard(a.state.board, b.state.board) && same(a.forced, b.forced) && same(a.state.vars, b.state.vars);
}

/** Runs some steps on fresh lines from one state, and gives each line that they come to with its chance. */
type Run = (lineFrom: (chance: Chance) => Line) => Iterable<[Line, number]>;

function everyThrow(act: 'open' | 'step'): Run {
  return function* (lineFrom) {
    const dice = new EveryThrow();
    do {
      const line = lineFrom(dice);
      line[act]();
      yield [line, dice.probability];
    } while (dice.next());
  };
}

/** Goes up to the next roll, found by trying a copy first. Many states that differed meet there. */
const upToRoll: Run = (lineFrom) => {
  const dice = new EveryThrow();
  let line = lineFrom(dice);
  let steps = 0;
  for (; !line.closed && !dice.rolled && !line.guessed; steps++) line.step();
  if (dice.rolled) for (line = lineFrom(NO_CHANCE); steps > 1; steps--) line.step();
  return [[line, 1]];
};

/** Follows every way the dice can fall, merging equal states. It throws `BeyondCounting` if it cannot. */
export function countEndings(forecast: Forecast, assumes: Set<Text>): Ending[] {
  const first = guessedState(forecast.viewer, forecast.state, seeded(0));
  const start = first.board;
  const endings: Ending[] = [];
  const numberOf = numbering();
  let budget = BUDGET;
  const spend = (cost: number): void => {
    if ((budget -= cost) < 0) throw new BeyondCounting();
  };

  const gather = (into: Map<string, Bundle>, line: Line, cases: Case[]): void => {
    const { state, forced } = line;
    spend(cases.length * CASE_COST);
    if (line.guessed) throw new BeyondCounting();
    if (line.closed) {
      const board = copyBoard(state.board);
      for (const each of cases) endings.push({ board: boardIn(each, board), forced, probability: each.probability });
      return;
    }
    const key = keyOf(line, start, numberOf);
    const bundle = into.get(key);
    if (bundle) for (const each of cases) bundle.cases.push(each);
    else into.set(key, { state, forced, cases });
  };

  /** If the rules look at a strength that the cases differ in, they are sorted by it and run again. */
  const follow = (into: Map<string, Bundle>, { state, forced, cases }: Bundle, run: Run): void => {
    const board = boardIn(cases[0]!, state.board);
    const unsettled = varying(cases);
    const seen = new Set<PieceId>();
    const results: [Line, number][] = [];
    let spare: unknown;
    const lineFrom = (chance: Chance): Line => {
      spend(board.pieces.length + 10);
      const vars = spare ?? copy(state.vars);
      spare = undefined;
      const fresh = { board: watchedCopy(board, unsettled, seen), vars, stack: state.stack.slice() };
      return new Line(forecast, assumes, fresh, chance, forced);
    };
    for (const result of run(lineFrom)) {
      if (seen.size > 0) {
        for (const heap of sortedBy(cases, [...seen])) follow(into, { state, forced, cases: heap }, run);
        return;
      }
      // Most steps leave the vars alone. Then their copy serves the next line too.
      const ended = result[0].state;
      if (same(ended.vars, state.vars)) [spare, ended.vars] = [ended.vars, state.vars];
      const twin = results.length > MOST_COMPARED ? undefined : results.find(([line]) => endedAlike(line, result[0]));
      if (twin) twin[1] += result[1];
      else results.push(result);
      // Comparing reads strengths too, but is no rule.
      seen.clear();
    }
    for (const [line, chance] of results) gather(into, line, casesAfter(cases, chance, board, line.state.board));
  };

  const onward = (bundles: Iterable<Bundle>, run: Run): Bundle[] => {
    const next = new Map<string, Bundle>();
    for (const bundle of bundles) follow(next, bundle, run);
    return [...next.values()].map((bundle) => ({ ...bundle, cases: merged(bundle.cases) }));
  };

  const certain = [{ strengths: start.pieces.map(({ strength }) => strength), probability: 1 }];
  let bundles = onward([{ state: first, forced: {}, cases: certain }], everyThrow('open'));
  while (bundles.length > 0) bundles = onward(onward(bundles, upToRoll), everyThrow('step'));
  return endings;
}

/** The hex that is struck at first, and then the one that strikes. */
export function clashOf(forecast: Forecast): HexId[] {
  const line = new Line(
    forecast,
    new Set(),
    copyState(guessedState(forecast.viewer, forecast.state, seeded(0))),
    seeded(0),
  );
  for (line.open(); !line.closed && !line.clash;) line.step();
  return line.clash ? [line.clash.to, line.clash.from] : [];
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
