import { connected, pathOf, routesFrom, who, type Entry, type HexId, type Piece } from '../../../../engine';
import { hasAttack, restraint } from '../combat';
import { crewOf, enlist, handsAt } from '../crews';
import { D10, D6, forecast, rollSum } from '../dice';
import { FIRE, type MedievalPosition, type MedievalTurn } from '../game';
import * as ground from '../ground';
import { isEngaged, isFree, levelAt, structureAt, structuresAround, thingAt, worksOf } from '../ground';
import { face, relocate } from '../harm';
import { doneBy, has, idsOf, is, isFit, isIdle, mark, note, unmark } from '../men';
import type { Deeds, Option } from '../options';
import { spend } from '../steps/walk';
import { mightOf } from '../values';
import { costTag, inMode, phrase, tell, why } from '../words';
import { bearsWheels, damage, ignitionRoll, isFairGame, mayWork } from '../works';
import { endMove, hasWholeMove } from './movement';

const DOOR_MP = 1;

/** M4.2, M20.1: doors and drawbridges. */
export const workDoors: Deeds = function* (at, man) {
  for (const structure of is(man, 'prone') ? [] : structuresAround(at, man)) {
    const { opens } = worksOf(at, structure);
    if (!opens || !mayWork(man, structure) || !isFree(at, structure.hex)) continue;
    if (opens.wholeMove && !hasWholeMove(at, man)) continue;
    const verb = `${is(structure, 'open') ? 'shut' : 'open'}${opens.wholeMove ? 'Bridge' : ''}`;
    const cost = opens.wholeMove ? undefined : { mp: DOOR_MP };
    yield {
      action: { kind: 'work', piece: man.id, target: structure.id },
      offer: () => ({
        label: phrase(`do.${verb}`, { man, structure, ...cost }),
        ...inMode(verb, [who(structure)], cost),
        tags: cost && [costTag(structure.hex, cost.mp)],
        tone: 'select',
      }),
      take(turn) {
        tell(turn, opens.wholeMove ? 'M20.1' : 'M4.2', `did.${verb}`, { man, structure });
        if (opens.wholeMove) endMove(turn, man);
        else spend(turn, man, DOOR_MP);
        mark(turn, structure, 'open', !is(structure, 'open'));
      },
    };
  }
};

/** M14.2 */
export const setFire: Deeds = function* (at, man) {
  if (!isIdle(at, man) || !isFit(man) || isEngaged(at, man)) return;
  for (const hex of at.map.grid.around(man.hex)) {
    if (!ground.canCatchFire(at, hex) || !isFairGame(man, structureAt(at, hex))) continue;
    const words = { man, to: structureAt(at, hex) ?? { hex } };
    yield {
      action: { kind: 'kindle', piece: man.id, hex },
      offer: () => ({
        label: phrase('do.kindle', words),
        ...inMode('kindle', [{ hex }]),
        tone: 'attack',
        preview: { reasons: forecast(ignitionRoll(at, man, hex, false)) },
      }),
      take(turn) {
        tell(turn, 'M14.2', 'did.kindle', words);
        endMove(turn, man);
        note(turn, man, { duty: 'task', post: hex });
      },
    };
  }
};

/** Where a crew stands once its structure is in another hex: as before if it can, or else as near as there is room. */
function postsOf(at: MedievalPosition, structure: Piece, crew: readonly Piece[], to: HexId): HexId[] | undefined {
  const { grid } = at.map;
  const [across, down] = [grid.across(to) - grid.across(structure.hex), grid.row(to) - grid.row(structure.hex)];
  const isRoom = (hex: HexId): boolean => {
    const standing = ground.manAt(at, hex);
    if (grid.distance(hex, to) > 2 || levelAt(at, hex) !== levelAt(at, to)) return false;
    return (
      hex === structure.hex ||
      crew.every((man) => ground.entryCost(at, man, hex) < Infinity) ||
      crew.includes(standing!)
    );
  };
  const room = [...connected(grid, to, isRoom)].filter(
    (hex) => hex !== to && (isFree(at, hex) || crew.includes(ground.manAt(at, hex)!)),
  );
  const taken = new Set<HexId>();
  const wanted = crew.map(({ hex }) => (hex === structure.hex ? to : grid.offset(hex, across, down)));
  const posts = wanted.map((hex) => (hex === to || room.includes(hex) ? hex : undefined));
  for (const hex of posts) if (hex !== undefined) taken.add(hex);
  const spare = room.filter((hex) => !taken.has(hex));
  const all = posts.map((hex) => hex ?? spare.shift());
  return all.includes(undefined) ? undefined : (all as HexId[]);
}

