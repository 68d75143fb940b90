import { enemyOf, NO_CHANCE, NOWHERE, openingOf, Play, roundOf, SIDES, trackOf } from '../../engine';
import type { Board, Piece, Setting, SideId, TrackLook } from '../../engine';
import { copyState } from '../../engine/rules/runner';
import { isOffstage } from '../../engine/special/state';
import { Wants } from '../aims/wants';
import { valueOf, valueWithout } from '../value';

// What a side's chance is learned from. None of it names a hex or a unit, so it serves any battle.

/** What stays the same through a battle. */
interface Frame {
  tracks: readonly TrackLook[];
  /** Each side's value and strength at the opening. Only changes from these count, or a few battles' biases would be learned. */
  opening: readonly { value: number; strength: number }[];
  worths: readonly number[];
}

/** The rounds that a battle with no limit is expected to take. */
const USUAL_ROUNDS = 20;
const [TRACKS, SAMPLED] = [2, 12];

const frames = new WeakMap<Setting, Frame>();

/** Those who have yet to come, or have left by an exit, count too: or each arrival would look like a victory. */
function strengthOf({ pieces }: Board, side: SideId): number {
  const counts = (piece: Piece): boolean => piece.side === side && (piece.hex !== NOWHERE || isOffstage(piece));
  return pieces.reduce((sum, it) => sum + (counts(it) ? it.strength : 0), 0);
}

/** For the same reason, what each of them would add to the value is taken to be what its side's pieces do on average. */
function standingOf(at: Play, side: SideId, worths: readonly number[]): number {
  let value = valueOf(at, side);
  for (const piece of at.board.pieces)
    if (piece.side >= 0 && isOffstage(piece)) value += (piece.side === side ? 1 : -1) * worths[piece.side]!;
  return value;
}

/** What a side's value owes to one of its pieces being on the map, on average. */
function worthOf(setting: Setting, at: Play, side: SideId): number {
  const own = at.board.pieces.filter((piece) => piece.side === side && piece.hex !== NOWHERE).slice(0, SAMPLED);
  if (!at.source || own.length === 0) return 0;
  const value = valueOf(at, side);
  return own.reduce((sum, { id }) => sum + value - valueWithout(setting, at, id, side), 0) / own.length;
}

function frameOf(setting: Setting): Frame {
  if (!frames.has(setting)) {
    const at = new Play(setting, copyState(openingOf(setting)), NO_CHANCE);
    const worths = SIDES.map((side) => worthOf(setting, at, side));
    // Where armies are bought in play, there is nothing to value yet.
    const opening = SIDES.map((side) => {
      const strength = strengthOf(at.board, side);
      return { strength, value: strength > 0 ? standingOf(at, side, worths) : 0 };
    });
    frames.set(setting, { tracks: setting.ruleset.look(setting).tracks, opening, worths });
  }
  return frames.get(setting)!;
}

/** What the places that special rules make a side want are worth, by how near it is to each. */
function nearness(at: Play, wants: Wants, side: SideId): number {
  const own = at.board.pieces.filter((piece) => piece.side === side && piece.hex !== NOWHERE);
  return wants.places.reduce((sum, want) => {
    const gaps = own.flatMap((it) => (want.counts(it) ? at.map.grid.distance(it.hex, want.hexes[0] ?? it.hex) : []));
    return sum + Math.max(-2, Math.min(2, want.prize)) / (1 + Math.min(...gaps) / 3);
  }, 0);
}

function crowdOf({ pieces }: Board): number {
  return Math.sqrt(2 + pieces.filter(({ hex }) => hex !== NOWHERE).length);
}

function ofSide(at: Play, { tracks, opening, worths }: Frame, side: SideId, late: number): number[] {
  const { board, ruleset } = at;
  const wants = at.source && new Wants(at, side);
  const last = wants?.lastRound ?? ruleset.lastRound?.(at) ?? Infinity;
  const time = Math.min(1, roundOf(board) / last);
  const start = opening[side]!;
  const [value, strength] = [
    standingOf(at, side, worths) - start.value,
    Math.log((1 + strengthOf(board, side)) / (1 + start.strength)),
  ];
  const crowd = crowdOf(board);
  const moving = Number(board.turn.side === side);
  const scores = Array.from({ length: TRACKS }, (_, index) => {
    const { id = '', goal } = tracks[index] ?? {};
    const [ours, theirs] = [trackOf(board, id, side), trackOf(board, id, enemyOf(side))];
    const needed = goal?.[side] ? Math.max(0, goal[side] - ours) + 0.5 : undefined;
    const lead = Math.tanh((ours - theirs) / 4);
    return [
      lead * late,
      lead * time ** 2,
      Math.sign(lead) * time ** 4,
      needed ? 1 / needed : 0,
      needed ? Math.log(needed / (goal![side]! + 0.5)) : 0,
    ];
  });
  const [near, pressed] = [wants ? nearness(at, wants, side) : 0, Number(wants?.pressed ?? 0)];
  const standing = [value, value * late, (5 * value) / crowd, (5 * value * late) / crowd, (start.value * late) / crowd];
  const army = [strength, strength * late, moving, moving * late];
  const aims = [near, near * late, pressed * time, pressed * time ** 3];
  const own = ruleset.value?.features?.(at, side).map((feature) => [feature, feature * time]) ?? [];
  return [standing, army, aims, ...scores, ...own].flat();
}

/** How far a battle has gone, from 0 to 1: by its rounds, or by the score that is nearest its goal. */
function lateness({ board }: Play, { tracks }: Frame, limit: number | undefined): number {
  const scored = tracks.flatMap(({ id, goal = [] }) =>
    goal.map((most, side) => (most ? trackOf(board, id, side) / most : 0)),
  );
  return Math.min(1, Math.max(roundOf(board) / (limit ?? USUAL_ROUNDS), ...scored));
}

/** A side's figures less its enemy's, and last a constant for what it gains by seeing its own hand. */
export function featuresOf(setting: Setting, at: Play, side: SideId): number[] {
  const frame = frameOf(setting);
  const late = lateness(at, frame, at.ruleset.lastRound?.(at));
  const theirs = ofSide(at, frame, enemyOf(side), late);
  return [...ofSide(at, frame, side, late).map((ours, index) => ours - theirs[index]!), 1];
}

/** What a gain in value is worth in log odds. It is more late in a battle, and in a small one. */
export function oddsGained(setting: Setting, at: Play, gain: number): number {
  const late = lateness(at, frameOf(setting), at.ruleset.lastRound?.(at));
  return (gain * (2.2 + 2.8 * late)) / crowdOf(at.board);
}
