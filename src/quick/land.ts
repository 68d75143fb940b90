import type { HexId } from '../hex/grid';
import { connected } from '../hex/paths';
import type { Field } from './field';
import type { Course } from './recipe';

/** A map as it is being painted. Whatever is done to a hex is done to its twin, so neither edge has the better ground. */
export class Land {
  readonly terrain = new Map<HexId, string>();
  readonly levels = new Map<HexId, number>();
  readonly courses: Record<Course['kind'], HexId[][]> = { river: [], road: [] };
  readonly sites: Record<string, HexId[]> = {};
  /** Where no obstacle may lie: the zones, and the banks of crossings. */
  private readonly clear: Set<HexId>;

  constructor(
    readonly field: Field,
    private readonly obstacles: readonly string[],
  ) {
    this.clear = new Set(field.zones.flat());
  }

  pair(hex: HexId): HexId[] {
    return [...new Set([hex, this.field.twin(hex)])];
  }

  isOn(kind: Course['kind'], hex: HexId): boolean {
    return this.courses[kind].some((course) => course.includes(hex));
  }

  keepClear(hexes: readonly HexId[]): void {
    for (const hex of hexes.flatMap((one) => this.pair(one))) this.clear.add(hex);
  }

  paint(hex: HexId, terrain: string): void {
    for (const each of this.pair(hex)) this.terrain.set(each, terrain);
  }

  /** Whether the hex is open, and every way across the map would survive the terrain. */
  takes(hex: HexId, terrain: string | undefined): boolean {
    if (this.terrain.has(hex)) return false;
    if (terrain === undefined || !this.obstacles.includes(terrain)) return true;
    if (this.clear.has(hex)) return false;
    const { grid, zones } = this.field;
    const closing = this.pair(hex);
    const passable = (it: HexId): boolean =>
      !closing.includes(it) && !this.obstacles.includes(this.terrain.get(it) ?? '');
    return connected(grid, zones[0][0]!, passable).size === grid.hexes.filter(passable).length;
  }
}
