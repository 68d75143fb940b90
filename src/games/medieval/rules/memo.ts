import {
  filled,
  groundRow,
  SIDES,
  withOwn,
  type BoardEvent,
  type HexId,
  type Mark,
  type Memo,
  type Piece,
  type PieceId,
  type SideId,
} from '../../../engine';
import { oncePer } from '../../../mechanics';
import { BODY, DEAD_HORSE, FIRE, HORSE, type MedievalPosition } from './game';
import type { Kit } from './survey';
import type { Footing } from './tables/ground';

/** A hex as it is now. Every search and sight line reads these, so each is worked out once. */
export interface Place {
  readonly footing: Footing;
  readonly level: number;
  readonly pieces: readonly Piece[];
  /** M1.1: one at most, but for someone passing through. */
  readonly men: readonly Piece[];
  readonly structure: Piece | undefined;
  /** No man or horse stands there. */
  readonly free: boolean;
  /** M5.3: `BLOCKED` if its ground or a fire blocks sight, and half that if it takes two such hexes. */
  readonly opacity: number;
  /** M4.4, M4.5, M14.5: what bodies multiply its cost by, or 0 if a fire or a horse bars it. */
  readonly toll: number;
}

export const BLOCKED = 2;

/** M4.2, M20.1: a structure takes the place of the terrain under it. */
function footingUnder(at: MedievalPosition, terrain: string, structure?: Piece): Footing {
  const works = structure && at.survey.works[structure.id];
  if (works?.opens && structure!.markers.includes('open')) return at.rules.terrain[works.opens.as]!;
  return works?.ground ?? at.rules.terrain[terrain] ?? at.rules.terrain[at.ruleset.openGround]!;
}

function placeOf(at: MedievalPosition, hex: HexId, pieces: readonly Piece[]): Place {
  const men = pieces.filter(({ id }) => at.survey.kits[id]);
  const structure = pieces.find(({ id }) => at.survey.works[id]);
  const footing = groundRow(at.map, hex, footingUnder(at, at.terrainAt(hex), structure));
  // M20.2: a breached battlement has fallen.
  const level = (at.board.hexes[hex]?.props?.level as number | undefined) ?? at.map.levels[hex] ?? 0;
  const fire = pieces.some(({ type }) => type === FIRE);
  const horse = pieces.some(({ type }) => type === HORSE);
  const bodies = pieces.reduce((sum, { type }) => sum + (type === BODY ? 1 : type === DEAD_HORSE ? 3 : 0), 0);
  const opacity = fire || footing.is.includes('blocks') ? BLOCKED : footing.is.includes('half-blocks') ? 1 : 0;
  const toll = fire || horse ? 0 : bodies >= 4 ? 2 : 1;
  return { footing, level, pieces, men, structure, free: men.length === 0 && !horse, opacity, toll };
}

/**
 * Places by hex, from `NOWHERE`. All positions share these lists until the survey is made anew, since a large map's
 * would take long to make for each action. A place counts only for the field whose number is beside it.
 */
const atlasOf = oncePer(
  ({ survey }: MedievalPosition) => survey,
  ({ map: { grid } }) => ({
    places: filled<Place | undefined>(grid.size + 1, undefined),
    owners: new Float64Array(grid.size + 1),
    /** As the map has them, with nothing in them: these count for any field. */
    bare: filled<Place | undefined>(grid.size + 1, undefined),
    /** Bare hexes of one footing and level share a place, so that a long search reads little memory. */
    kinds: new Map<Footing, Place[]>(),
  }),
);

let fields = 0;

/** The side of the smallest square of the map, as a power of two. */
const SMALLEST_SQUARE = 4;

interface Known {
  time: number;
  given: unknown;
  value: unknown;
}

/** All that has been worked out about one position. */
export class Field implements Memo {
  /** One goes up when anything changes, and one when a piece leaves the field or changes its state. */
  readonly clocks = { step: 0, muster: 0, battle: 0 };
  readonly known: (Known | undefined)[] = [];
  private readonly number = ++fields;
  private readonly atlas: ReturnType<typeof atlasOf>;
  private readonly squares = new Map<number, readonly Piece[]>();

  constructor(private readonly at: MedievalPosition) {
    this.atlas = atlasOf(at);
  }

  place(hex: HexId): Place {
    const { places, owners } = this.atlas;
    return owners[hex + 1] === this.number ? places[hex + 1]! : this.look(hex);
  }

