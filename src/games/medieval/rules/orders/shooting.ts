import { who, type HexId, type Piece, type Reason } from '../../../../engine';
import { crewOf, enlist } from '../crews';
import { forecast, meaningsOf } from '../dice';
import { FIRE, type MedievalPosition, type Shot } from '../game';
import { canCatchFire, manAt, neighboursOf, structureAt, thingAt } from '../ground';
import * as men from '../men';
import { is, isMan, kitOf, mark, note } from '../men';
import { any, type Deeds, type Option } from '../options';
import { bandOf, hindrance, hitChance, missileOf, promiseOf, shotPreview } from '../shots';
import { lookout, sees } from '../sight';
import { allShotsOf } from '../steps/shooting';
import { marksFor } from '../watch';
import { button, hitTag, inMode, phrase, tell, why } from '../words';
import { ignitionRoll, isFairGame } from '../works';
import { mustCharge } from './charge';

/** M14.2: it must hit, and then catch. */
function ignitionForecast(at: MedievalPosition, shot: Shot): Reason[] {
  const roll = ignitionRoll(at, at.piece(shot.shooter), shot.hex, true);
  const percent = (hitChance(at, shot) * meaningsOf(roll).filter((it) => it === 'alight').length) / 10;
  return [why('M14.2', 'ifItHits'), ...forecast(roll), why('M14.2', 'fire.inAll', { percent })];
}

function shotOption(at: MedievalPosition, shot: Shot, crew: readonly Piece[] = []): Option {
  const man = at.piece(shot.shooter);
  const { hex, piercing } = shot;
  const target = shot.target === null ? undefined : at.piece(shot.target);
  const kind = target ? (piercing ? 'pierce' : 'shoot') : 'incendiary';
  return {
    action: target ? { kind, piece: man.id, target: target.id } : { kind, piece: man.id, hex },
    shot,
    offer() {
      const preview = shotPreview(at, shot);
      const ignition = target ? [] : ignitionForecast(at, shot);
      const rooted = shot.when === 'offensive' && isMan(at, man) && kitOf(at, man).missile?.kind === 'crossbow';
      const cost = rooted && target ? [why('M5.1', 'shot.costsMove')] : [];
      // An engine may shoot at a man or at what he stands on, so a click there offers both.
      const shared = !isMan(at, man) && manAt(at, hex) && structureAt(at, hex);
      return {
        label: phrase(`do.${kind}`, { man, target: target ?? structureAt(at, hex) ?? { hex } }),
        ...inMode(kind === 'shoot' ? undefined : kind, [target && !shared ? who(target) : { hex }]),
        // A figure on every wall would hide the men and the damage.
        tags: target && isMan(at, target) ? [hitTag(hex, hitChance(at, shot))] : [],
        tone: 'attack',
        // Fire harms nobody until later, so it has no odds of harm.
        ...(target && { combat: true }),
        preview: { ...preview, reasons: [...preview.reasons, ...ignition, ...cost], dice: { die: 'd10', count: 1 } },
      };
    },
    take(turn) {
      enlist(turn, crew);
      turn.next({ kind: 'shoot', shot });
    },
  };
}

/** M16.3: whoever must charge cannot shoot instead. */
export function mayShoot(at: MedievalPosition, man: Piece, when: Shot['when'], incendiary = false): boolean {
  return !hindrance(at, man, when, incendiary) && !(when === 'offensive' && mustCharge(at, man));
}

export function shooting(when: Shot['when']): Deeds {
  return function* (at, man) {
    if (!mayShoot(at, man, when)) return;
    for (const shot of allShotsOf(at, man, when)) yield shotOption(at, shot);
  };
}

/** M14.2 */
function* incendiaryShots(at: MedievalPosition, shooter: Piece, visible: (hex: HexId) => boolean): Generator<Shot> {
  const { range } = missileOf(at, shooter, true)!;
  for (const hex of at.map.grid.within(shooter.hex, range.long)) {
    if (!canCatchFire(at, hex) || !isFairGame(shooter, structureAt(at, hex))) continue;
    if (bandOf(range, at.map.grid.distance(shooter.hex, hex)) < 0 || !visible(hex)) continue;
    const shot: Shot = { shooter: shooter.id, target: null, hex, when: 'offensive' };
    if (promiseOf(at, shot) > 0) yield shot;
  }
}

export const throwFire: Deeds = function* (at, man) {
  if (!mayShoot(at, man, 'offensive', true)) return;
  for (const shot of incendiaryShots(at, man, (hex) => sees(at, man.hex, hex))) yield shotOption(at, shot);
};

/** M19.2, M19.3 */
export const serveEngine: Deeds = function* (at, piece) {
  const engine = at.survey.works[piece.id]?.engine;
  if (!engine || is(piece, 'unloaded') || men.doneBy(at, piece).offensive || thingAt(at, piece.hex, FIRE)) return;
  const crew = crewOf(at, piece);
  if (!crew) return;
  const visible = engine.direct ? (hex: HexId) => sees(at, piece.hex, hex) : lookout(at, piece.side);
  for (const target of at.board.pieces) {
    const aimable = isMan(at, target) ? !is(target, 'captive') && !is(target, 'duelling') : at.survey.works[target.id];
    if (!aimable || !men.onField(target) || !isFairGame(piece, target)) continue;
    if (bandOf(engine.range, men.apart(at, piece, target)) < 0 || !visible(target.hex)) continue;
    const shot: Shot = { shooter: piece.id, target: target.id, hex: target.hex, when: 'offensive' };
    if (promiseOf(at, shot) > 0) yield shotOption(at, shot, crew);
  }
  if (!at.scenario.pieces[piece.id]?.traits?.includes('incendiaries')) return;
  for (const shot of incendiaryShots(at, piece, visible)) yield shotOption(at, shot, crew);
};

function isReadyCrossbow(at: MedievalPosition, man: Piece): boolean {
  return kitOf(at, man).missile?.kind === 'crossbow' && men.isIdle(at, man) && mayShoot(at, man, 'offensive');
}

/** M8.3, M8.5. Neither is of any use with no enemy in sight who could come within range. */
export const crossbowDrill: Deeds = function* (at, man) {
  if (!isReadyCrossbow(at, man) || !any(marksFor(at, man))) return;
  if (at.vars.watched[man.id]?.length) {
    yield {
      action: { kind: 'aim', piece: man.id },
      offer: () => button('do.aim'),
      take(turn) {
        tell(turn, 'M8.5', 'aims', { man });
        note(turn, man, { duty: 'aiming', stopped: true });
        mark(turn, man, 'aiming');
      },
    };
  }
  for (const loader of neighboursOf(at, man.hex).filter((it) => it.side === man.side && isReadyCrossbow(at, it))) {
    yield {
      action: { kind: 'pair', piece: man.id, target: loader.id },
      offer: () => ({ label: phrase('do.pair', { man, loader }), ...inMode('pair', [who(loader)]), tone: 'select' }),
      take(turn) {
        tell(turn, 'M8.3', 'paired', { man, loader });
        note(turn, man, { duty: 'shooting', stopped: true, partner: loader.id, post: man.hex });
        note(turn, loader, { duty: 'loading', stopped: true, partner: man.id, post: loader.hex });
        for (const it of [man, loader]) mark(turn, it, 'paired');
      },
    };
  }
};
