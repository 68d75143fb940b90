import { NEVER, type Piece, type PieceId } from '../../../engine';
import { oncePerPiece } from '../../../mechanics';
import type { Action, MedievalPosition, Step, StepCalled } from '../rules/game';
import { engagers } from '../rules/ground';
import { isMan } from '../rules/men';
import { owesBlow } from '../rules/orders';
import { arrowAt } from '../rules/steps/shooting';
import { passingShot } from '../rules/steps/walk';
import { shotGain } from './blows';
import { bestShot, weigherFor } from './deeds';
import { fighterFor } from './fighter';
import { Outlook } from './standing';
import { tuningOf } from './tuning';

type Choices = readonly Action[];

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
function orderPromises(at: MedievalPosition, step: StepCalled<'orders'>, choices: Choices): number[] {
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
  const weigh = doer === undefined ? undefined : weigherFor(at, at.piece(doer), phase);
  const bound = doer !== undefined && owes(doer);
  const gains = choices.map((choice) => {
    if (choice === next) return bound ? NEVER : 0;
    return weigh && isDeed(choice) ? weigh(choice) : NEVER;
  });
  return spreadOut(at, choices, gains);
}

/** For a man who may step somewhere in the course of a combat. */
function stepPromises(at: MedievalPosition, choices: Choices, mover?: PieceId): number[] {
  const outlooks = new Map<PieceId, Outlook>();
  return choices.map(({ piece = mover, hex }) => {
    if (piece === undefined || hex === undefined) return 0;
    if (!outlooks.has(piece)) outlooks.set(piece, new Outlook(at, at.piece(piece)));
    const outlook = outlooks.get(piece)!;
    return at.map.grid.has(hex) ? outlook.standing(hex) - outlook.standing(at.piece(piece).hex) - 0.01 : -1;
  });
}

/** M17.4: as if all shot at the man in the middle. */
function volleyGain(at: MedievalPosition, { members }: StepCalled<'party'>, mark: Piece): number {
  const shots = members.flatMap((id) => arrowAt(at, at.piece(id), mark, members.length) ?? []);
  return shots.reduce((sum, shot) => sum + shotGain(at, shot, () => 0), 0);
}

/** M5.2: a bowman keeps his shot for a better mark, unless this man is about to engage him. */
function interceptPromises(at: MedievalPosition, { walk }: StepCalled<'intercept'>, choices: Choices): number[] {
  const [mover, { reserve, halt }] = [at.piece(walk.piece), tuningOf(at)];
  const engaged = engagers(at, mover, walk.path.at(-1)!);
  const kept = oncePerPiece((bowman) =>
    engaged.includes(bowman) ? 0 : reserve * bestShot(at, bowman, 'defensive', mover),
  );
  return choices.map((choice) => {
    if (choice.piece === undefined) return choice.kind === 'finish' ? 0 : NEVER;
    const stops = engaged.length > 0 && choice.hex !== walk.path.at(-1) ? halt : 0;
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
    case 'challenge':
      return choices.map(({ kind }) => ((kind === 'accept') === wouldWin(at, step) ? 0 : -0.1));
    // M3.3: whoever plays second may play twice running. Later on, it would give the enemy two turns, or forgo one's own.
    case 'firstPlayer':
      return at.board.turn.number === 0 ? [-0.03, 0] : [0, NEVER];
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
