import { who, type HexId, type Piece, type Reason } from '../../../../engine';
import { engineServedBy, crewOf, enlist } from '../crews';
import { forecast, meaningsOf } from '../dice';
import { FIRE, type Action, type MedievalPosition, type Shot } from '../game';
import { canCatchFire, manAt, neighboursOf, structureAt, thingAt } from '../ground';
import * as men from '../men';
import { is, isMan, kitOf, mark, note } from '../men';
import { allShotsOf, bandOf, canHit, hindrance, hitChance, missileOf, shotPreview } from '../shots';
import { foesAbout, isSpotted, sees } from '../sight';
import { watchOf } from '../watch';
import { button, hitTag, inMode, phrase, tell, why } from '../words';
import { ignitionRoll, isFairGame } from '../works';
import type { Deed } from './deed';
import { mustCharge } from './charge';

/** M14.2: it must hit, and then catch. */
function ignitionForecast(at: MedievalPosition, shot: Shot): Reason[] {
  const roll = ignitionRoll(at, at.piece(shot.shooter), shot.hex, true);
  const percent = (hitChance(at, shot) * meaningsOf(roll).filter((it) => it === 'alight').length) / 10;
  return [why('M14.2', 'ifItHits'), ...forecast(roll), why('M14.2', 'fire.inAll', { percent })];
}

export function shotOf(at: MedievalPosition, { kind, piece, target, hex }: Action, when: Shot['when']): Shot {
  if (target === undefined) return { shooter: piece!, target: null, hex: hex!, when };
  return { shooter: piece!, target, hex: at.piece(target).hex, when, ...(kind === 'pierce' && { piercing: true }) };
}

function actionFor({ shooter: piece, target, hex, piercing }: Shot): Action {
  return target === null ? { kind: 'incendiary', piece, hex } : { kind: piercing ? 'pierce' : 'shoot', piece, target };
}

/** The deed of taking one of the shots that are found. */
function loosing(when: Shot['when'], find: (at: MedievalPosition, piece: Piece, most: number) => Shot[]): Deed {
  return {
    kinds: ['shoot', 'pierce', 'incendiary'],
    choices: (at, piece) => find(at, piece, Infinity).map(actionFor),
    some: (at, piece) => find(at, piece, 1).length > 0,
    offer(at, man, order) {
      const shot = shotOf(at, order, when);
      const [{ kind }, { hex }] = [order, shot];
      const target = shot.target === null ? undefined : at.piece(shot.target);
      const preview = shotPreview(at, shot);
      const ignition = target ? [] : ignitionForecast(at, shot);
      const rooted = when === 'offensive' && isMan(at, man) && kitOf(at, man).missile?.kind === 'crossbow';
      const cost = rooted && target ? [why('M5.1', 'shot.costsMove')] : [];
      // An engine may shoot at a man or at what he stands on, so a click there offers both.
      const shared = !isMan(at, man) && manAt(at, hex) && structureAt(at, hex);
      return {
        label: phrase(`do.${kind}`, { man, target: target ?? structureAt(at, hex) ?? { hex } }),
        ...inMode(kind === 'shoot' ? undefined : kind, [target && !shared ? who(target) : { hex }]),
        // A figure on every wall would hide the men and the damage.
        tags: target && isMan(at, target) ? [hitTag(hex, hitChance(at, shot))] : [],
        tone: 'attack',
        ...(when === 'offensive' && target && isMan(at, man) && !engineServedBy(at, man) && { shot: true }),
        // Fire harms nobody until later, so it has no odds of harm.
        ...(target && { combat: true }),
        preview: { ...preview, reasons: [...preview.reasons, ...ignition, ...cost], dice: { die: 'd10', count: 1 } },
      };
    },
    answer(turn, piece, order) {
      if (!isMan(turn, piece)) enlist(turn, crewOf(turn, piece)!);
      turn.next({ kind: 'shoot', shot: shotOf(turn, order, when) });
    },
  };
}

/** M16.3: whoever must charge cannot shoot instead. */
export function mayShoot(at: MedievalPosition, man: Piece, when: Shot['when'], incendiary = false): boolean {
  return !hindrance(at, man, when, incendiary) && !(when === 'offensive' && mustCharge(at, man));
}

