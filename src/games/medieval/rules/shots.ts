import { text, withOwn, type HexId, type Piece, type Preview } from '../../../engine';
import { oncePer, sumOf } from '../../../mechanics';
import { forecast, meaningsOf, resultAt, type Attempt, type Bands } from './dice';
import { armourTerms, terms } from './effects';
import type { Aim } from './effects/effect';
import { foreseeShot, harmChance } from './foresee';
import type { MedievalPosition, Shot } from './game';
import { groundIs, isEngaged } from './ground';
import { count, doneBy, has, is, isFit, isMan, kitOf, scruple } from './men';
import { foesAbout, sees } from './sight';
import type { Cell } from './tables/melee';
import { JAVELIN, type Engine, type Range, type Weapon } from './tables/missiles';
import { nameOf, why } from './words';

export type Hit = Cell | 'hit' | 'miss';

/** What is shot. M14.2: a man throws an incendiary as he would a javelin. */
export function missileOf(at: MedievalPosition, shooter: Piece, incendiary = false): Weapon | Engine | undefined {
  const kit = withOwn(at.survey.kits[shooter.id], shooter.own);
  if (!kit) return at.survey.works[shooter.id]?.engine;
  return incendiary ? at.rules.weapons[JAVELIN] : kit.missile;
}

/** M5.5: 0 for short range, 1 for medium, 2 for long, and -1 out of range. */
export function bandOf({ least, short, medium, long }: Range, distance: number): number {
  if (distance < least) return -1;
  return distance <= short ? 0 : distance <= medium ? 1 : distance <= long ? 2 : -1;
}

export function aimOf(at: MedievalPosition, shot: Shot): Aim {
  const shooter = at.piece(shot.shooter);
  const { range } = missileOf(at, shooter, shot.target === null)!;
  return { shot, shooter, band: bandOf(range, at.map.grid.distance(shooter.hex, shot.hex)) };
}

const bandsOf = oncePer(
  (row: Record<string, number>) => row,
  (row): Bands<Hit> => [
    ...Object.entries(row).map(([cell, upTo]) => [upTo, cell as Cell] as const),
    [Infinity, 'miss'],
  ],
);

/** M5.5 to M5.7, M19.3. Against a structure or a hex, only a miss matters. */
export function shotRoll(at: MedievalPosition, shot: Shot): Attempt<Hit> {
  const aim = aimOf(at, shot);
  const { row } = missileOf(at, aim.shooter, shot.target === null)!;
  const byMan = isMan(at, aim.shooter);
  const bearer = { me: aim.shooter, declared: [shot.piercing && 'piercing', !byMan && 'engine'] };
  const own = terms(at, bearer, 'shooting', aim);
  const target = shot.target === null ? undefined : at.piece(shot.target);
  const rows = at.rules.missileTable[row]!;
  if (!target || !isMan(at, target)) {
    const bands = [[rows.foot.DR, 'hit'] as const, [Infinity, 'miss'] as const];
    return { name: 'shot', rule: target ? 'M19.3' : 'M14.2', terms: own, bands };
  }
  const against = is(target, 'mounted') ? 'riders' : 'foot';
  terms(at, { me: target }, 'cover', aim, own);
  for (const armour of armourTerms(at, bearer, target, 'armourShotAt')) own.push(armour);
  return {
    name: 'shot',
    rule: against === 'foot' ? 'M5.6' : 'M5.7',
    terms: terms(at, { me: target }, 'shotAt', aim, own),
    title: () => text(`table.shot.${against}`, { weapon: nameOf(row) }),
    bands: bandsOf(rows[against]),
  };
}

/** The best roll would not miss. */
export function canHit(at: MedievalPosition, shot: Shot): boolean {
  const roll = shotRoll(at, shot);
  return resultAt(roll.bands, 1 + sumOf(roll.terms)) !== 'miss';
}

const WORTH: Partial<Record<Hit, number>> = { DK: 5, HW: 4, DW: 3, HS: 3, DS: 2, DR: 1, hit: 1 };

/** How much a shot promises: 0 if it cannot hit. */
function promiseOf(at: MedievalPosition, shot: Shot): number {
  return meaningsOf(shotRoll(at, shot)).reduce((sum, hit) => sum + (WORTH[hit] ?? 0), 0);
}

