import { roundOf } from '../../engine/rules/rounds';
import type { Position } from '../../engine/rules/ruleset';
import { hexesOf } from '../../engine/special/hexes';
import type { Effect } from '../../engine/special/vocabulary';
import { enemyOf, type Piece, type PieceId, type SideId } from '../../engine/state/board';
import { NOWHERE, type HexId } from '../../hex/grid';
import type { Roads } from './roads';
import { stancesAt } from './stances';
import { Wants, type Want } from './wants';

/** How a piece goes about a task. */
interface Manner {
  /** What a turn's march towards its goal is worth. */
  urge: number;
  /** How much it still seeks out the enemy. */
  keenness: number;
  /** It is content within so many hexes of its goal. */
  slack?: number;
  /** What being there is worth, besides any prize. */
  arrival?: number;
  /** It goes round the enemy. */
  wary?: boolean;
  /** How much less than its worth it fears to lose. */
  daring?: number;
}

export interface Task extends Manner {
  goals: readonly HexId[];
}

const MANNERS = {
  attack: { urge: 0, keenness: 2, daring: 0.15 },
  storm: { urge: 0.22, keenness: 0.5, arrival: 0.3, daring: 0.1 },
  follow: { urge: 0.12, keenness: 0.8, slack: 2 },
  hold: { urge: 0.35, keenness: 0, arrival: 0.8 },
  standBy: { urge: 0.35, keenness: 0, slack: 1, arrival: 0.3 },
  wait: { urge: 0.5, keenness: 0, arrival: 1.5 },
  run: { urge: 0.35, keenness: 0, wary: true },
  take: { urge: 0.22, keenness: 0.1 },
  support: { urge: 0.12, keenness: 0.4, slack: 1 },
  block: { urge: 0.22, keenness: 0.2, arrival: 0.1 },
  hunt: { urge: 0.15, keenness: 0.4, slack: 1 },
  guard: { urge: 0.12, keenness: 0.4, slack: 1 },
  shelter: { urge: 0, keenness: 0 },
} satisfies Record<string, Manner>;

/** A piece whose loss costs this much is guarded and hunted. */
const PRECIOUS = 1.5;
/** An enemy within so many turns of a hex threatens it. */
const THREAT = 2.5;

/** One side's pieces, and what each is to do about the special rules. Those with no task fight as usual. */
export class Tasks {
  readonly wants: Wants;
  readonly given = new Map<PieceId, Task>();
  readonly pieces: Piece[];
  /** Those that are making for an exit or a goal, with what their getting there is worth. */
  readonly runners = new Map<Piece, number>();
  private readonly foes: Piece[];

  /** Stances, and what the side wants for itself. */
  constructor(
    private readonly at: Position,
    private readonly roads: Roads,
    private readonly side: SideId,
  ) {
    const present = at.board.pieces.filter((it) => it.hex !== NOWHERE && at.ruleset.special!.roleOf(at, it));
    this.wants = new Wants(at, side);
    this.pieces = present.filter((piece) => piece.side === side);
    this.foes = present.filter((piece) => piece.side === enemyOf(side));
    const stanceOf = stancesAt(at);
    for (const stance of new Set(this.pieces.map(stanceOf))) {
      if (stance)
        this.obey(
          stance,
          this.pieces.filter((piece) => stanceOf(piece) === stance),
        );
    }
    const unbound = this.pieces.filter((piece) => !stanceOf(piece));
    for (const piece of unbound) this.run(piece, (want) => want.named === true);
    for (const piece of this.pieces) {
      if (!this.given.has(piece.id) && this.wants.loss(piece) <= -PRECIOUS) this.give(piece, 'shelter', []);
    }
    this.manPosts();
    for (const piece of unbound) this.run(piece, () => true);
    // Once the objectives are seen to, the rest attack if they are told to, or if time is against them.
    for (const piece of this.free) if (stanceOf(piece) ?? this.wants.pressed) this.give(piece, 'attack', []);
  }

  /** What a piece gains by coming to one of a want's hexes. */
  prizeFor(piece: Piece, want: Want): number {
    return want.prize + (want.kind === 'exit' ? this.wants.leaving(piece) : 0);
  }

  /** Sets those who are left against the enemy's runners and precious pieces, and beside their own. */
  answer(runners: ReadonlyMap<Piece, Task>): void {
    const turnsLeft = ([runner, { goals }]: [Piece, Task]): number => this.roads.turns(runner, goals);
    const urgent = [...runners].sort((a, b) => turnsLeft(a) - turnsLeft(b));
    for (let wave = 0; wave < 3; wave++) for (const [runner, { goals }] of urgent) this.block(runner, goals);
    for (const piece of this.pieces) {
      const worth = (this.runners.get(piece) ?? 0) - this.wants.loss(piece);
      if (worth < PRECIOUS || !(this.runners.has(piece) || this.isThreatened(piece.hex))) continue;
      const guards = this.nearest(piece.hex).slice(0, Math.min(3, Math.ceil(this.free.length / 3)));
      for (const guard of guards) this.give(guard, 'guard', [this.aheadOf(piece) ?? this.frontOf(piece)]);
    }
    for (const foe of this.foes.filter((it) => this.wants.loss(it) >= PRECIOUS)) {
      for (const hunter of this.nearest(foe.hex).slice(0, Math.ceil(this.free.length / 2)))
        this.give(hunter, 'hunt', [foe.hex]);
    }
  }

