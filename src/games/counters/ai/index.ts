import { enemyOf, NEVER, NOWHERE, trackOf, type Evaluator, type HexId, type Piece, type SideId } from 'hexfield/game';
import { POINTS, type Action, type At, type Counters, type StepOf } from '../rules/game';
import { classOf, armyOf, attackOf, movementOf, pickedOf, printed } from '../rules/units';
import { costOf } from '../rules/ground';
import { isByEnemy } from '../rules/steps/retreat';
import { combatGain, scoreAttackers, scoreTargets } from './attacks';
import { fieldToArmy } from './fields';
import { Placing } from './placing';
import { likely, scaleOf, worthOf } from './worth';
import { guesses } from './tuning';
import weights from './weights.json';

/** Units move one by one, the nearest to the enemy first, and each sees where those before it went. */
function scoreMoves(at: At, side: number, choices: readonly Action[]): number[] {
  const [unit] = pickedOf(at);
  if (!unit) {
    const toFoe = fieldToArmy(at, enemyOf(side));
    const turnOf = (each: Piece): number => attackOf(at, each, likely(at, each)) / 20 - toFoe[each.hex]!;
    const turns = choices.map((choice) => (choice.kind === 'pick' ? turnOf(at.piece(choice.piece)) : -1e7));
    const next = turns.indexOf(Math.max(...turns));
    return turns.map((_, index) => (index === next ? 0 : NEVER));
  }
  const placing = new Placing(at, unit);
  return choices.map((choice) =>
    choice.kind === 'move'
      ? placing.worthOf(choice.to)
      : choice.kind === 'stay'
        ? placing.worthOf(unit.hex) + 0.01
        : NEVER,
  );
}

/** What each choice gains by putting its unit in its hex. */
function scorePlaces(at: At, choices: readonly Action[], returning?: Piece): number[] {
  const placings = new Map<Piece, Placing>();
  return choices.map((choice) => {
    if (!('to' in choice) || choice.to === NOWHERE) return 0;
    const unit = 'piece' in choice ? at.piece(choice.piece) : returning!;
    if (!placings.has(unit)) placings.set(unit, new Placing(at, unit, returning ? choice.to : unit.hex));
    const worthAt = (hex: HexId): number => placings.get(unit)!.worthOf(hex);
    const gain = worthAt(choice.to) - (returning ? 0 : worthAt(unit.hex));
    return choice.kind === 'retreat' && isByEnemy(at) ? -gain : gain;
  });
}

function scoreReplacements(at: At, { side }: StepOf<'replace'>, choices: readonly Action[]): number[] {
  const toFoe = fieldToArmy(at, enemyOf(side));
  return choices.map((choice) => {
    if (!('piece' in choice)) return -1;
    const unit = at.piece(choice.piece);
    const [before, after] = [printed(at, unit), printed(at, unit, unit.strength + 1)];
    const gain = (after.attack + after.defence - before.attack - before.defence) * scaleOf(at).factor;
    return gain + (choice.kind === 'rebuild' ? 0.2 : 0.3 / Math.max(1, toFoe[unit.hex]!));
  });
}

/** Attacks that are read from the table count for more than guesses about places. */
const SURE = 1.5;

/** In points and units. */
function leadOf(at: At, side: SideId): number {
  let lead = scaleOf(at).point * (trackOf(at.board, POINTS, side) - trackOf(at.board, POINTS, enemyOf(side)));
  for (const unit of armyOf(at, enemyOf(side))) lead -= worthOf(at, unit);
  for (const unit of armyOf(at, side)) lead += worthOf(at, unit);
  return lead;
}

export const value: Evaluator<Counters> = {
  guesses,
  weights,
  of(at, side) {
    const toFoe = fieldToArmy(at, enemyOf(side));
    let total = leadOf(at, side);
    for (const unit of armyOf(at, side))
      total += (at.aims?.pull(unit, unit.hex) ?? 0) - Math.min(30, toFoe[unit.hex]!) / 200;
    return total;
  },
  foresee(at, step, side) {
    if (at.board.turn.side !== side || (step.kind !== 'combat' && step.kind !== 'endTurn')) return undefined;
    let total = leadOf(at, side) + (step.kind === 'combat' ? SURE * combatGain(at, step) : 0);
    for (const unit of armyOf(at, side)) total += new Placing(at, unit).standingIn(unit.hex);
    return total;
  },
  scoreChoices(at, step, choices) {
    if (step.kind === 'move') return scoreMoves(at, step.side, choices);
    if (step.kind === 'combat') return scoreTargets(at, step, choices);
    if (step.kind === 'attack') return scoreAttackers(at, step, choices);
    if (step.kind === 'replace') return scoreReplacements(at, step, choices);
    if (step.kind === 'return') return scorePlaces(at, choices, { ...at.piece(step.piece), strength: 1 });
    // These are listed cheapest first.
    return step.kind === 'lose' || step.kind === 'stand' ? choices.map((_, index) => -index) : scorePlaces(at, choices);
  },
  // The order of attacks tells within the turn. Whether an advance (C7.4) is rash shows only in the enemy's.
  testedFor: (_, { kind }) => (kind === 'combat' ? 1 : kind === 'advance' ? 2 : undefined),
  rests: ['move', 'combat', 'replace', 'phase', 'endTurn'],
  horizon: (step) => Number(step.kind === 'move'),
  // Its promises are read from the results table, which a few sampled dice would only blur. Only Hard can afford to try moves.
  effort: { move: 0.08, combat: 0, attack: 0, replace: 0, return: 0, lose: 0, retreat: 0, stand: 0, advance: 0 },
  gait(at, unit) {
    const mover = classOf(at, unit);
    const cost = (hex: HexId, from: HexId): number =>
      Math.max(1, Math.round(2 * costOf(at, mover, from, at.map.grid.direction(from, hex))));
    return { name: mover, pace: Math.max(1, 2 * movementOf(at, unit)), cost };
  },
};
