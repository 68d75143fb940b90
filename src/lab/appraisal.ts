// Is it a good game?
import { random, type Bot } from '../bots/bot';
import { evenChance } from '../bots/judge/win-chance';
import { isOffstage, NOBODY, NOWHERE, roundOf, same } from '../engine';
import type { Board, GameEvent, HexId, PieceId, Position, Setting, State } from '../engine';
import { settingOf } from '../engine/scenario/setting';
import { meanOf, shareOf, sumsOf, type Estimate, type Sums } from './intervals';
import { playGame, type Batch, type Onlooker, type Tally } from './simulate';

/** How some games went. All of it is sums. */
export interface Appraisal {
  /** In hundredths of a game that somebody won. */
  decided: Sums;
  leadChanges: Sums;
  /** A careless player's score against a careful one, in halves of a win. */
  careless: Sums;
  /** In how many games each of the scenario's pieces took part, each hex was used, and each special rule fired. */
  pieces: number[];
  hexes: number[];
  fired: number[];
  /** The games that were played again without each special rule, and how many of them that changed. */
  retried: number;
  changed: number[];
}

/** A side leads once its chance is this far from even, and until the other's is. Less may be the estimate's own error. */
const CLEAR_LEAD = 0.06;
/** A careless player makes one decision in so many at random. */
export const LAPSES = 4;
/** One game in so many is played again without each special rule. */
const RETRIED = 5;
/** A piece that takes part in fewer games than this hardly matters. */
const SELDOM = 0.05;

function careless(bot: Bot): Bot {
  return { choose: (choices, seat) => (seat.generator.below(LAPSES) === 0 ? random : bot).choose(choices, seat) };
}

/** Follows who leads as each round begins, and which pieces and hexes come into it. */
class Watcher implements Onlooker {
  at!: Position;
  /** Each side that took the lead, and the rounds that had been played by then. */
  readonly leads: { side: number; rounds: number }[] = [];
  readonly pieces = new Set<PieceId>();
  readonly hexes = new Set<HexId>();
  private round = 0;

  constructor(
    private readonly setting: Setting,
    private readonly other?: Onlooker,
  ) {}

  begin(at: Position): void {
    this.at = at;
    for (const { hex } of at.board.pieces) this.hexes.add(hex);
    this.other?.begin(at);
  }

  pause(state: State): void {
    const { board } = state;
    if (!board.outcome && roundOf(board) === this.round) return;
    this.round = roundOf(board);
    const chance = evenChance(this.setting, state);
    const side = chance > 0.5 ? 0 : 1;
    if (Math.abs(chance - 0.5) > CLEAR_LEAD && side !== this.leads.at(-1)?.side)
      this.leads.push({ side, rounds: board.outcome ? this.round : this.round - 1 });
  }

  push(event: GameEvent): void {
    this.other?.push(event);
    if (event.kind === 'move') for (const hex of event.path) this.hexes.add(hex);
    if (event.kind === 'add') this.hexes.add(event.piece.hex);
    if (event.kind === 'strength' || event.kind === 'leave') this.pieces.add(event.piece);
    const scene = event.kind === 'combat' || event.kind === 'strike' ? [event.from, event.to] : [];
    for (const hex of event.kind === 'hex' ? [event.hex] : scene) {
      this.hexes.add(hex);
      for (const { id } of this.at.piecesAt(hex)) this.pieces.add(id);
    }
  }
}

function endOf(batch: Batch, game: number): Board {
  let at!: Position;
  playGame(batch, game, { begin: (position) => void (at = position), push: () => {} });
  return at.board;
}

function gistOf({ pieces, tracks, turn, outcome }: Board): unknown {
  return [pieces.map((it) => (isOffstage(it) ? NOWHERE : [it.hex, it.strength])), tracks, turn.number, outcome?.winner];
}

/** The battle with one special rule made to do nothing. */
function without({ ruleset, scenario }: Setting, index: number): Setting {
  const triggers = scenario.triggers!;
  return settingOf(ruleset, { ...scenario, triggers: triggers.with(index, { ...triggers[index]!, then: [] }) });
}