  private look(hex: HexId): Place {
    const { at } = this;
    const { places, owners, bare } = this.atlas;
    const pieces = at.piecesAt(hex);
    const isBare = pieces.length === 0 && !at.board.hexes[hex];
    owners[hex + 1] = this.number;
    return (places[hex + 1] = isBare
      ? (bare[hex + 1] ??= this.shared(placeOf(at, hex, pieces)))
      : placeOf(at, hex, pieces));
  }

  private shared(place: Place): Place {
    const { kinds } = this.atlas;
    if (!kinds.has(place.footing)) kinds.set(place.footing, []);
    return (kinds.get(place.footing)![place.level] ??= place);
  }

  /** A side's men in the square of the map that holds a hex, and in the eight around it: all within the radius, and more. */
  menAbout(side: SideId, hex: HexId, radius: number): readonly Piece[] {
    const { grid } = this.at.map;
    const size = Math.max(SMALLEST_SQUARE, 32 - Math.clz32(Math.min(radius, grid.size)));
    const column = grid.column(hex) >> size;
    const row = grid.row(hex) >> size;
    const key = ((row * grid.columns + column) * 32 + size) * 2 + side;
    let men = this.squares.get(key);
    if (men) return men;
    men = armyOf(this.at, side).filter(
      ({ hex: his }) =>
        his >= 0 && Math.abs((grid.column(his) >> size) - column) <= 1 && Math.abs((grid.row(his) >> size) - row) <= 1,
    );
    this.squares.set(key, men);
    return men;
  }

  forget(event?: BoardEvent | Mark): void {
    const { at, atlas, clocks } = this;
    clocks.step++;
    if (event?.kind === 'hex') atlas.owners[event.hex + 1] = 0;
    else if (event?.kind === 'add') atlas.owners[event.piece.hex + 1] = 0;
    else if (event?.kind === 'move') for (const id of event.pieces) this.shift(at.piece(id).hex, event.path.at(-1)!);
    else if (event?.kind === 'mark' || event?.kind === 'leave') {
      const { hex } = at.piece(event.piece);
      this.shift(hex, event.kind === 'leave' ? -1 : hex);
      clocks.muster++;
    }
  }

  private shift(from: HexId, to: HexId): void {
    const { grid } = this.at.map;
    this.atlas.owners[from + 1] = this.atlas.owners[to + 1] = 0;
    const apart = (grid.column(from) ^ grid.column(to)) | (grid.row(from) ^ grid.row(to));
    if (apart >> SMALLEST_SQUARE !== 0) this.squares.clear();
  }
}

const newField = (at: MedievalPosition): Field => new Field(at);

export function fieldOf(at: MedievalPosition): Field {
  return at.memo(newField);
}

export function placeAt(at: MedievalPosition, hex: HexId): Place {
  return fieldOf(at).place(hex);
}

type Work<Key, Value> = (at: MedievalPosition, key: Key) => Value;

let slots = 0;

function keptUntil<Key, Value>(clock: keyof Field['clocks'], work: Work<Key, Value>): Work<Key, Value> {
  const slot = slots++;
  return (at, key) => {
    const { known, clocks } = fieldOf(at);
    const last = known[slot];
    const time = clocks[clock];
    if (last?.time === time && last.given === key) return last.value as Value;
    const value = work(at, key);
    known[slot] = { time, given: key, value };
    return value;
  };
}

/** Keeps its last result while a question waits, so that choices, offers and the answer share one search. */
export function whileAsked<Key, Value>(work: Work<Key, Value>): Work<Key, Value> {
  return keptUntil('step', work);
}

function bySide<Value>(clock: keyof Field['clocks'], work: Work<SideId, Value>): Work<SideId, Value> {
  const sides = SIDES.map(() => keptUntil(clock, work));
  return (at, side) => sides[side]!(at, side);
}

/** For what depends only on who is on the field and on their states, and not on where they stand. */
export function perMuster<Value>(work: Work<SideId, Value>): Work<SideId, Value> {
  return bySide('muster', work);
}

/** A side's characters of some sort, living or not, in the order that settles ties (M1.2). */
export function menWith(fits: (kit: Kit) => unknown): Work<SideId, readonly Piece[]> {
  const among = (at: MedievalPosition, side: SideId): PieceId[] =>
    at.survey.armies[side]!.filter((id) => fits(withOwn(at.survey.kits[id]!, at.piece(id).own)));
  // Only a special rule can change a man's kit.
  const fixed = oncePer(
    ({ survey }: MedievalPosition) => survey,
    (at) => SIDES.map((side) => among(at, side)),
  );
  return bySide('battle', (at, side) =>
    (at.board.special ? among(at, side) : fixed(at)[side]!).map((id) => at.piece(id)),
  );
}

export const armyOf = menWith(() => true);