  private isUnit(piece: Piece): boolean {
    return this.at.ruleset.special!.roleOf(this.at, piece) === 'unit';
  }

  private get posts(): Want[] {
    return this.wants.places.filter(({ kind, prize }) => kind === 'post' && prize > 0);
  }

  private get free(): Piece[] {
    return this.pieces.filter((piece) => !this.given.get(piece.id)?.urge && this.isFit(piece));
  }

  private isFit(piece: Piece): boolean {
    return this.isUnit(piece) && this.given.get(piece.id)?.keenness !== 0;
  }

  private give(piece: Piece, manner: keyof typeof MANNERS, goals: readonly HexId[], haste = 1): void {
    this.given.set(piece.id, { ...MANNERS[manner], goals, urge: MANNERS[manner].urge * haste });
  }

  /** As the crow flies, which is near enough for choosing whom to send after something that moves. */
  private flight(piece: Piece, hex: HexId): number {
    return this.at.map.grid.distance(piece.hex, hex) / this.roads.paceOf(piece);
  }

  private nearest(hex: HexId, pieces = this.free): Piece[] {
    return pieces.toSorted((a, b) => this.flight(a, hex) - this.flight(b, hex));
  }

  private isThreatened(hex: HexId): boolean {
    return this.foes.some((foe) => this.flight(foe, hex) <= THREAT);
  }

  /** Where a runner will be in a turn. */
  private aheadOf(piece: Piece): HexId | undefined {
    if (!this.runners.has(piece)) return undefined;
    const path = this.roads.path(piece, this.given.get(piece.id)!.goals);
    return (path.find(({ turns }) => turns >= 1) ?? path.at(-1))?.hex;
  }

  /** The hex next to a piece on the side of the nearest enemy. */
  private frontOf({ hex }: Piece): HexId {
    const { grid } = this.at.map;
    const towards = this.nearest(hex, this.foes)[0]?.hex ?? hex;
    return grid.around(hex).reduce((a, b) => (grid.distance(b, towards) < grid.distance(a, towards) ? b : a), hex);
  }

  /** Delay costs more as the battle wears on, and most when there is only just time. */
  private haste(piece: Piece, goals: readonly HexId[], until = Infinity): number {
    const round = roundOf(this.at.board);
    const spare = Math.min(until, this.wants.lastRound) - round + 1 - this.roads.turns(piece, goals);
    return 1 + Math.min(round, 30) / 15 + 3 / (1 + Math.abs(spare - 0.5) / 2);
  }

  /** X7.1. Leaders keep with their troops, unless the stance is for them alone or they are all to wait. */
  private obey(order: Effect, pieces: readonly Piece[]): void {
    const hexes = hexesOf(this.at.map.grid, order.at);
    const units = pieces.filter((piece) => this.isUnit(piece));
    const bound = units.length > 0 ? units : pieces;
    if (order.stance === 'escape') {
      for (const piece of pieces) this.escape(piece, hexes, bound.includes(piece));
    } else if (hexes.length === 0) {
      if (order.stance === 'wait') for (const piece of pieces) this.give(piece, 'wait', [piece.hex]);
      if (order.stance === 'hold') for (const piece of bound) this.give(piece, 'hold', [piece.hex]);
    } else {
      const manner = order.stance === 'attack' ? 'storm' : order.stance!;
      const posts = hexes.map((hex): Want => {
        const prizes = this.posts.flatMap((want) => (want.hexes.includes(hex) ? want.prize : []));
        return { hexes: [hex], need: 1, prize: 1 + Math.max(0, ...prizes), counts: () => true, kind: 'post' };
      });
      const haste = (piece: Piece): number => (manner === 'storm' ? Math.sqrt(this.haste(piece, hexes)) : 1);
      for (const [piece, hex] of this.match(bound, posts)) this.give(piece, manner, [hex], haste(piece));
      for (const piece of bound) {
        if (!this.given.has(piece.id)) this.give(piece, manner === 'storm' ? 'follow' : 'standBy', hexes, haste(piece));
      }
    }
  }

