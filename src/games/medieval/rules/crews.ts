import { connected, type Grid, type Ground, type HexId, type Piece, type Problem } from '../../../engine';
import type { Medieval, MedievalPosition, MedievalTurn } from './game';
import { footingAt, isEngaged, levelAt, manAt, structureAt, worksOf } from './ground';
import { doneBy, is, isFit, isIdle, kitOf, note } from './men';

/** M19.2: a crew too large for the six hexes beside its structure stands in two ranks. */
function ranksFor(crew: number): number {
  return crew > 6 ? 2 : 1;
}

/** The hexes from which a crew can work a structure, its own included. */
function postsAround(grid: Grid, hex: HexId, crew: number, isRoom: (post: HexId) => boolean): HexId[] {
  return [...connected(grid, hex, (post) => grid.distance(hex, post) <= ranksFor(crew) && isRoom(post))];
}

/** The men it takes to shoot an engine, or to shift anything else. */
export function crewSize(at: MedievalPosition, structure: Piece): number {
  const works = worksOf(at, structure);
  return works.engine?.crew ?? works.crew ?? Infinity;
}

/** M19.2, M20.3: the men at a structure who are free to serve it: the weakest first, and bowmen last. */
export function handsAt(at: MedievalPosition, structure: Piece, free = isIdle): Piece[] {
  const level = levelAt(at, structure.hex);
  const isRoom = (hex: HexId): boolean => levelAt(at, hex) === level && footingAt(at, hex).foot !== null;
  const hands = postsAround(at.map.grid, structure.hex, crewSize(at, structure), isRoom)
    .flatMap((hex) => manAt(at, hex) ?? [])
    .filter(
      (man) =>
        man.side === structure.side &&
        isFit(man) &&
        !is(man, 'mounted') &&
        !is(man, 'shield-wall') &&
        free(at, man) &&
        !isEngaged(at, man),
    );
  const bowman = (man: Piece): number => Number(['bow', 'crossbow'].includes(kitOf(at, man).missile?.kind ?? ''));
  return hands.sort((a, b) => bowman(a) - bowman(b) || kitOf(at, a).att - kitOf(at, b).att || a.id - b.id);
}

/** None if there are too few. */
export function crewOf(at: MedievalPosition, structure: Piece, free = isIdle): Piece[] | undefined {
  const [hands, needed] = [handsAt(at, structure, free), crewSize(at, structure)];
  return hands.length < needed ? undefined : hands.slice(0, needed);
}

/** The structures of a man's side that he stands near enough to serve, if he is free to. */
export function structuresNear(at: MedievalPosition, man: Piece): Piece[] {
  return at.map.grid
    .within(man.hex, 2)
    .flatMap((hex) => structureAt(at, hex) ?? [])
    .filter(({ side }) => side === man.side);
}

/** M19.2: the engine that counts on him to shoot or to reload this turn, if one does. */
export function engineServedBy(at: MedievalPosition, man: Piece): Piece | undefined {
  return structuresNear(at, man).find(
    (it) => worksOf(at, it).engine && !doneBy(at, it).offensive && crewOf(at, it)?.includes(man),
  );
}

export function enlist(turn: MedievalTurn, crew: readonly Piece[]): void {
  for (const man of crew) note(turn, man, { duty: 'crew', stopped: true });
}

/** M19.2, M20.3: each structure whose side has too few men for its crew, or too little room to post them. */
export function* crewWarnings({ scenario, rules, map }: Ground<Medieval>): Generator<Problem> {
  const { grid, levels, terrain } = map;
  const listed = new Map(
    scenario.pieces.filter(({ type }) => rules.structures[type]).map(({ hex, type }) => [grid.parse(hex), type]),
  );
  // A door can be opened, and a mantlet pushed aside.
  const isOpen = (hex: HexId): boolean => {
    const structure = rules.structures[listed.get(hex) ?? terrain[hex]!];
    return (
      Boolean(structure?.opens ?? structure?.crew) || (structure?.ground ?? rules.terrain[terrain[hex]!])?.foot !== null
    );
  };
  for (const [index, { type, hex: label, side }] of scenario.pieces.entries()) {
    const [engine, structure, hex] = [rules.engines[type], rules.structures[type], grid.parse(label)];
    const crew = engine?.crew ?? structure?.crew;
    if (!crew) continue;
    const posts = postsAround(grid, hex, crew, (post) => levels[post] === levels[hex] && isOpen(post));
    const room = posts.length - (structure?.ground?.foot === null ? 1 : 0);
    const men = scenario.pieces.filter((piece) => piece.side === side && rules.profiles[piece.type]).length;
    const lack = room < crew ? `there is room at it for only ${room}` : men < crew && `its side has only ${men}`;
    const message = `the ${type} in ${label} needs a crew of ${crew}, and ${lack} (${engine ? 'M19.2' : 'M20.3'})`;
    if (lack) yield { path: ['pieces', index], message };
  }
}
