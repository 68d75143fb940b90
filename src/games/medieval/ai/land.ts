import { NOWHERE, sightLine, type HexId, type Piece } from '../../../engine';
import { oncePer, type StepCost } from '../../../mechanics';
import { FIRE, type MedievalPosition } from '../rules/game';
import { inReach } from '../rules/ground';
import { BLOCKED, placeAt } from '../rules/memo';
import { coverAt } from '../rules/sight';
import { gaitName, layoutOf, stepsOf } from './ways';

/** In MP, the farthest that anyone is thought to go in a turn. */
export const FARTHEST = 13;
/** So many hexes of marches, and so many lines, are remembered. */
const [MOST_HEXES, MOST_LINES] = [4_000_000, 100_000];

/** How men of one gait get over the ground, whoever stands on it. */
export class Going {
  /** For each side of each hex, the MP of a step out by it; 0 until that is asked. */
  private readonly steps: Uint8Array;
  private readonly marches = new Map<HexId, Uint8Array>();

  constructor(
    private readonly land: Land,
    /** Of the latest position to ask. */
    public cost: StepCost,
  ) {
    this.steps = new Uint8Array(6 * land.at.map.grid.size);
  }

  step(from: HexId, side: number): number {
    const known = this.steps[6 * from + side]!;
    if (known > 0) return known;
    const next = this.land.at.map.grid.neighbour(from, side);
    return (this.steps[6 * from + side] = next === NOWHERE ? FARTHEST : Math.min(FARTHEST, this.cost(next, from)));
  }

  /** The MP from a hex to each other, up to `FARTHEST`. */
  from(start: HexId): Uint8Array {
    let march = this.marches.get(start);
    if (march) return march;
    const { grid } = this.land.at.map;
    if (this.marches.size * grid.size > MOST_HEXES) this.marches.clear();
    this.marches.set(start, (march = new Uint8Array(grid.size).fill(FARTHEST)));
    march[start] = 0;
    const open = [start];
    for (const hex of open) {
      for (let side = 0; side < 6; side++) {
        const [next, cost] = [grid.neighbour(hex, side), march[hex]! + this.step(hex, side)];
        if (cost >= FARTHEST || cost >= march[next]!) continue;
        march[next] = cost;
        open.push(next);
      }
    }
    return march;
  }
}

/** M5.3, M5.4: a line of fire that the ground leaves open. One upright man in any of `singly` blocks it, or two in any of `pairs`. */
export interface Line {
  cover: number;
  singly: HexId[];
  pairs: HexId[];
}

function lineOver(at: MedievalPosition, from: HexId, to: HexId): Line | null {
  const { grid } = at.map;
  const [near, far] = [placeAt(at, from).level, placeAt(at, to).level];
  const riseIn = (hex: HexId): number => {
    if (hex === NOWHERE) return -1;
    const atFoot = near !== far && grid.distance(hex, near < far ? from : to) === 1;
    return placeAt(at, hex).level - (atFoot ? Math.min(near, far) : Math.max(near, far));
  };
  const opacity = (hex: HexId): number =>
    riseIn(hex) === 0 ? placeAt(at, hex).opacity : riseIn(hex) > 0 ? BLOCKED : 0;
  const { crossed, left, right } = sightLine(grid, from, to);
  const [singly, pairs] = [crossed.filter((hex) => riseIn(hex) === 0), [] as HexId[]];
  let hidden = crossed.reduce((sum, hex) => sum + opacity(hex), 0);
  left.forEach((one, place) => {
    const other = right[place]!;
    hidden += Math.min(opacity(one), opacity(other));
    const open = [one, other].filter((hex) => opacity(hex) < BLOCKED);
    if (open.every((hex) => riseIn(hex) === 0)) (open.length === 1 ? singly : pairs).push(...open);
  });
  return hidden >= BLOCKED ? null : { cover: coverAt(at, from, to, false), singly, pairs };
}

/** The ground as it lies, without the men. Thought goes over it again and again, so all is remembered. */
export class Land {
  private readonly goings = new Map<string, Going>();
  private readonly lines = new Map<number, Line | null>();
  private readonly links: Int8Array;

  constructor(
    /** The latest position to have this ground. */
    public at: MedievalPosition,
  ) {
    this.links = new Int8Array(at.map.grid.size).fill(-1);
  }

  goingOf(man: Piece): Going {
    const [name, cost] = [gaitName(this.at, man), stepsOf(this.at, man, [])];
    if (!this.goings.has(name)) this.goings.set(name, new Going(this, cost));
    return Object.assign(this.goings.get(name)!, { cost });
  }

  /** M1.4: the sides of a hex that are in reach of it, as bits. */
  linksOf(hex: HexId): number {
    if (this.links[hex]! >= 0) return this.links[hex]!;
    let sides = 0;
    for (let side = 0; side < 6; side++) {
      const next = this.at.map.grid.neighbour(hex, side);
      if (next !== NOWHERE && inReach(this.at, next, hex)) sides |= 1 << side;
    }
    return (this.links[hex] = sides);
  }

  lineBetween(from: HexId, to: HexId): Line | null {
    const key = from * this.links.length + to;
    let line = this.lines.get(key);
    if (line !== undefined) return line;
    if (this.lines.size > MOST_LINES) this.lines.clear();
    this.lines.set(key, (line = lineOver(this.at, from, to)));
    return line;
  }
}

const latestOf = oncePer(
  (at: MedievalPosition) => at.survey,
  (): { layout?: string; land?: Land } => ({}),
);

export function landOf(at: MedievalPosition): Land {
  const fires = at.board.pieces.flatMap(({ type, hex }) => (type === FIRE ? hex : []));
  const [latest, layout] = [latestOf(at), `${layoutOf(at)} ${fires.join()}`];
  if (latest.layout !== layout) [latest.layout, latest.land] = [layout, new Land(at)];
  return Object.assign(latest.land!, { at });
}
