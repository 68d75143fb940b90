import {
  enemyOf,
  NOBODY,
  ownerOf,
  roundOf,
  trackOf,
  type Gait,
  type HexId,
  type Piece,
  type SideId,
} from '../../../engine';
import { oncePer, WayBook, waysToGoals, type StepCost } from '../../../mechanics';
import { FIRE, lastRound, POINTS, type MedievalPosition } from '../rules/game';
import { footingAt, inReach, levelAt, structureAt, thingAt, worksOf } from '../rules/ground';
import type { Goal } from '../rules/survey';
import { armyOf, has, is, isMan, onField } from '../rules/men';
import { valueOf } from '../rules/values';
import { bearsWheels } from '../rules/works';

/** A way this long needs a breach or a climb. */
export const BARRED = 200;
/** What a door in the way adds. */
const DOOR = 12;

const bookOf = oncePer(
  (at: MedievalPosition) => at.survey,
  () => new WayBook<string>(),
);

/** Everything that can change a way: where the structures are, and how they stand. */
export function layoutOf({ board, survey }: MedievalPosition): string {
  let layout = '';
  for (const piece of board.pieces) {
    const works = survey.works[piece.id];
    if (works?.built && !works.opens && onField(piece)) continue;
    if (works) layout += `${piece.id}@${piece.hex}/${piece.facing}${is(piece, 'open') ? 'o' : ''} `;
  }
  return layout;
}

function remembered(at: MedievalPosition, name: string, work: () => Int32Array): Int32Array {
  const [book, key] = [bookOf(at), `${name} ${layoutOf(at)}`];
  return book.find(key) ?? book.keep(key, work());
}

/** M1.6: a side's objectives that are neither won nor burning. */
export function openGoals(at: MedievalPosition, side: SideId): Goal[] {
  return at.survey.objectives[side]!.filter(({ hex }) => ownerOf(at.board, hex) === NOBODY && !thingAt(at, hex, FIRE));
}

/** A garrison that need only hold out waits for the enemy to come in. */
export function isGarrison({ scenario, survey }: MedievalPosition, side: SideId): boolean {
  return scenario.sides[side]!.holdsOut === true && survey.forts[side]!.size > 0;
}

/** In hexes from what it guards: how far a side in the open stands out, and how near an enemy must come to be attacked. */
export const GUARD = { post: 8, alarm: 10 };

/** M1.6: what a side in the open has only to keep from the enemy. One that must win back a lead has no such ease. */
export function guardedBy(at: MedievalPosition, side: SideId): HexId[] {
  const { board, survey } = at;
  if (survey.objectives[side]!.length > 0 || isGarrison(at, side)) return [];
  const behind = trackOf(board, POINTS, enemyOf(side)) - trackOf(board, POINTS, side);
  if (behind > (roundOf(board) + 2 < lastRound(at) ? 1 : 0) && !at.scenario.sides[side]!.holdsOut) return [];
  return openGoals(at, enemyOf(side)).map(({ hex }) => hex);
}

function goalsOf(at: MedievalPosition, side: SideId): HexId[] {
  const fort = at.survey.forts[side]!;
  const atWalls = (hex: HexId): boolean =>
    at.map.grid.around(hex).some((next) => fort.has(next) && inReach(at, hex, next));
  const foes = armyOf(at, enemyOf(side)).filter((foe) => onField(foe) && !is(foe, 'captive') && !is(foe, 'rout'));
  const guarded = guardedBy(at, side);
  const threatens = (hex: HexId): boolean =>
    guarded.length === 0 || guarded.some((it) => at.map.grid.distance(it, hex) <= GUARD.alarm);
  const hexes = foes.map(({ hex }) => hex).filter(isGarrison(at, side) ? atWalls : threatens);
  return [...openGoals(at, side).map(({ hex }) => hex), ...hexes];
}

/** In MP, what a step costs a man in the long run. He can come up to `goals`, whatever stands there. */
export function stepsOf(at: MedievalPosition, man: Piece, goals: readonly HexId[]): StepCost {
  const [mounted, armoured] = [is(man, 'mounted'), has(at, man, 'armour')];
  return (hex, from) => {
    const [footing, structure] = [footingAt(at, hex), structureAt(at, hex)];
    if (armoured && footing.is.includes('deep')) return Infinity;
    const ledge = inReach(at, from, hex) ? 0 : BARRED;
    if (ledge && mounted) return Infinity;
    const entry = footing[mounted ? 'horse' : 'foot'];
    if (entry !== null || goals.includes(hex)) return (entry ?? 1) + ledge;
    if (!structure || !worksOf(at, structure).built) return Infinity;
    const { opens } = worksOf(at, structure);
    if (opens?.wholeMove) return Infinity;
    return ledge + (!opens ? BARRED : structure.side === enemyOf(man.side) ? DOOR : 2);
  };
}

export function gaitName(at: MedievalPosition, man: Piece): string {
  return `${man.side}${+is(man, 'mounted')}${+has(at, man, 'armour')}`;
}

/** In MP, how far a man is from the enemy or an objective, in each hex. */
export function waysFor(at: MedievalPosition, man: Piece): Int32Array {
  const goals = goalsOf(at, man.side);
  return remembered(at, `${gaitName(at, man)} ${goals.join()}`, () =>
    waysToGoals(at.map.grid, goals, stepsOf(at, man, goals)),
  );
}

/** M20.3 */
function rollsOver(at: MedievalPosition, hex: HexId): boolean {
  const structure = structureAt(at, hex);
  return (structure && worksOf(at, structure).crew !== undefined) || bearsWheels(at, hex);
}

function wheelSteps(at: MedievalPosition): StepCost {
  return (hex, from) => (rollsOver(at, hex) && levelAt(at, hex) === levelAt(at, from) ? 1 : Infinity);
}

const layoutAt = oncePer((at: MedievalPosition) => at, layoutOf);

/** It is asked only of a position that will not change. */
export function gait(at: MedievalPosition, piece: Piece): Gait {
  if (!isMan(at, piece)) return { name: `wheels ${layoutAt(at)}`, pace: 1, cost: wheelSteps(at) };
  const name = `${gaitName(at, piece)} ${layoutAt(at)}`;
  return { name, pace: valueOf(at, piece, 'mvt'), cost: stepsOf(at, piece, []) };
}

/** M20.3: how far a tower, a ladder or a ram has to go to the foot of the enemy's walls. */
export function waysOnWheels(at: MedievalPosition, side: SideId): Int32Array {
  return remembered(at, `wheels ${side}`, () => {
    const { grid } = at.map;
    const isWall = (hex: HexId, foot: HexId): boolean => {
      const structure = structureAt(at, hex);
      if (structure?.side !== enemyOf(side) || worksOf(at, structure).opens?.wholeMove) return false;
      return (
        levelAt(at, hex) > levelAt(at, foot) || (worksOf(at, structure).opens !== undefined && !is(structure, 'open'))
      );
    };
    const feet = grid.hexes.filter((hex) => rollsOver(at, hex) && grid.around(hex).some((next) => isWall(next, hex)));
    return waysToGoals(grid, feet, wheelSteps(at));
  });
}

/** The towers, ladders and rams of a side. */
export function trainOf(at: MedievalPosition, side: SideId): Piece[] {
  return at.board.pieces.filter((piece) => {
    const works = at.survey.works[piece.id];
    return piece.side === side && onField(piece) && (works?.climbs ?? works?.batters) !== undefined;
  });
}
