import { roundOf } from '../../engine/rules/rounds';
import type { Position } from '../../engine/rules/ruleset';
import { sideNamed } from '../../engine/scenario/scenario';
import { scoreOf } from '../../engine/special/conditions';
import { hexesOf } from '../../engine/special/hexes';
import { inForce, isNamed, prizeKey, type Clause } from '../../engine/special/state';
import { prizesOf } from '../../engine/special/upkeep';
import type { Effect, Trigger, When } from '../../engine/special/vocabulary';
import { enemyOf, NOBODY, type Piece, type SideId } from '../../engine/state/board';
import type { HexId } from '../../hex/grid';

// What the special rules are worth to a side, in units destroyed.

export const WIN = 4;
const ENTRY = 0.15;
const CARD = 0.3;
/** Work on the ground, such as a bridge to blow, is taken to be wanted by the side that is to do it. */
const ERRAND = 0.6;

/** Hexes that a side gains by standing in, or with a prize below 0 loses by. */
export interface Want {
  hexes: readonly HexId[];
  /** For each hex that is needed. */
  prize: number;
  need: number;
  counts(piece: Piece): boolean;
  /** A `post` needs a unit for each hex. All who count make for a `goal`, and leave the map by an `exit`. */
  kind: 'post' | 'goal' | 'exit';
  /** The rule names who is to go. */
  named?: boolean;
  /** The last round in which it can be had. */
  until?: number;
}

/** A side's reading of the rules that it knows: the public ones, and its own secrets (X6.1). */
export class Wants {
  readonly places: Want[] = [];
  /** The rules that may yet fire. */
  private readonly open: Trigger[];
  /** The last round that will be fought, if one is fixed. */
  readonly lastRound: number;
  /** What its lead in the score is worth. */
  readonly lead: number;
  /** Time is running out, and it would lose as things stand. */
  readonly pressed: boolean;

  constructor(
    private readonly at: Position,
    private readonly side: SideId,
  ) {
    const { board, scenario } = at;
    const own = at.source?.scenario.triggers ?? [];
    this.open = scenario.triggers!.flatMap((known, index) => {
      const trigger = this.isOurs(known.secret) && known.then.length === 0 ? own[index]! : known;
      const { when, repeat } = trigger;
      return when && (repeat || !board.special!.fired[index]) && roundOf(board) <= (when.until ?? Infinity)
        ? trigger
        : [];
    });
    const ends = this.open.filter(({ when, then }) => {
      const { round, side: _, ...more } = when!;
      return round !== undefined && Object.keys(more).length === 0 && then.some(({ end, win }) => end ?? win);
    });
    const rounds = ends.map(({ when }) => when!.round! - Number(when!.side === undefined));
    this.lastRound = Math.min(at.ruleset.lastRound?.(at) ?? Infinity, ...rounds);
    this.lead = (at.ruleset.value?.point ?? 1) * (scoreOf(at, side) - scoreOf(at, enemyOf(side)));
    const atEnd = ends.reduce((sum, end) => sum + this.worthOf(end), 0) || this.lead;
    this.pressed = atEnd < 0 && roundOf(board) > this.lastRound / 3;
    for (const [effect, clause] of inForce(at)) {
      if (effect.objective) this.addObjective(effect, clause);
      if (effect.exit) this.addExit(effect);
    }
    for (const trigger of this.open) {
      const { reached, held, round } = trigger.when!;
      if (reached ?? held) this.addPlace(trigger);
      else if (round !== undefined) for (const effect of trigger.then) if (effect.objective) this.addObjective(effect);
    }
  }

  /** What the side gains if a piece is lost. */
  loss(piece: Piece): number {
    return this.share(piece, 'lost');
  }

  /** What the side gains if a piece leaves by an exit, besides the exit's points. */
  leaving(piece: Piece): number {
    return this.share(piece, 'exited');
  }

  /** What a rule's effects are worth, with those of the rules that wait on it. */
  worthOf({ id, then }: Trigger, depth = 3): number {
    let worth = then.reduce((sum, effect) => sum + this.effectWorth(effect), 0);
    for (const next of id === undefined || depth === 0 ? [] : this.open) {
      if (next.when!.after === id) worth += 0.5 * this.worthOf(next, depth - 1);
    }
    return Math.max(-WIN, Math.min(WIN, worth));
  }

