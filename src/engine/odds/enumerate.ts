import { copyBoard, type Board, type PieceId } from '../state/board';
import { OverBudget, type Budget } from './budget';
import {
  boardIn,
  casesAfter,
  merged,
  sameBoard,
  sortedBy,
  unchanged,
  varying,
  watchedCopy,
  type Case,
} from './state-groups';
import { NO_CHANCE, type Chance } from '../chance/chance';
import { CombatLine, type Ending, type Forced, type Inquiry } from './combat-line';
import { copy, numbering, same } from '../state/json';
import type { State } from '../rules/ruleset';
import { EveryThrow } from './dice-outcomes';

/** Positions that are alike but for some strengths. */
interface Bundle {
  state: State;
  forced: Forced;
  cases: Case[];
}

/** With more different results of one step than this, looking for a line's twin costs more than it saves. */
const MOST_COMPARED = 48;
/** What finding a line's bundle costs, in the budget's terms. */
const KEY_COST = 200;

/** Equal for states that can share a bundle. Cards are left out: counting gives up when an unseen one moves. */
function keyOf(
  { state: { board, vars, stack }, forced }: CombatLine,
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
function endedAlike(a: CombatLine, b: CombatLine): boolean {
  if (a.closed !== b.closed || a.guessed !== b.guessed || !same(a.state.stack, b.state.stack)) return false;
  return sameBoard(a.state.board, b.state.board) && same(a.forced, b.forced) && same(a.state.vars, b.state.vars);
}

/** Runs some steps on fresh lines from one state, and gives each line that they come to with its chance. */
type Run = (lineFrom: (chance: Chance) => CombatLine) => Iterable<[CombatLine, number]>;

function everyThrow(act: 'open' | 'step', budget: Budget): Run {
  return function* (lineFrom) {
    const dice = new EveryThrow(budget);
    do {
      const line = lineFrom(dice);
      line[act]();
      yield [line, dice.probability];
    } while (dice.next());
  };
}

/** Goes up to the next roll, found by trying a copy first. Many states that differed meet there. */
const upToRoll =
  (budget: Budget): Run =>
  (lineFrom) => {
    const dice = new EveryThrow(budget);
    let line = lineFrom(dice);
    let steps = 0;
    for (; !line.closed && !dice.rolled && !line.guessed; steps++) line.step();
    if (dice.rolled) for (line = lineFrom(NO_CHANCE); steps > 1; steps--) line.step();
    return [[line, 1]];
  };

/** Follows every way the dice can fall, merging equal states. It throws `OverBudget` if it cannot. */
export function countEndings(inquiry: Inquiry, first: State, budget: Budget): Ending[] {
  const start = first.board;
  const endings: Ending[] = [];
  const numberOf = numbering();
  const spend = (work: number): void => budget.spend(work);

  const gather = (into: Map<string, Bundle>, line: CombatLine, cases: Case[]): void => {
    const { state, forced } = line;
    spend(KEY_COST + cases.length * start.pieces.length);
    if (line.guessed) throw new OverBudget();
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
    const results: [CombatLine, number][] = [];
    let spare: unknown;
    const lineFrom = (chance: Chance): CombatLine => {
      const vars = spare ?? copy(state.vars);
      spare = undefined;
      const fresh = { board: watchedCopy(board, unsettled, seen), vars, stack: state.stack.slice() };
      return new CombatLine(inquiry, fresh, chance, spend, forced);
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
      spend(Math.min(results.length, MOST_COMPARED) * 4);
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
  let bundles = onward([{ state: first, forced: {}, cases: certain }], everyThrow('open', budget));
  while (bundles.length > 0) bundles = onward(onward(bundles, upToRoll(budget)), everyThrow('step', budget));
  return endings;
}
