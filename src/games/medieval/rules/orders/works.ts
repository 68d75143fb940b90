import { connected, pathOf, routesFrom, who, type Entry, type HexId, type Piece, type Route } from '../../../../engine';
import { hasAttack, restraint } from '../combat';
import { crewOf, enlist, handsAt } from '../crews';
import { D10, D6, forecast, rollSum } from '../dice';
import { FIRE, type MedievalPosition } from '../game';
import * as ground from '../ground';
import { isEngaged, isFree, levelAt, structureAt, structuresAround, thingAt, worksOf } from '../ground';
import { face, relocate } from '../harm';
import { whileAsked } from '../memo';
import { doneBy, has, idsOf, is, isFit, isIdle, isMan, mark, note, unmark } from '../men';
import { spend } from '../steps/walk';
import { mightOf } from '../values';
import { costTag, inMode, phrase, tell, why } from '../words';
import { bearsWheels, damage, ignitionRoll, isFairGame, mayWork } from '../works';
import type { Deed } from './deed';
import { endMove, hasWholeMove } from './movement';

const DOOR_MP = 1;

/** What working a door or a drawbridge is called, and its MP unless it takes a whole move. */
function working(at: MedievalPosition, structure: Piece): { verb: string; cost?: { mp: number } } {
  const verb = is(structure, 'open') ? 'shut' : 'open';
  return worksOf(at, structure).opens!.wholeMove ? { verb: `${verb}Bridge` } : { verb, cost: { mp: DOOR_MP } };
}

/** M4.2, M20.1 */
export const workDoors: Deed = {
  kinds: ['work'],
  choices: (at, man) =>
    (is(man, 'prone') ? [] : structuresAround(at, man))
      .filter((it) => worksOf(at, it).opens && mayWork(man, it) && isFree(at, it.hex))
      .filter((it) => working(at, it).cost ?? hasWholeMove(at, man))
      .map(({ id }) => ({ kind: 'work', piece: man.id, target: id })),
  offer(at, man, { target }) {
    const structure = at.piece(target);
    const { verb, cost } = working(at, structure);
    return {
      label: phrase(`do.${verb}`, { man, structure, ...cost }),
      ...inMode(verb, [who(structure)], cost),
      tags: cost && [costTag(structure.hex, cost.mp)],
      tone: 'select',
    };
  },
  answer(turn, man, { target }) {
    const structure = turn.piece(target);
    const { verb, cost } = working(turn, structure);
    tell(turn, cost ? 'M4.2' : 'M20.1', `did.${verb}`, { man, structure });
    if (cost) spend(turn, man, cost.mp);
    else endMove(turn, man);
    mark(turn, structure, 'open', !is(structure, 'open'));
  },
};

/** M14.2 */
export const setFire: Deed = {
  kinds: ['kindle'],
  choices: (at, man) =>
    (isIdle(at, man) && isFit(man) && !isEngaged(at, man) ? at.map.grid.around(man.hex) : [])
      .filter((hex) => ground.canCatchFire(at, hex) && isFairGame(man, structureAt(at, hex)))
      .map((hex) => ({ kind: 'kindle', piece: man.id, hex })),
  offer: (at, man, { hex }) => ({
    label: phrase('do.kindle', { man, to: structureAt(at, hex) ?? { hex } }),
    ...inMode('kindle', [{ hex }]),
    tone: 'attack',
    preview: { reasons: forecast(ignitionRoll(at, man, hex, false)) },
  }),
  answer(turn, man, { hex }) {
    tell(turn, 'M14.2', 'did.kindle', { man, to: structureAt(turn, hex) ?? { hex } });
    endMove(turn, man);
    note(turn, man, { duty: 'task', post: hex });
  },
};

