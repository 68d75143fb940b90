import type { Piece } from '../../../engine/board';
import { reckon, resultOf } from '../clash';
import { meaningsOf } from '../dice';
import type { Harm, Result } from '../effects/effect';
import type { MedievalPosition, Melee, Shot } from '../game';
import { structureAt } from '../ground';
import { OUTCOMES } from '../harm';
import { is, isMan, isWounded, kitOf } from '../men';
import { shotRoll } from '../shots';

/** What each harm takes from a healthy man, where his death is 1. */
const LOSSES: Record<Harm, number> = { recoil: 0.08, prone: 0.15, stun: 0.4, 'knock-out': 0.45, wound: 0.5, kill: 1 };

function lossTo(at: MedievalPosition, man: Piece, result: Result): number {
  const { harm, horse } = OUTCOMES[result] ?? {};
  const fatal = is(man, 'stunned')
    ? harm !== 'knock-out' && harm !== 'prone'
    : isWounded(man) && (harm === 'wound' || harm === 'stun');
  return ((harm ? (fatal ? 0.7 : LOSSES[harm]) : 0) + (horse ? 0.2 : 0)) * Math.max(0.5, kitOf(at, man).worth);
}

export function worthOfMelee(at: MedievalPosition, melee: Melee, chargingTo?: number): number {
  const reckoning = reckon(at, melee, chargingTo);
  const gains = reckoning.cells.map((cell) => {
    const { result } = resultOf(at, reckoning, cell);
    return OUTCOMES[result]?.on === 'attackers'
      ? -lossTo(at, reckoning.attacker, result)
      : lossTo(at, reckoning.defender, result);
  });
  return gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
}

/** The points that a side has yet to win by destroying what stands in a hex. */
export function prizeAt(at: MedievalPosition, side: number, hex: number): number {
  const [label, id] = [at.map.grid.label(hex), at.scenario.sides[side]?.id];
  const objective = at.scenario.objectives?.find((it) => it.hex === label && it.side === id && it.goal === 'destroy');
  return objective && structureAt(at, hex) ? objective.points : 0;
}

/** Ruining an objective, or else opening a way into the enemy's fort where it is weakest. */
export function worthOfRuin(at: MedievalPosition, side: number, structure: Piece): number {
  const works = at.survey.works[structure.id]!;
  const barsFort = works.ruin !== undefined && !works.opens?.wholeMove && structure.side === 1 - side;
  return (prizeAt(at, side, structure.hex) + (barsFort ? 1 : 0)) * Math.min(1, 30 / structure.strength);
}

export function worthOfShot(at: MedievalPosition, shot: Shot): number {
  const { side } = at.piece(shot.shooter);
  const target = shot.target === null ? undefined : at.piece(shot.target);
  const gains = meaningsOf(shotRoll(at, shot)).map((hit) => {
    if (hit === 'miss') return 0;
    if (!target) return prizeAt(at, side, shot.hex) * 0.7;
    return hit === 'hit' || !isMan(at, target) ? worthOfRuin(at, side, target) : lossTo(at, target, hit);
  });
  return gains.reduce((sum: number, gain) => sum + gain, 0) / gains.length;
}
