import type { Piece, SideId } from '../../engine/board';
import type { Refusal, Target } from '../../engine/decision';
import type { RuleId } from '../../engine/text';
import type { HexId } from '../../hex/grid';
import { hasAttack, reaches, restraint } from './combat';
import { STATE_RULES, type MedievalPosition, type Phase, type Shot } from './game';
import { entryCost, isEngaged, isFree, manAt } from './ground';
import { inFormation } from './harm';
import { doneBy, is, isIdle, isMan, onField, scruple } from './men';
import { bandOf, hindrance, missileOf } from './shots';
import { obstacles } from './sight';
import { mpLeft } from './values';
import { nameOf, why } from './words';

const RULES: Record<string, RuleId> = {
  captive: 'M11.1',
  duel: 'M16.4',
  honour: 'M16.4',
  fellBack: 'M16.1',
  inWall: 'M10.1',
  swimming: 'M4.2',
};

const SHOTS: Partial<Record<Phase, Shot['when']>> = { fire: 'offensive', lastShots: 'defensive' };
const BARS = ['stunned', 'captive', 'rout', 'panic', 'shield-wall'] as const;

function no(cause: string, rule: RuleId, words: Record<string, Piece>): Refusal {
  return why(RULES[cause] ?? rule, `no.${cause}`, words);
}

/** Why one of a side's own pieces has nothing to do. */
function whyIdle(at: MedievalPosition, phase: Phase, man: Piece): Refusal {
  const words = { man };
  if (!isMan(at, man)) return no(is(man, 'unloaded') ? 'unloaded' : 'noCrew', 'M19.2', words);
  const bar = BARS.find((state) => is(man, state) && !(state === 'panic' && phase === 'melee'));
  if (bar) return why(STATE_RULES[bar], 'no.state', { man, name: nameOf(bar) });
  const when = SHOTS[phase];
  if (when) return no(hindrance(at, man, when) ?? 'noShot', 'M5.1', words);
  if (phase === 'move') return no(doneBy(at, man).duty ? 'busy' : 'hasMoved', 'M4.1', words);
  if (phase === 'rally') return no('noRally', 'M15.10', words);
  if (phase === 'melee')
    return no(restraint(at, man) ?? (hasAttack(at, man) ? 'nobodyInReach' : 'hasAttacked'), 'M6.1', words);
  if (isEngaged(at, man)) return no('engaged', 'M7.1', words);
  return no(isIdle(at, man) && !inFormation(man) ? 'noCharge' : 'hasActed', 'M7.1', words);
}

function whyNoShot(at: MedievalPosition, man: Piece, target: Piece): Refusal {
  const [words, line] = [
    { man, target },
    { from: man.hex, to: target.hex },
  ];
  const range = missileOf(at, man)?.range;
  if (!range) return no('unarmed', 'M5.1', words);
  if (bandOf(range, at.map.grid.distance(man.hex, target.hex)) < 0) return { ...no('outOfRange', 'M5.5', words), line };
  const hexes = obstacles(at, man.hex, target.hex);
  if (hexes.length === 0) return no('cannotHit', 'M5.6', words);
  return { ...why('M5.3', 'no.sight', { by: hexes.map((hex) => ({ hex })) }, hexes), line };
}

function whyNoTarget(at: MedievalPosition, phase: Phase, man: Piece, target: Piece): Refusal | undefined {
  const words = { man, target };
  const qualm = isMan(at, man) && isMan(at, target) && phase !== 'move' ? scruple(at, man, target) : undefined;
  if (qualm) return no(qualm, 'M16.4', words);
  if (SHOTS[phase]) return whyNoShot(at, man, target);
  if (phase === 'charge') return no('noRunIn', 'M7.1', words);
  if (phase !== 'melee' || !isMan(at, man)) return no('notNow', 'M3.2', words);
  if (!reaches(at, man, target.hex)) return no('outOfReach', 'M6.1', words);
  return no(at.vars.thisPhase.attacked.includes(target.id) ? 'wasAttacked' : 'chargersFirst', 'M6.1', words);
}

function whyNoMove(at: MedievalPosition, man: Piece, hex: HexId): Refusal {
  const words = { man, to: { hex }, mp: mpLeft(at, man) };
  if (is(man, 'prone')) return why('M11.3', 'no.prone', words);
  if (!isFree(at, hex)) return why('M4.4', 'no.occupied', words, [hex]);
  return entryCost(at, man, hex) === Infinity
    ? why('M4.2', 'no.barred', words, [hex])
    : why('M4.1', 'no.tooFar', words);
}

/** Why the last of some clicks, made in a phase, leads nowhere. */
export function refuse(
  at: MedievalPosition,
  phase: Phase,
  side: SideId,
  actor: Piece | undefined,
  picks: readonly Target[],
): Refusal | undefined {
  const pick = picks.at(-1);
  if (!pick || picks.length > 1 || !('piece' in pick || 'hex' in pick)) return undefined;
  const clicked = 'piece' in pick ? at.piece(pick.piece) : undefined;
  const hex = clicked?.hex ?? ('hex' in pick ? pick.hex : -1);
  const works = clicked && at.survey.works[clicked.id];
  const piece = manAt(at, hex) ?? (works && (!works.built || phase !== 'move') ? clicked : undefined);
  if (!piece || !onField(piece))
    return actor && phase === 'move' && isMan(at, actor) && hex >= 0 ? whyNoMove(at, actor, hex) : undefined;
  if (piece === actor) return undefined;
  if (piece.side === side) return works?.built && piece === clicked ? undefined : whyIdle(at, phase, piece);
  return actor ? whyNoTarget(at, phase, actor, piece) : why('M3.2', 'no.selectFirst');
}