/** Where a crew stands once its structure is in another hex: as before if it can, or else as near as there is room. */
function postsOf(at: MedievalPosition, structure: Piece, crew: readonly Piece[], to: HexId): HexId[] | undefined {
  const { grid } = at.map;
  const [across, down] = [grid.across(to) - grid.across(structure.hex), grid.down(to) - grid.down(structure.hex)];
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

/** Who would push a structure, who would go with it, and the routes open to it. */
const haulOf = whileAsked((at, structure: Piece): { crew: Piece[]; party: Piece[]; routes: Route[] } | undefined => {
  const works = worksOf(at, structure);
  if (!works.crew || doneBy(at, structure).stopped || thingAt(at, structure.hex, FIRE)) return undefined;
  const crew = crewOf(at, structure, hasWholeMove);
  const rider = works.ground && ground.manAt(at, structure.hex);
  if (!crew || (rider && rider.side !== structure.side)) return undefined;
  const isOpen = (hex: HexId): boolean =>
    bearsWheels(at, hex) &&
    levelAt(at, hex) === levelAt(at, structure.hex) &&
    (isFree(at, hex) || crew.includes(ground.manAt(at, hex)!));
  // A hex holds one structure, so it crosses a drawbridge without stopping.
  const entry = (hex: HexId): Entry => (!isOpen(hex) ? 'barred' : structureAt(at, hex) ? 'pass' : 'free');
  const party = rider && !crew.includes(rider) ? [...crew, rider] : crew;
  return { crew, party, routes: routesFrom(at.map.grid, structure.hex, 2, entry) };
});

function pathTo(routes: readonly Route[], to: HexId): HexId[] {
  return pathOf(routes.find(({ hex }) => hex === to)!);
}

/** M20.3 */
export const shift: Deed = {
  kinds: ['shift'],
  choices(at, structure) {
    const { party = [], routes = [] } = haulOf(at, structure) ?? {};
    return routes
      .filter(({ hex }) => postsOf(at, structure, party, hex))
      .map(({ hex }) => ({ kind: 'shift', piece: structure.id, hex }));
  },
  some(at, structure) {
    const haul = haulOf(at, structure);
    return haul?.routes.some(({ hex }) => postsOf(at, structure, haul.party, hex)) ?? false;
  },
  offer(at, structure, { hex }) {
    const { crew, routes } = haulOf(at, structure)!;
    const label = phrase('do.shift', { structure, to: { hex }, men: crew });
    return { label, picks: [{ hex }], path: [structure.hex, ...pathTo(routes, hex)], tone: 'move' };
  },
  answer(turn, structure, { hex }) {
    const { crew, party, routes } = haulOf(turn, structure)!;
    const posts = postsOf(turn, structure, party, hex)!;
    tell(turn, 'M20.3', 'shifted', { structure, to: { hex }, men: crew });
    note(turn, structure, { stopped: true });
    unmark(turn, structure, 'leant');
    face(turn, structure, null);
    for (const man of crew) endMove(turn, man);
    turn.emit({ kind: 'move', pieces: [structure.id], path: pathTo(routes, hex), manner: 'march' });
    party.forEach((man, index) => relocate(turn, man, man.hex === posts[index] ? [] : [posts[index]!], 'march'));
  },
};

/** M20.3: any man at its foot can lean a ladder, once a turn. */
export const lean: Deed = {
  kinds: ['lean'],
  choices(at, structure) {
    const { climbs } = worksOf(at, structure);
    if (!climbs || climbs.all || doneBy(at, structure).post !== undefined) return [];
    const tops = at.map.grid.around(structure.hex).filter((hex) => {
      const rise = levelAt(at, hex) - levelAt(at, structure.hex);
      return rise >= 1 && rise <= climbs.levels && at.map.grid.direction(structure.hex, hex) !== structure.facing;
    });
    const manned = tops.length > 0 && handsAt(at, structure, () => true).length > 0;
    return manned ? tops.map((hex) => ({ kind: 'lean', piece: structure.id, hex })) : [];
  },
  offer: (_, structure, { hex }) => ({
    label: phrase('do.lean', { structure, to: { hex } }),
    picks: [{ hex }],
    path: [structure.hex, hex],
    tone: 'threat',
  }),
  answer(turn, structure, { hex }) {
    tell(turn, 'M20.3', 'leant', { structure, to: { hex } });
    note(turn, structure, { post: hex });
    mark(turn, structure, 'leant');
    face(turn, structure, turn.map.grid.direction(structure.hex, hex));
  },
};

/** M20.2: a man's blow or a ram's: so much damage, and so many dice more. */
function blowOf(at: MedievalPosition, by: Piece): { crew: Piece[]; points: number; dice: number; faces: number[] } {
  const batters = at.survey.works[by.id]?.batters;
  if (batters) return { crew: crewOf(at, by, hasAttack)!, points: batters.damage, dice: batters.dice, faces: D10 };
  return { crew: [], points: mightOf(at, by), dice: 1, faces: has(at, by, 'sapper') ? D10 : D6 };
}

function canSmash(at: MedievalPosition, by: Piece, structure: Piece): boolean {
  if (!isFairGame(by, structure) || !hasAttack(at, by)) return false;
  if (!isMan(at, by)) return worksOf(at, by).batters !== undefined && crewOf(at, by, hasAttack) !== undefined;
  // What lies below him is out of his reach, unless it leads up to him.
  const reached = levelAt(at, structure.hex) >= levelAt(at, by.hex) || ground.inReach(at, by.hex, structure.hex);
  return reached && !restraint(at, by) && !isEngaged(at, by);
}

export const smash: Deed = {
  kinds: ['smash'],
  choices: (at, by) =>
    structuresAround(at, by)
      .filter((structure) => canSmash(at, by, structure))
      .map(({ id }) => ({ kind: 'smash', piece: by.id, target: id })),
  offer(at, by, { target }) {
    const [structure, { crew, points, dice, faces }] = [at.piece(target), blowOf(at, by)];
    const words = { man: by, structure, points, dice, die: `d${faces.length}` };
    return {
      label: phrase('do.smash', words),
      ...inMode(crew.length > 0 ? undefined : 'smash', [who(structure)]),
      tone: 'attack',
      combat: true,
      preview: {
        reasons: [why('M20.2', 'smash.deals', { ...words, left: structure.strength })],
        pieces: idsOf(crew),
        dice: { die: words.die, count: dice },
      },
    };
  },
  answer(turn, by, { target }) {
    const [structure, { crew, points, dice, faces }] = [turn.piece(target), blowOf(turn, by)];
    const line = { from: by.hex, to: structure.hex };
    turn.emit({ kind: 'combat', side: by.side, ...line });
    tell(turn, 'M20.2', 'smashes', { man: by, structure, points, dice, die: `d${faces.length}` });
    enlist(turn, crew);
    note(turn, by, { attacked: true });
    turn.emit({ kind: 'strike', style: 'blow', ...line });
    damage(turn, structure, points, rollSum(turn, 'damage', 'M20.2', { side: by.side, hex: line.to }, dice, faces));
    turn.next({ kind: 'closeCombat' });
  },
};
