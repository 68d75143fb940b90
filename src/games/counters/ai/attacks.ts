import { trackOf, enemyOf, NEVER, type HexId, type Piece } from 'hexfield/game';
import { adjoins, frontOf, joinersOf, type Front } from '../rules/attackers';
import { worthTo } from '../rules/effects';
import { POINTS, type Action, type At, type AttackStep, type InPhase } from '../rules/game';
import { holdersOf, reckon } from '../rules/reckoning';
import { retreatsOf } from '../rules/retreats';
import { whyNot } from '../rules/steps/combat';
import { attackOf, is } from '../rules/units';
import { gainOf, partyOf } from './exchange';
import { likely, scaleOf } from './worth';
import { tuningOf } from './tuning';

interface Plan {
  units: readonly Piece[];
  hexes: readonly HexId[];
  gain: number;
}

export function groundWorth(at: At, hex: HexId): number {
  const { ground, prize } = tuningOf(at);
  return ground + prize * scaleOf(at).point * (worthTo(at, hex, 0) + worthTo(at, hex, 1));
}

/** The share of some units that have no way back. */
function trappedShare(at: At, units: readonly Piece[]): number {
  const lost = units
    .map((unit) => retreatsOf(at, unit, 1)[0])
    .map((way): number => (way ? Math.min(1, way.cost / 2) : 1));
  return lost.reduce((sum, share) => sum + share, 0) / (units.length || 1);
}

function weigh(at: At, front: Front, units: readonly Piece[], hexes: readonly HexId[]): Plan {
  if (whyNot(at, front, units, hexes)) return { units, hexes, gain: NEVER };
  const { covers, shift, modifier } = reckon(at, units, hexes);
  const near = units.filter((unit) => adjoins(at, unit, hexes[0]!));
  const defenders = hexes.flatMap((hex) => at.piecesAt(hex));
  const held = partyOf(
    at,
    defenders,
    'defence',
    trappedShare(at, defenders),
    near.length > 0 ? groundWorth(at, hexes[0]!) : 0.03,
  );
  held.force = hexes.reduce(
    (sum, hex, index) => sum + partyOf(at, holdersOf(at, hex), 'defence').force * covers[index]!.multiplier,
    0,
  );
  const ours = { ...partyOf(at, near, 'attack', trappedShare(at, near)), force: partyOf(at, units, 'attack').force };
  const busy = units.filter((unit) => front.targets.get(unit)!.length > hexes.length).length;
  return {
    units,
    hexes,
    gain:
      gainOf(at, ours, held, { multiplier: 1, shift, modifier }, true)! -
      tuningOf(at).spared * busy -
      0.001 * units.length,
  };
}

/** The best attack that begins by naming a hex. Whatever the duties (C6.3), some hex has one that can be confirmed. */
function bestAt(at: At, front: Front, hex: HexId): Plan {
  const others = (unit: Piece): number => front.targets.get(unit)!.length;
  const force = (unit: Piece): number => attackOf(at, unit, likely(at, unit));
  const able = joinersOf(at, front, [hex]).sort((a, b) => others(a) - others(b) || force(b) - force(a));
  const bound = able.filter((unit) => others(unit) === 1 && at.vars.mustAttack.includes(unit.id));
  const free = able.filter((unit) => !bound.includes(unit));
  const plans = Array.from({ length: free.length + 1 }, (_, count) =>
    weigh(at, front, [...bound, ...free.slice(0, count)], [hex]),
  );
  for (const unit of at.rules.mustAttack ? free : []) {
    const onlyIts = (other: HexId): boolean =>
      other !== hex && at.vars.mustBeAttacked.includes(other) && front.attackers.get(other)!.length === 1;
    const hexes = [hex, ...(adjoins(at, unit, hex) ? front.targets.get(unit)!.filter(onlyIts) : [])];
    if (bound.length === 0 || hexes.length === 1) plans.push(weigh(at, front, [...bound, unit], hexes));
  }
  return plans.reduce((best, plan) => (plan.gain > best.gain ? plan : best));
}

export function scoreTargets(at: At, phase: InPhase, choices: readonly Action[]): number[] {
  const front = frontOf(at, phase);
  const ahead = trackOf(at.board, POINTS, phase.side) > trackOf(at.board, POINTS, enemyOf(phase.side));
  return choices.map((choice) =>
    choice.kind === 'target' ? bestAt(at, front, choice.hex).gain : (ahead ? 0.05 : -0.01) + 2 * tuningOf(at).least,
  );
}

/** Takes the next step towards the best attack on the hex that was named first. */
export function scoreAttackers(at: At, step: AttackStep, choices: readonly Action[]): number[] {
  const { units, hexes, gain } = bestAt(at, frontOf(at, step), step.hexes[0]!);
  const sound = gain > NEVER && step.hexes.every((hex) => hexes.includes(hex));
  const lacking = units.filter((unit) => !is(unit, 'picked')).length;
  const ranks = (choice: Action): number => {
    if (!sound || choice.kind === 'cancel') return choice.kind === 'cancel' ? -100 : NEVER;
    if (choice.kind === 'target') return hexes.includes(choice.hex) ? 30 : NEVER;
    if (choice.kind === 'attack') return choice.lower ? NEVER : 0;
    if (choice.kind === 'commitAll')
      return lacking === choices.filter(({ kind }) => kind === 'commit').length ? 20 : NEVER;
    const wanted = 'piece' in choice && units.includes(at.piece(choice.piece));
    return wanted === (choice.kind === 'commit') ? 10 : NEVER;
  };
  return choices.map(ranks);
}

/** What a combat phase should gain: the best attacks first, each for the share of its units that are still free. */
export function combatGain(at: At, phase: InPhase): number {
  const front = frontOf(at, phase);
  const plans = [...front.attackers.keys()].map((hex) => bestAt(at, front, hex)).filter(({ gain }) => gain > NEVER);
  const used = new Set<Piece>();
  let total = 0;
  for (const { units, hexes, gain } of plans.sort((a, b) => b.gain - a.gain)) {
    if (gain < 0 && !at.vars.mustBeAttacked.includes(hexes[0]!)) continue;
    const free = units.filter((unit) => !used.has(unit)).length / units.length;
    total += gain < 0 ? gain : gain * free ** 2;
    for (const unit of units) used.add(unit);
  }
  return total;
}