/** The chance, in percent, that the shot comes to something. */
export function hitChance(at: MedievalPosition, shot: Shot): number {
  const roll = shotRoll(at, shot);
  if (shot.target !== null && isMan(at, at.piece(shot.target))) return harmChance(at, roll, shot);
  return 10 * meaningsOf(roll).filter((hit) => hit !== 'miss').length;
}

export function bestOf(at: MedievalPosition, shots: Iterable<Shot>): Shot | undefined {
  let [best, most]: [Shot | undefined, number] = [undefined, 0];
  for (const shot of shots) {
    const promise = promiseOf(at, shot);
    if (promise > most) [best, most] = [shot, promise];
  }
  return best;
}

export function shotPreview(at: MedievalPosition, shot: Shot): Preview {
  const from = at.piece(shot.shooter).hex;
  const range = why('M5.5', 'range', { count: at.map.grid.distance(from, shot.hex) });
  const [roll, target] = [shotRoll(at, shot), shot.target === null ? undefined : at.piece(shot.target)];
  const working = target && isMan(at, target) ? foreseeShot(at, roll, shot) : forecast(roll);
  return { reasons: [range, ...working], line: { from, to: shot.hex } };
}

/** M5.1, M8.3 to M8.5, M10.1: why a man cannot take a shot of this kind now, if he cannot. */
export function hindrance(
  at: MedievalPosition,
  man: Piece,
  when: Shot['when'],
  incendiary = false,
): string | undefined {
  const weapon = kitOf(at, man).missile;
  if (incendiary ? !has(at, man, 'incendiaries') : !weapon) return 'unarmed';
  if (!isFit(man) || is(man, 'shield-wall')) return 'unfit';
  if (!incendiary && weapon?.carried !== undefined && count(man, 'thrown') >= weapon.carried) return 'noMissiles';
  const done = doneBy(at, man);
  const twice = done.duty === 'shooting' || weapon?.kind === 'bow' || weapon?.kind === 'sling';
  // M14.2: a task takes only his own turn.
  const over = when === 'defensive' && (done.duty === 'aiming' || done.duty === 'task');
  if (done.duty && done.duty !== 'shooting' && !over) return 'busy';
  if (when === 'offensive' && done.offensive) return 'hasShot';
  if (when === 'defensive' && (done.defensive || (done.offensive && !twice))) return 'hasShot';
  if (when === 'extra' && (!has(at, man, 'marksman') || done.attacked || done.longShot || done.duty)) return 'hasShot';
  if (groundIs(at, man.hex, 'deep')) return 'swimming';
  return isEngaged(at, man) ? 'engaged' : undefined;
}

/** The shots that could hit a man in a hex: a plain one, and one with piercing ammunition where it would tell. */
export function shotsAt(
  at: MedievalPosition,
  shooter: Piece,
  target: Piece,
  when: Shot['when'],
  hex: HexId = target.hex,
): Shot[] {
  const band = bandOf(missileOf(at, shooter)!.range, at.map.grid.distance(shooter.hex, hex));
  if (band < 0 || (when === 'extra' && band > 0) || scruple(at, shooter, target)) return [];
  if (!sees(at, shooter.hex, hex, target)) return [];
  const plain: Shot = { shooter: shooter.id, target: target.id, hex, when };
  const shots = canHit(at, plain) ? [plain] : [];
  if (!has(at, shooter, 'piercing-ammunition') || !has(at, target, 'armour')) return shots;
  const piercing: Shot = { shooter: shooter.id, target: target.id, hex, when, piercing: true };
  return canHit(at, piercing) ? [...shots, piercing] : shots;
}

/** A man's shots at anyone. The search stops once it has found `most`. */
export function allShotsOf(at: MedievalPosition, man: Piece, when: Shot['when'], most = Infinity): Shot[] {
  const shots: Shot[] = [];
  for (const foe of foesAbout(at, man, missileOf(at, man)!.range.long)) {
    for (const shot of shotsAt(at, man, foe, when)) if (shots.push(shot) >= most) return shots;
  }
  return shots;
}
