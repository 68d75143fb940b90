import type { HexId, Piece, Refusal, RuleId, SideId, Target } from '../../../engine';
import { hasAttack, reaches, restraint } from './combat';
import { STATE_RULES, type MedievalPosition, type Phase, type Shot } from './game';
import { entryCost, isEngaged, isFree, manAt, structureAt, worksOf } from './ground';
import { inFormation } from './harm';
import { doneBy, is, isIdle, isMan, kitOf, onField, scruple } from './men';
import { whyHindered, whyNoShot, whyUnworked } from './shooting-refusals';
import { mpLeft } from './values';
import { nameOf, why } from './words';

const RULES: Record<string, RuleId> = {
  captive: 'M11.1',
  duel: 'M16.4',
  honour: 'M16.4',
  fellBack: 'M16.1',
  inWall: 'M10.1',
};

const SHOTS: Partial<Record<Phase, Shot['when']>> = { fire: 'offensive', lastShots: 'defensive' };
const BARS = ['stunned', 'captive', 'rout', 'panic', 'shield-wall'] as const;

function no(cause: string, rule: RuleId, words: Record<string, Piece>): Refusal {
  return why(RULES[cause] ?? rule, `no.${cause}`, words);
}

/** Why one of a side's own pieces has nothing to do. */
function whyIdle(at: MedievalPosition, phase: Phase, man: Piece): Refusal {
  const words = { man };
  if (!isMan(at, man)) return whyUnworked(at, phase, man);
  const bar = BARS.find((state) => is(man, state) && !(state === 'panic' && phase === 'melee'));
  if (bar) return why(STATE_RULES[bar], 'no.state', { man, name: nameOf(bar) });
  const when = SHOTS[phase];
  const fire = when === 'offensive' && !kitOf(at, man).missile;
  if (when) return whyHindered(at, man, when, fire) ?? no('noShot', 'M5.1', words);
  if (phase === 'move') return no(doneBy(at, man).duty ? 'busy' : 'hasMoved', 'M4.1', words);
  if (phase === 'rally') return no('noRally', 'M15.10', words);
  if (phase === 'melee')
    return no(restraint(at, man) ?? (hasAttack(at, man) ? 'nobodyInReach' : 'hasAttacked'), 'M6.1', words);
  const hindered = restraint(at, man) ?? (isEngaged(at, man) && 'engaged');
  if (hindered) return no(hindered, 'M7.1', words);
  return no(isIdle(at, man) && !inFormation(man) ? 'noCharge' : 'hasActed', 'M7.1', words);
}

/** Why a ram, a ladder or a tower cannot be sent where the player clicked. */
function whyNotWorked(phase: Phase, structure: Piece): Refusal {
  return phase === 'melee' ? no('batter', 'M20.2', { structure }) : no('shift', 'M20.3', { structure });
}

function whyNoTarget(at: MedievalPosition, phase: Phase, man: Piece, target: Piece): Refusal | undefined {
  const words = { man, target };
  const when = SHOTS[phase];
  if (when) return whyNoShot(at, man, target, when);
  const qualm = isMan(at, man) && isMan(at, target) && phase !== 'move' ? scruple(at, man, target) : undefined;
  if (qualm) return no(qualm, 'M16.4', words);
  if (!isMan(at, man)) return whyNotWorked(phase, man);
  if (phase === 'charge') return no('noRunIn', 'M7.1', words);
  if (phase !== 'melee') return no('notNow', 'M3.2', words);
  if (!isMan(at, target)) return no('demolish', 'M20.2', words);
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
  const structure = structureAt(at, hex);
  const built = structure && worksOf(at, structure).built;
  const piece = manAt(at, hex) ?? (built && phase === 'move' ? undefined : structure);
  if (!piece || !onField(piece)) {
    if (!actor || phase !== 'move' || hex < 0) return undefined;
    return isMan(at, actor) ? whyNoMove(at, actor, hex) : whyNotWorked(phase, actor);
  }
  if (piece === actor) return undefined;
  if (piece.side === side) return built && piece === structure ? undefined : whyIdle(at, phase, piece);
  return actor ? whyNoTarget(at, phase, actor, piece) : why('M3.2', 'no.selectFirst');
}