  private isOurs(name: string | undefined): boolean {
    return name !== undefined && sideNamed(this.at.scenario, name) === this.side;
  }

  private points(count: number): number {
    return Math.max(-WIN, Math.min(WIN, count * (this.at.ruleset.value?.point ?? 1)));
  }

  private effectWorth({ win, score, hand, enter, side }: Effect): number {
    const sign = (name: string | undefined): number => (this.isOurs(name) ? 1 : -1);
    if (win !== undefined) return WIN * sign(win);
    if (enter === undefined) return (this.points(score ?? 0) + CARD * (hand ?? 0)) * sign(side);
    const { pieces } = (this.at.source ?? this.at).scenario;
    return pieces.reduce((sum, piece) => sum + (piece.group === enter ? ENTRY * sign(piece.side) : 0), 0);
  }

  private share(piece: Piece, fate: 'lost' | 'exited'): number {
    const { scenario, board } = this.at;
    let worth = 0;
    for (const trigger of this.open) {
      const { [fate]: name, side, count } = trigger.when!;
      const named = (one: Piece): boolean => isNamed(scenario, one, name, side);
      if (name !== undefined && named(piece))
        worth += this.worthOf(trigger) / (count ?? board.pieces.filter(named).length);
    }
    return Math.max(-WIN, Math.min(WIN, worth));
  }

  private readonly isUnit = (piece: Piece): boolean => this.at.ruleset.special!.roleOf(this.at, piece) === 'unit';

  /** X3.2. One that only the enemy scores is worth keeping from him. One with no clause is yet to count. */
  private addObjective(effect: Effect, clause?: Clause): void {
    const { map, board } = this.at;
    const ours = effect.side === undefined || this.isOurs(effect.side);
    for (const [part, hexes] of prizesOf(hexesOf(map.grid, effect.objective), effect).entries()) {
      if (clause && effect.keep && (board.special!.holders[prizeKey(clause, part)] ?? NOBODY) !== NOBODY) continue;
      const need = effect.need === 'most' ? Math.floor(hexes.length / 2) + 1 : hexes.length;
      const worth = this.points(effect.points ?? 1);
      if (ours) this.places.push({ hexes, need, prize: worth / Math.sqrt(need), counts: this.isUnit, kind: 'post' });
      else this.deny(hexes, need, worth);
    }
  }

  private deny(hexes: readonly HexId[], his: number, worth: number): void {
    const need = Math.max(1, hexes.length - his + 1);
    if (worth > 0) this.places.push({ hexes, need, prize: (0.6 * worth) / need, counts: this.isUnit, kind: 'post' });
  }

  /** X2.3 */
  private addExit({ exit, side, for: name, points = 0 }: Effect): void {
    const { scenario, map } = this.at;
    const counts = (piece: Piece): boolean =>
      (name !== undefined || this.isUnit(piece)) && isNamed(scenario, piece, name, side);
    const hexes = hexesOf(map.grid, exit);
    this.places.push({ hexes, need: 1, prize: this.points(points), counts, kind: 'exit', named: name !== undefined });
  }

  private addPlace(trigger: Trigger): void {
    const { scenario, map, board } = this.at;
    const { reached, held, by, side, count, until } = trigger.when as When;
    const hexes = hexesOf(map.grid, held ?? reached);
    const need = count ?? (held ? hexes.length : 1);
    const counts = held
      ? (piece: Piece): boolean => this.isUnit(piece) && isNamed(scenario, piece, undefined, side)
      : (piece: Piece): boolean => isNamed(scenario, piece, by, side);
    const able = board.pieces.filter(counts);
    const ours = able.some((piece) => piece.side === this.side);
    const works = (side ?? by) !== undefined && trigger.then.some(({ terrain }) => terrain !== undefined);
    const worth = this.worthOf(trigger) || (works ? (ours ? ERRAND : -ERRAND) : 0);
    const kind = !held && (by !== undefined || worth >= WIN) ? 'goal' : 'post';
    if (ours && worth !== 0)
      this.places.push({ hexes, need, prize: worth / need, counts, kind, named: by !== undefined, until });
    if (kind === 'post' && able.some((piece) => piece.side !== this.side)) this.deny(hexes, need, -worth);
  }
}
