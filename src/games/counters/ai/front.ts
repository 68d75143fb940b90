import { enemyOf, type HexId, type SideId } from 'hexfield/game';
import { ownerOf } from '../rules/effects';
import type { At } from '../rules/game';
import { canBeIn } from '../rules/ground';
import { armyOf, classOf } from '../rules/units';
import { fieldBy, fieldToArmy } from './fields';

interface Axes {
  /** How far a hex lies towards a side's rear, and along its front. */
  depth: (hex: HexId) => number;
  along: (hex: HexId) => number;
  flanks: HexId[][];
}

function axesOf({ map: { grid }, scenario }: At, side: SideId): Axes | undefined {
  const { edge } = scenario.sides[side]!;
  if (!edge) return undefined;
  const upright = edge === 'east' || edge === 'west';
  const sign = edge === 'east' || edge === 'south' ? 1 : -1;
  return {
    depth: (hex: HexId): number => sign * (upright ? grid.column(hex) : grid.row(hex)),
    along: (hex: HexId): number => (upright ? grid.row(hex) : grid.column(hex)),
    flanks: upright ? [grid.edge('north'), grid.edge('south')] : [grid.edge('west'), grid.edge('east')],
  };
}

/**
 * The hexes of the line that a side should hold from flank to flank: short, near its units, in cover, and in front of
 * the enemy. It is empty if the side has no edge to shield, or too few units to shield it.
 */
export function frontLine(at: At, side: SideId): HexId[] {
  const [{ grid }, axes] = [at.map, axesOf(at, side)];
  const [ours, theirs] = [armyOf(at, side), armyOf(at, enemyOf(side))];
  if (!axes || ours.length === 0 || at.rules.zones === 'none') return [];
  const { depth, along, flanks } = axes;
  const mover = classOf(at, ours[0]!);
  const [toFriend, toFoe] = [fieldToArmy(at, side), fieldToArmy(at, enemyOf(side))];
  const deepest = new Map<number, number>();
  for (const { hex } of theirs)
    for (let place = along(hex) - 1; place <= along(hex) + 1; place++)
      deepest.set(place, Math.max(depth(hex), deepest.get(place) ?? -Infinity));
  const cost = (hex: HexId): number => {
    if (!canBeIn(at, mover, hex)) return 0.5;
    const { multiplier = 1, shift = 0 } = at.survey.terrain[hex]!.row;
    const overrun = depth(hex) <= (deepest.get(along(hex)) ?? -Infinity);
    const prized = at.survey.objectives.has(hex) && ownerOf(at, hex) === side;
    const trouble = 0.5 * Math.max(0, toFriend[hex]! - 1) + (overrun ? 3 : 0) + (toFoe[hex]! <= 1 ? 1.5 : 0);
    return 2 + trouble + 0.1 * Math.min(8, toFoe[hex]!) - (multiplier > 1 || shift < 0 ? 0.5 : 0) - (prized ? 1 : 0);
  };
  const field = fieldBy(grid, flanks[0]!, cost, cost);
  const least = (hexes: readonly HexId[]): HexId => hexes.reduce((a, b) => (field[b]! < field[a]! ? b : a));
  const line = [least(flanks[1]!)];
  for (let next; field[(next = least([line.at(-1)!, ...grid.around(line.at(-1)!)]))]! < field[line.at(-1)!]!;)
    line.push(next);
  const open = line.filter((hex) => canBeIn(at, mover, hex));
  return open.length <= 3 * ours.length ? open : [];
}
