import { same, text, type Piece, type Reason, type RuleId } from '../../../engine';
import { reasonFor } from '../../../mechanics';
import { chances, meaningsOf, type Attempt } from './dice';
import type { Harm, Result } from './effects/effect';
import type { MedievalPosition, Shot } from './game';
import { isFrail, killHorse, OUTCOMES, recoilsOf, temperOf, type Blow } from './harm';
import { is, mayParry } from './men';
import { nameOf, why } from './words';

/** The leads that a roll's results fall on, and how the defender is struck. A shot has no attacker to harm. */
interface Victims {
  attacker?: Piece;
  defender: Piece;
  blow: Blow;
}

/** M2.2, M6.7, M9.2, M18: what some harm would come to for a man. Adds to `reasons` whatever changes it. */
function fateOf(at: MedievalPosition, man: Piece, dealt: Harm, blow: Blow, reasons: Reason[]): Harm | null {
  const temper = temperOf(at, man, dealt);
  let fate = temper ? (temper.suffers![dealt] ?? null) : dealt;
  if (temper) {
    const words = { man, name: nameOf(temper.name), dealt: text(`harm.${dealt}`) };
    const softened = fate && { ...words, taken: text(`harm.${fate}`) };
    reasons.push(why(temper.rule, softened ? 'foresee.softened' : 'foresee.ignored', softened ?? words));
  }
  if (fate === 'recoil' && (is(man, 'stunned') || recoilsOf(at, man, blow).length === 0)) {
    fate = blow.stuns ? 'knock-out' : 'wound';
    reasons.push(why(blow.stuns ? 'M9.2' : 'M6.7', 'foresee.cornered', { man, taken: text(`harm.${fate}`) }));
  }
  if ((fate !== 'wound' && fate !== 'stun') || !isFrail(man)) return fate;
  reasons.push(why('M2.2', 'foresee.frail', { man }));
  return 'kill';
}

/** The result that says what becomes of a man, for each party to a combat. */
const RESULTS: Record<'attackers' | 'defenders' | 'unhorsed', Partial<Record<Harm | 'none', string>>> = {
  attackers: { none: '–', wound: 'AW', kill: 'AK' },
  defenders: { none: '–', recoil: 'DR', 'knock-out': 'KO', wound: 'DW', kill: 'DK' },
  unhorsed: { none: 'HK', recoil: 'HR', 'knock-out': 'HKO', wound: 'HW', kill: 'DK' },
};

/** What would truly happen on each face of a die, and the reasons why that is not what a table says. */
function truly(
  at: MedievalPosition,
  faces: readonly string[],
  victims: Victims,
): { results: string[]; reasons: Reason[] } {
  const reasons: Reason[] = [];
  const finals = new Map<string, string>();
  for (const result of new Set(faces)) {
    const { on, harm, horse } = OUTCOMES[result as Result] ?? {};
    const man = on === 'attackers' ? victims.attacker : victims.defender;
    if (!on || !harm || !man) continue;
    const struck = horse ? { ...man, markers: man.markers.filter((marker) => marker !== 'mounted') } : man;
    const fate = fateOf(at, struck, harm, on === 'defenders' ? victims.blow : {}, reasons);
    if (fate !== harm) finals.set(result, RESULTS[horse === killHorse ? 'unhorsed' : on][fate ?? 'none'] ?? result);
  }
  const distinct = reasons.filter((reason, index) => reasons.findIndex((other) => same(other, reason)) === index);
  return { results: faces.map((result) => finals.get(result) ?? result), reasons: distinct };
}

export function foresee(at: MedievalPosition, rule: RuleId, faces: readonly string[], victims: Victims): Reason[] {
  const { results, reasons } = truly(at, faces, victims);
  return [...reasons, chances(rule, results)];
}

/** A shot finds its man in the hex where it is aimed. */
function victimOf(at: MedievalPosition, shot: Shot): Victims {
  return { defender: { ...at.piece(shot.target!), hex: shot.hex }, blow: { from: at.piece(shot.shooter).hex } };
}

/** The chance, in percent, that a shot at a man hits, and is not shrugged off. */
export function harmChance(at: MedievalPosition, roll: Attempt<string>, shot: Shot): number {
  const { results } = truly(at, meaningsOf(roll), victimOf(at, shot));
  return 10 * results.filter((result) => result !== 'miss' && result !== RESULTS.defenders.none).length;
}

/** A shot at a man. M13.5: he may yet parry it. */
export function foreseeShot(at: MedievalPosition, roll: Attempt<string>, shot: Shot): Reason[] {
  const [shooter, man] = [at.piece(shot.shooter), at.piece(shot.target!)];
  return [
    ...roll.terms.map(reasonFor),
    ...foresee(at, roll.rule, meaningsOf(roll), victimOf(at, shot)),
    ...(mayParry(at, man, shooter) ? [why('M13.5', 'foresee.parry', { man })] : []),
  ];
}