/** Plays one game of a batch, and its variations. `onlooker` sees only the game itself. */
export function appraise(batch: Batch, game: number, onlooker?: Onlooker): { tally: Tally; appraisal: Appraisal } {
  const { setting, bots } = batch;
  const { pieces, triggers = [] } = setting.scenario;
  const watcher = new Watcher(setting, onlooker);
  const tally = playGame(batch, game, watcher);
  const { leads, at } = watcher;
  const won = (at.board.outcome?.winner ?? NOBODY) !== NOBODY;
  // Two games running have the same careless side, since alternate games may swap the sides.
  const lax = (game >> 1) % 2;
  const upset = playGame({ ...batch, bots: bots.with(lax, careless(bots[lax]!)) }, game);
  const retried = game % RETRIED === 0;
  const fired = triggers.map((_, index) => Math.sign(at.board.special?.fired[index] ?? 0));
  const changes = (index: number): boolean =>
    !same(gistOf(at.board), gistOf(endOf({ ...batch, setting: without(setting, index), maxTurns: tally.turns }, game)));
  const appraisal = {
    decided: sumsOf(
      won ? [Math.round((100 * Math.max(0, leads.at(-1)!.rounds)) / Math.max(1, roundOf(at.board)))] : [],
    ),
    leadChanges: sumsOf([Math.max(0, leads.length - 1)]),
    careless: sumsOf(upset.unfinished ? [] : [2 * upset.wins[lax]! + upset.draws]),
    pieces: pieces.map((_, id) => Number(watcher.pieces.has(id))),
    hexes: Array.from({ length: setting.map.grid.size }, (_, hex) => Number(watcher.hexes.has(hex))),
    fired,
    retried: Number(retried),
    changed: triggers.map((_, index) => Number(retried && changes(index))),
  };
  return { tally, appraisal };
}

export function addAppraisals(a: Appraisal | undefined, b: Appraisal): Appraisal {
  if (!a) return b;
  const sums = (key: 'decided' | 'leadChanges' | 'careless'): Sums => ({
    count: a[key].count + b[key].count,
    sum: a[key].sum + b[key].sum,
    squares: a[key].squares + b[key].squares,
  });
  const counts = (key: 'pieces' | 'hexes' | 'fired' | 'changed'): number[] =>
    a[key].map((count, at) => count + b[key][at]!);
  return {
    decided: sums('decided'),
    leadChanges: sums('leadChanges'),
    careless: sums('careless'),
    pieces: counts('pieces'),
    hexes: counts('hexes'),
    fired: counts('fired'),
    retried: a.retried + b.retried,
    changed: counts('changed'),
  };
}

export interface Verdict {
  /** The share of a game that is over when its winner takes the lead for good. */
  decided?: Estimate;
  leadChanges?: Estimate;
  /** The careless player's score. At a half, care counts for nothing. */
  luck: Estimate;
  idlePieces: { piece: PieceId; share: Estimate }[];
  unusedHexes: HexId[];
  /** A rule that only tells a story is not `idle`, so long as it is told. */
  rules: { fired: Estimate; retried: number; changed: number; idle: boolean }[];
}

export function verdictOf(found: Appraisal, setting: Setting): Verdict {
  const { scenario, ruleset, map } = setting;
  const [games, decided, looks] = [found.leadChanges.count, meanOf(found.decided, 100), ruleset.look(setting).pieces];
  const isIdle = (piece: PieceId): boolean =>
    found.pieces[piece]! < SELDOM * games && looks[scenario.pieces[piece]!.type]?.shape !== 'fixture';
  return {
    decided: decided && { value: decided.value / 100, low: decided.low / 100, high: decided.high / 100 },
    leadChanges: meanOf(found.leadChanges),
    luck: shareOf(found.careless.sum / 2, found.careless.count),
    idlePieces: [...found.pieces.keys()]
      .filter(isIdle)
      .map((piece) => ({ piece, share: shareOf(found.pieces[piece]!, games) })),
    unusedHexes: map.grid.hexes.filter((hex) => found.hexes[hex] === 0),
    rules: found.fired.map((fired, index) => {
      const [{ retried }, changed] = [found, found.changed[index]!];
      const acts = scenario.triggers![index]!.then.length > 0;
      return {
        fired: shareOf(fired, games),
        retried,
        changed,
        idle: changed === 0 && (fired === 0 || (acts && retried > 0)),
      };
    }),
  };
}