/** M20.3 */
export const shift: Deeds = function* (at, structure) {
  const works = worksOf(at, structure);
  if (!works.crew || doneBy(at, structure).stopped || thingAt(at, structure.hex, FIRE)) return;
  const crew = crewOf(at, structure, (_, man) => hasWholeMove(at, man));
  if (!crew) return;
  const rider = works.ground && ground.manAt(at, structure.hex);
  if (rider && rider.side !== structure.side) return;
  const isOpen = (hex: HexId): boolean =>
    bearsWheels(at, hex) &&
    levelAt(at, hex) === levelAt(at, structure.hex) &&
    (isFree(at, hex) || crew.includes(ground.manAt(at, hex)!));
  // A hex holds one structure, so it crosses a drawbridge without stopping.
  const entry = (hex: HexId): Entry => (!isOpen(hex) ? 'barred' : structureAt(at, hex) ? 'pass' : 'free');
  for (const route of routesFrom(at.map.grid, structure.hex, 2, entry)) {
    const party = rider && !crew.includes(rider) ? [...crew, rider] : crew;
    const posts = postsOf(at, structure, party, route.hex);
    if (!posts) continue;
    const words = { structure, to: { hex: route.hex }, men: crew };
    yield {
      action: { kind: 'shift', piece: structure.id, hex: route.hex },
      offer: () => ({
        label: phrase('do.shift', words),
        picks: [{ hex: route.hex }],
        path: [structure.hex, ...pathOf(route)],
        tone: 'move',
      }),
      take(turn) {
        tell(turn, 'M20.3', 'shifted', words);
        note(turn, structure, { stopped: true });
        unmark(turn, structure, 'leant');
        face(turn, structure, null);
        for (const man of crew) endMove(turn, man);
        turn.emit({ kind: 'move', pieces: [structure.id], path: pathOf(route), manner: 'march' });
        party.forEach((man, index) => relocate(turn, man, man.hex === posts[index] ? [] : [posts[index]!], 'march'));
      },
    };
  }
};

/** M20.3: any man at its foot can lean a ladder, once a turn. */
export const lean: Deeds = function* (at, structure) {
  const { climbs } = worksOf(at, structure);
  if (!climbs || climbs.all || doneBy(at, structure).post !== undefined) return;
  if (handsAt(at, structure, () => true).length === 0) return;
  for (const hex of at.map.grid.around(structure.hex)) {
    const [rise, facing] = [levelAt(at, hex) - levelAt(at, structure.hex), at.map.grid.direction(structure.hex, hex)];
    if (rise < 1 || rise > climbs.levels || facing === structure.facing) continue;
    const words = { structure, to: { hex } };
    yield {
      action: { kind: 'lean', piece: structure.id, hex },
      offer: () => ({ label: phrase('do.lean', words), picks: [{ hex }], path: [structure.hex, hex], tone: 'threat' }),
      take(turn) {
        tell(turn, 'M20.3', 'leant', words);
        note(turn, structure, { post: hex });
        mark(turn, structure, 'leant');
        face(turn, structure, facing);
      },
    };
  }
};

/** M20.2: so much damage, and so many dice more. */
interface Blow {
  by: Piece;
  crew: readonly Piece[];
  points: number;
  dice: number;
  faces: number[];
}

function blowOption({ by, crew, points, dice, faces }: Blow, structure: Piece): Option {
  const die = `d${faces.length}`;
  const words = { man: by, structure, points, dice, die };
  return {
    action: { kind: 'smash', piece: by.id, target: structure.id },
    offer: () => ({
      label: phrase('do.smash', words),
      ...inMode(crew.length > 0 ? undefined : 'smash', [who(structure)]),
      tone: 'attack',
      combat: true,
      preview: {
        reasons: [why('M20.2', 'smash.deals', { ...words, left: structure.strength })],
        pieces: idsOf(crew),
        dice: { die, count: dice },
      },
    }),
    take(turn: MedievalTurn) {
      const line = { from: by.hex, to: structure.hex };
      turn.emit({ kind: 'combat', side: by.side, ...line });
      tell(turn, 'M20.2', 'smashes', words);
      enlist(turn, crew);
      note(turn, by, { attacked: true });
      turn.emit({ kind: 'strike', style: 'blow', ...line });
      damage(turn, structure, points, rollSum(turn, 'damage', 'M20.2', { side: by.side, hex: line.to }, dice, faces));
      turn.next({ kind: 'closeCombat' });
    },
  };
}

export const smash: Deeds = function* (at, man) {
  if (!hasAttack(at, man) || restraint(at, man) || isEngaged(at, man)) return;
  // What lies below him is out of his reach, unless it leads up to him.
  const targets = structuresAround(at, man).filter(
    (it) => isFairGame(man, it) && (levelAt(at, it.hex) >= levelAt(at, man.hex) || ground.inReach(at, man.hex, it.hex)),
  );
  for (const structure of targets) {
    yield blowOption(
      { by: man, crew: [], points: mightOf(at, man), dice: 1, faces: has(at, man, 'sapper') ? D10 : D6 },
      structure,
    );
  }
};

export const batter: Deeds = function* (at, ram) {
  const { batters } = worksOf(at, ram);
  const crew = batters && hasAttack(at, ram) && crewOf(at, ram, hasAttack);
  if (!crew) return;
  for (const structure of structuresAround(at, ram).filter((it) => isFairGame(ram, it))) {
    yield blowOption({ by: ram, crew, points: batters.damage, dice: batters.dice, faces: D10 }, structure);
  }
};
