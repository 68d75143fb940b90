import { enemyOf, NO_CHANCE, NOWHERE, openingOf, Play, roundOf, SIDES, trackOf } from '../../engine';
import type { Board, Setting, SideId, TrackLook } from '../../engine';
import { copyState } from '../../engine/rules/runner';
import { Wants } from '../aims/wants';
import { plainEvaluator } from '../plain-evaluator';

// What a side's chance is learned from. None of it names a hex or a unit, so it serves any battle.

/** What stays the same through a battle. */
interface Frame {
  tracks: readonly TrackLook[];
  /** Each side's value and strength at the opening. Only changes from these count, or a few battles' biases would be learned. */
  opening: readonly { value: number; strength: number }[];
}

/** The rounds that a battle with no limit is expected to take. */
const USUAL_ROUNDS = 20;
const TRACKS = 2;

const frames = new WeakMap<Setting, Frame>();

function strengthOf({ pieces }: Board, side: SideId): number {
  return pieces.reduce((sum, it) => sum + (it.side === side && it.hex !== NOWHERE ? it.strength : 0), 0);
}

function valueOf(at: Play, side: SideId): number {
  return (at.ruleset.value ?? plainEvaluator).of(at, side);
}

function frameOf(setting: Setting): Frame {
  if (!frames.has(setting)) {
    const at = new Play(setting, copyState(openingOf(setting)), NO_CHANCE);
    // Where armies are bought in play, there is nothing to value yet.
    const opening = SIDES.map((side) => {
      const strength = strengthOf(at.board, side);
      return { strength, value: strength > 0 ? valueOf(at, side) : 0 };
    });
    frames.set(setting, { tracks: setting.ruleset.look(setting).tracks, opening });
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

function ofSide(at: Play, { tracks, opening }: Frame, side: SideId, late: number): number[] {
  const { board, ruleset } = at;
  const wants = at.source && new Wants(at, side);
  const last = wants?.lastRound ?? ruleset.lastRound?.(at) ?? Infinity;
  const time = Math.min(1, roundOf(board) / last);
  const start = opening[side]!;
  const [value, strength] = [
    valueOf(at, side) - start.value,
    Math.log((1 + strengthOf(board, side)) / (1 + start.strength)),
  ];
  const crowd = Math.sqrt(2 + board.pieces.filter(({ hex }) => hex !== NOWHERE).length);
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