export function shooting(when: Shot['when']): Deed {
  return loosing(when, (at, man, most) => (mayShoot(at, man, when) ? allShotsOf(at, man, when, most) : []));
}

/** M14.2 */
function incendiaryShots(at: MedievalPosition, shooter: Piece, most: number, visible: (hex: HexId) => boolean): Shot[] {
  const { range } = missileOf(at, shooter, true)!;
  const shots: Shot[] = [];
  for (const hex of at.map.grid.within(shooter.hex, range.long)) {
    if (!canCatchFire(at, hex) || !isFairGame(shooter, structureAt(at, hex))) continue;
    if (bandOf(range, at.map.grid.distance(shooter.hex, hex)) < 0 || !visible(hex)) continue;
    const shot: Shot = { shooter: shooter.id, target: null, hex, when: 'offensive' };
    if (canHit(at, shot) && shots.push(shot) >= most) break;
  }
  return shots;
}

export const throwFire = loosing('offensive', (at, man, most) =>
  mayShoot(at, man, 'offensive', true) ? incendiaryShots(at, man, most, (hex) => sees(at, man.hex, hex)) : [],
);

/** M19.2, M19.3 */
export const serveEngine = loosing('offensive', (at, piece, most) => {
  const engine = at.survey.works[piece.id]?.engine;
  if (!engine || is(piece, 'unloaded') || men.doneBy(at, piece).offensive || thingAt(at, piece.hex, FIRE)) return [];
  if (!crewOf(at, piece)) return [];
  const visible = (hex: HexId): boolean => (engine.direct ? sees(at, piece.hex, hex) : isSpotted(at, piece.side, hex));
  const shots: Shot[] = [];
  for (const target of at.board.pieces) {
    const aimable = isMan(at, target) ? !is(target, 'captive') && !is(target, 'duelling') : at.survey.works[target.id];
    if (!aimable || !men.onField(target) || !isFairGame(piece, target)) continue;
    if (bandOf(engine.range, men.apart(at, piece, target)) < 0 || !visible(target.hex)) continue;
    const shot: Shot = { shooter: piece.id, target: target.id, hex: target.hex, when: 'offensive' };
    if (canHit(at, shot) && shots.push(shot) >= most) return shots;
  }
  const burns = at.scenario.pieces[piece.id]?.traits?.includes('incendiaries');
  return burns ? [...shots, ...incendiaryShots(at, piece, most, visible)] : shots;
});

function isReadyCrossbow(at: MedievalPosition, man: Piece): boolean {
  return kitOf(at, man).missile?.kind === 'crossbow' && men.isIdle(at, man) && mayShoot(at, man, 'offensive');
}

/** M8.3, M8.5. Neither is of any use with no enemy in sight who could come within range. */
export const crossbowDrill: Deed = {
  kinds: ['aim', 'pair'],
  choices(at, man) {
    if (!isReadyCrossbow(at, man)) return [];
    const choices: Action[] = neighboursOf(at, man.hex)
      .filter((loader) => loader.side === man.side && isReadyCrossbow(at, loader))
      .map(({ id }) => ({ kind: 'pair', piece: man.id, target: id }));
    if (at.vars.watched[man.id]?.length) choices.unshift({ kind: 'aim', piece: man.id });
    const useful = choices.length > 0 && foesAbout(at, man, watchOf(at, man)).some(({ hex }) => sees(at, man.hex, hex));
    return useful ? choices : [];
  },
  offer(at, man, { kind, target }) {
    if (kind === 'aim') return button('do.aim');
    const loader = at.piece(target);
    return { label: phrase('do.pair', { man, loader }), ...inMode('pair', [who(loader)]), tone: 'select' };
  },
  answer(turn, man, { kind, target }) {
    if (kind === 'aim') {
      tell(turn, 'M8.5', 'aims', { man });
      note(turn, man, { duty: 'aiming', stopped: true });
      return mark(turn, man, 'aiming');
    }
    const loader = turn.piece(target);
    tell(turn, 'M8.3', 'paired', { man, loader });
    note(turn, man, { duty: 'shooting', stopped: true, partner: loader.id, post: man.hex });
    note(turn, loader, { duty: 'loading', stopped: true, partner: man.id, post: loader.hex });
    for (const it of [man, loader]) mark(turn, it, 'paired');
  },
};
