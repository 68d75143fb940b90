import { enemyOf, NEVER, type HexId, type Piece, type PieceId, type Thought } from '../../../engine';
import { oncePerPiece } from '../../../mechanics';
import type { Action, MedievalPosition, Step, StepCalled } from '../rules/game';
import { engagers } from '../rules/ground';
import { isMan } from '../rules/men';
import { owesBlow } from '../rules/orders';
import { arrowAt } from '../rules/steps/shooting';
import { passingShot } from '../rules/steps/walk';
import { shotGain } from './blows';
import { bestShot, weigherFor } from './deeds';
import { Errand } from './errand';
import { fighterFor } from './fighter';
import { partingCost } from './mover';
import { Sketch } from './sketch';

type Choices = readonly Action[];

/** What a shot that is kept for a better mark counts for, and how far a sketch is trusted on what stopping a man gains. */
const [RESERVE, HALT] = [0.9, 0.7];
/** M3.3: what playing second is thought to cost, until the position shows otherwise. */
const YIELDING = 1.5;

/** Neighbouring hexes are much alike, so only a few that lie apart are worth a second thought. */
function spreadOut(at: MedievalPosition, choices: Choices, gains: number[]): number[] {
  const moves = [...choices.keys()].filter((index) => choices[index]!.kind === 'move' && gains[index]! > NEVER);
  const kept: number[] = [];
  for (const index of moves.sort((a, b) => gains[b]! - gains[a]!)) {
    const hex = choices[index]!.hex!;
    if (kept.length < 6 && kept.every((other) => at.map.grid.distance(hex, other) > 2)) kept.push(hex);
    else gains[index] = NEVER;
  }
  return gains;
}

/**
 * Each piece is called on once in a phase, structures before their crews, and then the phase ends. Passing to the
 * next piece gains nothing, so a deed is done only if it gains something.
 */
function orderPromises(
  at: MedievalPosition,
  step: StepCalled<'orders'>,
  choices: Choices,
  thought?: Thought,
): number[] {
  const { phase, actor } = step;
  const rank = (id: PieceId): number => id + (isMan(at, at.piece(id)) ? at.board.pieces.length : 0);
  const owes = (id: PieceId): boolean => owesBlow(at, phase, at.piece(id));
  const isDeed = ({ kind, piece }: Action): boolean => kind !== 'select' && piece !== undefined;
  const doer = choices.find(isDeed)?.piece;
  const called = doer ?? actor;
  const others = choices.filter(({ kind }) => kind === 'select').sort((a, b) => rank(a.piece!) - rank(b.piece!));
  const next =
    others.find(({ piece }) => called === null || rank(piece!) > rank(called)) ??
    choices.find(({ kind }) => kind === 'finish') ??
    others.find(({ piece }) => owes(piece!));
  const weigh = doer === undefined ? undefined : weigherFor(at, at.piece(doer), phase, thought);
  const bound = doer !== undefined && owes(doer);
  const gains = choices.map((choice) => {
    if (choice === next) return bound ? NEVER : 0;
    return weigh && isDeed(choice) ? weigh(choice) : NEVER;
  });
  return spreadOut(at, choices, gains);
}

/** For a man who may step somewhere in the course of a combat. */
function stepPromises(at: MedievalPosition, choices: Choices, mover?: PieceId): number[] {
  const first = choices.find(({ piece = mover, hex }) => piece !== undefined && hex !== undefined);
  if (!first) return choices.map(() => 0);
  const { side, hex: focus } = at.piece(first.piece ?? mover!);
  const sketch = new Sketch(at, side, focus);
  const staying = sketch.worth();
  const errandOf = oncePerPiece((man) => new Errand(at, fighterFor(at, man)));
  return choices.map(({ piece = mover, hex }) => {
    if (piece === undefined || hex === undefined) return 0;
    const man = at.piece(piece);
    const stand = sketch.of(man)?.stand;
    if (!stand || !at.map.grid.has(hex)) return -1;
    const { kneels } = stand;
    sketch.fray.shift(stand, hex, false);
    const gain = sketch.worth() - staying + errandOf(man).worth(hex) - errandOf(man).worth(man.hex);
    sketch.fray.shift(stand, man.hex, kneels);
    return gain - 0.002 - (mover === undefined ? partingCost(at, man) : 0);
  });
}

/** M17.4: as if all shot at the man in the middle. */
function volleyGain(at: MedievalPosition, { members }: StepCalled<'party'>, mark: Piece): number {
  const shots = members.flatMap((id) => arrowAt(at, at.piece(id), mark, members.length) ?? []);
  return shots.reduce((sum, shot) => sum + shotGain(at, shot, () => 0), 0);
}

/** M5.2: a bowman keeps his shot for a better mark, unless this man is about to engage him or is worth stopping. */
function interceptPromises(at: MedievalPosition, { walk }: StepCalled<'intercept'>, choices: Choices): number[] {
  const mover = at.piece(walk.piece);
  const engaged = engagers(at, mover, walk.path.at(-1)!);
  const kept = oncePerPiece((bowman) =>
    engaged.includes(bowman) ? 0 : RESERVE * bestShot(at, bowman, 'defensive', mover),
  );
  const sketch = new Sketch(at, enemyOf(mover.side), mover.hex);
  const { stand } = sketch.of(mover)!;
  const worthWith = (hex: HexId): number => {
    sketch.fray.shift(stand, hex, false);
    return sketch.worth();
  };
  for (const { piece } of choices) if (piece !== undefined) sketch.disarm(at.piece(piece));
  const arrived = worthWith(walk.path.at(-1)!);
  return choices.map((choice) => {
    if (choice.piece === undefined) return choice.kind === 'finish' ? 0 : NEVER;
    const stops = HALT * (worthWith(choice.hex!) - arrived);
    return shotGain(at, passingShot(choice, walk), () => 0, stops) - kept(at.piece(choice.piece));
  });
}

function wouldWin(at: MedievalPosition, { piece, target }: StepCalled<'challenge'>): boolean {
  const [challenger, answerer] = [piece, target].map((id) => fighterFor(at, at.piece(id)));
  return challenger!.struckBy(answerer!) > answerer!.struckBy(challenger!);
}

export function scoreChoices(at: MedievalPosition, step: Step, choices: Choices): number[] {
  switch (step.kind) {
    case 'orders':
      return orderPromises(at, step, choices);
    case 'advance':
    case 'rideOn':
      return stepPromises(at, choices);
    case 'recoil':
    case 'thrown':
      return stepPromises(at, choices, step.piece);
    case 'intercept':
      return interceptPromises(at, step, choices);
    case 'firstPlayer':
      return choices.map(({ kind }) => (kind === 'playFirst' ? 0 : -YIELDING));
    case 'challenge':
      return choices.map(({ kind }) => ((kind === 'accept') === wouldWin(at, step) ? 0 : -0.1));
    case 'party':
      return choices.map(({ kind, target }) => {
        if (kind === 'volley') return volleyGain(at, step, at.piece(target!));
        return kind === 'join' || kind === 'drop' ? NEVER : kind === 'cancel' ? -1 : 0;
      });
    default:
      // The natural choice is listed first: shoot, strike, support, roll again.
      return choices.map((_, index) => (index === 0 ? 0 : NEVER));
  }
}

/** Moves are planned for all who have yet to make them. Shots come before those, so a search could not see past them. */
export function plan(at: MedievalPosition, step: Step, choices: Choices, thought: Thought): number[] | undefined {
  if (step.kind !== 'orders') return scoreChoices(at, step, choices);
  return step.phase === 'melee' ? undefined : orderPromises(at, step, choices, thought);
}
