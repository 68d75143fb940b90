import type { Grid, HexId } from '../hex/grid';

/** Distances are remembered for this many hexes in all, so that the largest map cannot fill the memory. */
const MOST_REMEMBERED = 4_000_000;

/** The length of the way between two hexes round lasting obstacles, whoever stands on it: what a plan goes by. */
export class Marching {
  private readonly fields = new Map<HexId, Uint16Array>();

  /** `cost` is what it takes to enter a hex: a whole number from 1, or `Infinity`. */
  constructor(
    private readonly grid: Grid,
    private readonly cost: (hex: HexId, from: HexId) => number,
  ) {}

  /** With no way at all it is longer than any way, and still shrinks as the two draw nearer. */
  between(from: HexId, to: HexId): number {
    return (this.fields.get(to) ?? this.survey(to))[from]!;
  }

  private survey(goal: HexId): Uint16Array {
    const { grid } = this;
    const unreached = 0xffff;
    const field = new Uint16Array(grid.size).fill(unreached);
    field[goal] = 0;
    const rings: (HexId[] | undefined)[] = [[goal]];
    for (const [length, ring] of rings.entries()) {
      for (const hex of ring ?? []) {
        for (const from of field[hex] === length ? grid.around(hex) : []) {
          const longer = length + (hex === goal ? 1 : this.cost(hex, from));
          if (longer >= field[from]!) continue;
          field[from] = longer;
          (rings[longer] ??= []).push(from);
        }
      }
    }
    for (const hex of grid.hexes) if (field[hex] === unreached) field[hex] = rings.length + grid.distance(hex, goal);
    if (this.fields.size * grid.size > MOST_REMEMBERED) this.fields.clear();
    this.fields.set(goal, field);
    return field;
  }
}

/** Works something out once for each object that it is asked about, such as a scenario's survey. */
export function oncePer<At, Result>(keyOf: (at: At) => object, work: (at: At) => Result): (at: At) => Result {
  const known = new WeakMap<object, Result>();
  return (at) => {
    const key = keyOf(at);
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(at)));
    return result;
  };
}