  /** To the hexes named, or else by any way out, or else to the side's own edge. */
  private escape(piece: Piece, hexes: readonly HexId[], bound: boolean): void {
    const ways = this.wants.places.filter((want) => want.kind !== 'post' && want.counts(piece));
    const worth = Math.max(0, ...ways.map((want) => this.prizeFor(piece, want)));
    const out = ways.filter((want) => this.prizeFor(piece, want) >= Math.min(worth, 0.01)).flatMap((it) => it.hexes);
    if (!bound && out.length === 0) return;
    const goals = [hexes, out, this.edge].find(({ length }) => length > 0) ?? [piece.hex];
    this.send(piece, goals, worth);
  }

  /** The more there is at stake on a runner, the more it fears, and so the harder it must be urged. */
  private send(piece: Piece, goals: readonly HexId[], worth: number, until?: number): void {
    const stakes = Math.max(1, Math.sqrt(worth + Math.abs(this.wants.loss(piece))) / 1.2);
    this.give(piece, 'run', goals, stakes * this.haste(piece, goals, until));
    this.runners.set(piece, worth);
  }

  private get edge(): HexId[] {
    const { grid } = this.at.map;
    const { edge } = this.at.scenario.sides[this.side]!;
    if (!edge) return [];
    const outwards = grid.towards(edge);
    return grid.hexes.filter((hex) => outwards.every((way) => grid.neighbour(hex, way) === NOWHERE));
  }

  /** A piece makes for whichever exit or goal pays best for the march. */
  private run(piece: Piece, among: (want: Want) => boolean): void {
    if (this.given.has(piece.id)) return;
    const merit = (want: Want): number => this.prizeFor(piece, want) / (3 + this.roads.turns(piece, want.hexes));
    const [best] = this.wants.places
      .filter((want) => want.kind !== 'post' && among(want) && want.counts(piece) && this.prizeFor(piece, want) > 0)
      .sort((a, b) => merit(b) - merit(a));
    if (!best || (best.kind === 'exit' && this.wouldForfeit(piece, best))) return;
    this.send(piece, best.hexes, this.prizeFor(piece, best), best.until);
  }

  /** X2.4: the last unit to leave ends the battle on the score, so it stays while that would lose. */
  private wouldForfeit(piece: Piece, exit: Want): boolean {
    const last = this.pieces.every((other) => other === piece || !this.isUnit(other));
    return (
      last && !this.at.ruleset.special!.rebuilds && this.wants.leaving(piece) <= 0 && this.wants.lead + exit.prize < 0
    );
  }

  /** A piece for each hex that is needed, the shortest marches and the richest prizes first. */
  private match(pieces: readonly Piece[], posts: readonly Want[]): [Piece, HexId, Want][] {
    const pairs = posts.flatMap((want) =>
      want.hexes.flatMap((hex) => {
        const fight = this.foes.some((foe) => foe.hex === hex) ? 2 : 0;
        return pieces
          .filter((piece) => want.counts(piece))
          .map((piece) => ({ piece, hex, want, cost: (this.roads.turns(piece, [hex]) + fight + 0.5) / want.prize }));
      }),
    );
    const matched: [Piece, HexId, Want][] = [];
    const busy = new Set<Piece>();
    const manned = new Set(
      [...this.given.values()].flatMap(({ arrival, slack, goals }) => (arrival && !slack ? goals : [])),
    );
    for (const { piece, hex, want } of pairs.sort((a, b) => a.cost - b.cost)) {
      if (busy.has(piece) || manned.has(hex) || want.hexes.filter((it) => manned.has(it)).length >= want.need) continue;
      matched.push([piece, hex, want]);
      busy.add(piece);
      manned.add(hex);
    }
    return matched;
  }

  /** X3.2: a unit for each objective, and help for those that the enemy holds or threatens. */
  private manPosts(): void {
    const matched = this.match(this.free, this.posts);
    for (const [piece, hex, { prize, until }] of matched)
      this.give(piece, 'take', [hex], Math.min(1.5, Math.sqrt(prize)) * this.haste(piece, [hex], until));
    const runs = (piece: Piece): boolean => this.wants.places.some((it) => it.kind !== 'post' && it.counts(piece));
    if (this.free.some(runs)) return;
    for (const [, hex, { prize }] of matched.filter(([, post]) => this.isThreatened(post))) {
      for (const piece of this.nearest(hex).slice(0, Math.ceil(prize))) this.give(piece, 'support', [hex]);
    }
  }

  /** The nearest free unit goes to the first hex on a runner's way that it can reach in time, or else to the last. */
  private block(runner: Piece, goals: readonly HexId[]): void {
    const path = this.roads.path(runner, goals);
    const plans = this.free.map((piece) => {
      const hex = path.find((step) => this.flight(piece, step.hex) <= Math.ceil(step.turns))?.hex;
      return { piece, hex, turns: hex === undefined ? 100 + this.flight(piece, runner.hex) : this.flight(piece, hex) };
    });
    const [best] = plans.sort((a, b) => a.turns - b.turns);
    if (best) this.give(best.piece, best.hex === undefined ? 'hunt' : 'block', [best.hex ?? runner.hex]);
  }
}
