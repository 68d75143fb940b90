import { enemyOf, trackOf, type HexId, type Piece } from '../../../engine';
import { oncePer } from '../../../mechanics';
import { reckon, resultOf } from '../rules/clash';
import { meaningsOf } from '../rules/dice';
import type { Harm, Result } from '../rules/effects/effect';
import { POINTS, type MedievalPosition, type Melee, type Shot } from '../rules/game';
import { OUTCOMES, recoilsOf } from '../rules/harm';
import { has, is, isWounded, kitOf, piecesOf } from '../rules/men';
import { shotRoll } from '../rules/shots';

export const HORSE = 0.2;
/** The share of a man's worth that a wound, a stun and a knock-out take, and what a recoil and a fall cost. */
export const COSTS = { wound: 0.33, stun: 0.3, knockOut: 0.3, recoil: 0.011, prone: 0.017 };
/** What it adds to a man's loss that it would end the battle. */
const LAST_STRAW = 0.6;

/** M1.6: a point of the score, as a share of what the average man yields. */
export const pointOf = oncePer(
  (at: MedievalPosition) => at.survey,
  ({ survey }) => {
    const worths = survey.armies.flat().map((id) => survey.kits[id]!.worth);
    return 1 / Math.max(1, worths.reduce((sum, worth) => sum + worth, 0) / worths.length);
  },
);

/** His points (M1.6) and his strength in a fight. */
export function worthOf(at: MedievalPosition, man: Piece): number {
  const { worth, att, def, missile, grade } = kitOf(at, man);
  return 0.2 + 0.77 * worth * pointOf(at) + 0.01 * (att + def) + (missile ? 0.1 : 0) + (grade ? 0.03 : 0);
}

/** M2.2, M18.8: what each harm would cost a man, special rules and all. */
export type Losses = Record<Harm, number>;

/** M1.6: whether his loss would give the enemy the score that he needs. */
function isLastStraw(at: MedievalPosition, man: Piece): boolean {
  const enemy = enemyOf(man.side);
  return trackOf(at.board, POINTS, enemy) + kitOf(at, man).worth >= (at.scenario.sides[enemy]!.points ?? Infinity);
}

export function lossesOf(at: MedievalPosition, man: Piece): Losses {
  const { wound, stun, recoil, prone, knockOut } = COSTS;
  const [worth, stunned] = [worthOf(at, man) + (at.aims?.stake(man) ?? 0), is(man, 'stunned')];
  const left = Math.max(0.1, 1 - (isWounded(man) ? wound : 0) - (stunned ? stun : 0));
  const death = worth * left + (isLastStraw(at, man) ? LAST_STRAW : 0);
  const [frail, tough] = [isWounded(man) || stunned, has(at, man, 'tough')];
  return {
    kill: death,
    wound: frail ? death : worth * wound,
    stun: tough ? recoil : frail ? death : worth * stun,
    'knock-out': stunned ? 0 : tough ? recoil : death * knockOut,
    prone: stunned ? 0 : prone,
    recoil: stunned ? death : tough || is(man, 'frenzied') ? 0 : recoil,
  };
}

/** M6.6, M6.7: what a result costs the man it falls on. One who is `cornered` is wounded where he would recoil. */
export function lossBy(losses: Losses, result: Result, cornered = false): number {
  const { harm, horse } = OUTCOMES[result] ?? {};
  const loss = harm === 'recoil' && cornered && losses.recoil > 0 ? losses.wound : harm ? losses[harm] : 0;
  return loss + (horse ? HORSE : 0);
}

function isCornered(at: MedievalPosition, man: Piece): boolean {
  return recoilsOf(at, man, {}).length === 0;
}

/** What a combat should gain, by the rules' own reckoning. */
export function meleeGain(at: MedievalPosition, melee: Melee, chargingTo?: HexId): number {
  const reckoning = reckon(at, melee, chargingTo);
  const { cells, attacker, defender } = reckoning;
  const cost = (man: Piece, result: Result): number =>
    lossBy(lossesOf(at, man), result, OUTCOMES[result]?.harm === 'recoil' && isCornered(at, man));
  let gain = 0;
  for (const cell of new Set(cells)) {
    const { result } = resultOf(at, reckoning, cell);
    const losers = result === 'AR' ? piecesOf(at, melee.attackers) : [attacker];
    const worth =
      OUTCOMES[result]?.on === 'attackers'
        ? -losers.reduce((sum, man) => sum + cost(man, result), 0)
        : cost(defender, result);
    gain += worth * cells.filter((other) => other === cell).length;
  }
  return gain / cells.length;
}

/** What a shot should gain. `ruin` is the worth of hitting a structure or a hex, and `halt` what any hit on a man adds. */
export function shotGain(at: MedievalPosition, shot: Shot, ruin: () => number, halt = 0): number {
  const hits = meaningsOf(shotRoll(at, shot));
  let gain = 0;
  for (const hit of new Set(hits)) {
    if (hit === 'miss') continue;
    const worth = hit === 'hit' ? ruin() : halt + lossBy(lossesOf(at, at.piece(shot.target!)), hit);
    gain += worth * hits.filter((it) => it === hit).length;
  }
  return gain / hits.length;
}
