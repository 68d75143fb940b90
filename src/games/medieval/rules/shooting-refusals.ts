import { hexPicked, type HexId, type Piece, type Refusal, type Target } from '../../../engine';
import { hasAttack } from './combat';
import { isDrilled } from './command';
import { crewSize, handsAt } from './crews';
import { FIRE, type MedievalPosition, type Phase, type Shot } from './game';
import { canCatchFire, groundIs, manAt, thingAt, worksOf } from './ground';
import { apart, doneBy, is, isIdle, isMan, kitOf, scruple } from './men';
import { mustCharge } from './orders/charge';
import { hasWholeMove } from './orders/movement';
import { bandOf, canHit, hindrance, missileOf } from './shots';
import { isSpotted, obstacles } from './sight';
import { why } from './words';

const SCRUPLES = { captive: 'M11.1', duel: 'M16.4', honour: 'M16.4' };

/** M5.1, M16.3: why a man cannot shoot at all, if he cannot. */
export function whyHindered(at: MedievalPosition, man: Piece, when: Shot['when'], fire = false): Refusal | undefined {
  const cause = hindrance(at, man, when, fire);
  if (cause) return why(cause === 'swimming' ? 'M4.2' : 'M5.1', `no.${cause}`, { man });
  return when === 'offensive' && mustCharge(at, man) ? why('M16.3', 'no.mustCharge', { man }) : undefined;
}

function whyOutOfRange(at: MedievalPosition, man: Piece, target: Piece, fire = false): Refusal | undefined {
  const { range } = missileOf(at, man, fire)!;
  const distance = apart(at, man, target);
  if (bandOf(range, distance) >= 0) return undefined;
  const words = { target, distance, least: range.least };
  return why(isMan(at, man) ? 'M5.5' : 'M19.1', distance < range.least ? 'no.tooClose' : 'no.outOfRange', words);
}

function whyBlocked(at: MedievalPosition, man: Piece, target: Piece): Refusal | undefined {
  const hexes = obstacles(at, man.hex, target.hex);
  return hexes.length > 0 ? why('M5.3', 'no.sight', { by: hexes.map((hex) => ({ hex })) }, hexes) : undefined;
}

/** Why a man or an engine, picked to shoot, has no plain shot at a target. */
export function whyNoShot(at: MedievalPosition, man: Piece, target: Piece, when: Shot['when']): Refusal {
  const words = { man, target };
  const engine = at.survey.works[man.id]?.engine;
  const qualm = isMan(at, target) && scruple(at, man, target);
  if (qualm) return why(SCRUPLES[qualm], `no.${qualm}`, words);
  // M14.2: all that a man can send against a structure is fire.
  const fire = !engine && !isMan(at, target);
  if (fire && (when !== 'offensive' || whyHindered(at, man, when, true)))
    return why('M19.3', 'no.notStructures', words);
  if (fire && !canCatchFire(at, target.hex)) return why('M14.2', 'no.willNotCatch', words);
  const hindered = engine || fire ? undefined : whyHindered(at, man, when);
  if (hindered) return hindered;

  const lobbed = engine && !engine.direct;
  const amiss = whyOutOfRange(at, man, target, fire) ?? (lobbed ? undefined : whyBlocked(at, man, target));
  if (amiss) return { ...amiss, line: { from: man.hex, to: target.hex } };
  if (lobbed && !isSpotted(at, man.side, target.hex)) return why('M19.3', 'no.unspotted', words);
  const thrown: Shot = { shooter: man.id, target: null, hex: target.hex, when };
  return fire && canHit(at, thrown) ? why('M14.2', 'no.onlyFire', words) : why('M5.6', 'no.cannotHit', words);
}

/** M19.2, M20.2, M20.3: why one of a side's engines, ladders, towers or rams has nothing to do. */
export function whyUnworked(at: MedievalPosition, phase: Phase, structure: Piece): Refusal {
  const { engine, batters, crew } = worksOf(at, structure);
  const rams = batters && phase === 'melee';
  const rule = engine ? 'M19.2' : rams ? 'M20.2' : 'M20.3';
  const no = (cause: string, more = {}): Refusal => why(rule, `no.${cause}`, { structure, ...more });
  if (engine ? phase !== 'fire' : !rams && !(crew && phase === 'move'))
    return no(engine ? 'onlyShoots' : crew ? 'shiftsInMovement' : 'fixed');
  if (!rams && thingAt(at, structure.hex, FIRE)) return why('M20.3', 'no.burning', { structure });
  const { offensive, attacked, stopped } = doneBy(at, structure);
  if (engine ? offensive : rams ? attacked : stopped) return no('used');
  const [hands, needed] = [
    handsAt(at, structure, engine ? isIdle : rams ? hasAttack : hasWholeMove),
    crewSize(at, structure),
  ];
  if (hands.length < needed) return no('shortHanded', { hands: hands.length, needed });
  if (is(structure, 'unloaded')) return why(rule, 'no.unloaded', { man: structure });
  return no(engine ? 'noTarget' : rams ? 'nothingToBatter' : 'noRoom');
}

/** M17.4: why a bowman of a volley has no shot at an enemy, if he has none. */
function whyNoArrow(at: MedievalPosition, man: Piece, target: Piece): Refusal | undefined {
  const words = { man, target };
  const qualm = scruple(at, man, target);
  if (qualm) return why(SCRUPLES[qualm], `no.${qualm}`, words);
  const far = whyOutOfRange(at, man, target);
  if (far || !whyBlocked(at, man, target)) return far;
  if (bandOf(missileOf(at, man)!.range, apart(at, man, target)) === 0) return why('M17.4', 'no.lobTooNear', words);
  if (groundIs(at, target.hex, 'roofed')) return why('M17.4', 'no.lobRoofed', words);
  return isSpotted(at, man.side, target.hex) ? undefined : why('M17.4', 'no.unspotted', words);
}

/** M17.4: why a click neither changes who is in a volley nor picks its mark. */
export function whyNoVolley(at: MedievalPosition, members: readonly Piece[], picks: readonly Target[]): Refusal {
  const [lead, man] = [members[0]!, manAt(at, hexPicked(at.board, picks.at(-1)))];
  if (!man) return why('M17.4', 'no.volleyMark');
  if (man.side !== lead.side) {
    const faults = members.map((member) => whyNoArrow(at, member, man));
    return faults.every(Boolean) ? faults[0]! : why('M17.4', 'no.volleyTooFew', { target: man });
  }
  if (man === lead) return why('M17.4', 'no.volleyCaller', { man });
  if (kitOf(at, man).missile?.kind !== 'bow') return why('M17.4', 'no.volleyBow', { man });
  const cause = isDrilled(at, man) ? 'no.volleyApart' : 'no.volleyDrill';
  return whyHindered(at, man, 'offensive') ?? why('M17.4', cause, { man });
}

/** M17.4: why a click gives the next bowman of a volley no target. */
export function whyNotAimed(at: MedievalPosition, man: Piece, centre: HexId, picks: readonly Target[]): Refusal {
  const target = manAt(at, hexPicked(at.board, picks.at(-1)));
  const near = target && target.side !== man.side && at.map.grid.distance(centre, target.hex) <= 2;
  return (near && whyNoArrow(at, man, target)) || why('M17.4', 'no.volleySpread', { man, to: { hex: centre } });
}
