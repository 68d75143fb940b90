import type { Icon, Look, SpecialMark } from '../../engine';
import { turned, type Direction } from '../../hex/directions';
import type { HexId } from '../../hex/grid';
import { corners, sideOf, type Layout, type Point } from '../geometry';
import { shade } from './colour';
import { objectiveRing } from './objectives';
import { GOLD, IVORY, line, polygon, slab, stamp, type Stamp } from './pen';
import { sideColour, SPECIAL } from './pieces';

/** Some hexes that a special rule concerns, with a word or a figure for their tab. */
export interface Mark extends Pick<SpecialMark, 'kind' | 'hexes' | 'side' | 'active' | 'holder'> {
  label: string;
}

interface Placed {
  hex: HexId;
  stamp: Stamp;
}

export const MARK_ICONS: Record<Mark['kind'], Icon> = {
  objective: import.meta.icon('round-star'),
  exit: import.meta.icon('exit-door'),
  enter: import.meta.icon('entry-door'),
  trigger: import.meta.icon('footsteps'),
  terrain: import.meta.icon('claw-hammer'),
  ground: import.meta.icon('sparkles'),
  aura: SPECIAL,
  stance: import.meta.icon('shield'),
};

/** Tabs stand in rows across the top of a hex, since a piece shows its strength at its foot. A wider row would hide those of the two pieces above. */
const [TOP_ROW, ROW_HEIGHT, ROW_WIDTH] = [-41, 20, 48];

/** The border is solid while the rule is in force, and broken while it is still to come. */
function zoneStamp({ kind, active }: Mark, colour: string, borders: readonly Direction[]): Stamp {
  return stamp(`zone ${kind} ${active} ${colour} ${borders.join()}`, 56, (pen) => {
    const [whole, border] = [polygon(corners(pen.centre)), new Path2D()];
    for (const side of borders) line(sideOf(pen.centre, side), border);
    const dashes = active ? [] : kind === 'trigger' ? [0.1, 8.6] : [8, 9.3];
    const light = shade(colour, 0.45);
    if (kind !== 'objective') pen.fill(whole, `${light}${kind === 'aura' ? '26' : '38'}`);
    if (kind === 'exit' || kind === 'enter') {
      pen.within(whole, () => {
        for (let x = -108; x <= 108; x += 18) pen.stroke(new Path2D(`M${x - 52} 52l104-104`), `${colour}55`, 4);
      });
    }
    const width = kind === 'aura' ? 1.4 : 3.8;
    pen.stroke(border, `${IVORY}${kind === 'aura' ? '90' : 'd0'}`, width + 2.4);
    pen.stroke(border, colour, width, dashes);
  });
}

function tabWidth({ label }: Mark): number {
  return label ? 30 + label.length * 8.6 : 22;
}

function tabStamp(mark: Mark, colour: string, { x, y }: Point): Stamp {
  const [{ kind, label }, half] = [mark, tabWidth(mark) / 2];
  return stamp(`mark ${kind} ${colour} ${label} ${x} ${y}`, Math.max(56, Math.abs(x) + half + 4), (pen) => {
    const tab = slab(x - half, y - 10, 2 * half, 20, 10);
    pen.shadowed('#000a', 3, 1, () => pen.fill(tab, shade(colour, -0.35)));
    pen.stroke(tab, kind === 'objective' ? GOLD : IVORY, 1.4);
    pen.drawIcon(MARK_ICONS[kind], { x: x + 11 - half + (label ? 1 : 0), y }, 15, '#fff3c4');
    pen.write(label, { x: x + 8.5, y }, 13.5, IVORY);
  });
}

/** Where the tabs of one hex stand. Those for which four rows have no room are left out. */
function tabPlaces(marks: readonly Mark[]): Point[] {
  const rows: number[][] = [];
  const across = (widths: readonly number[]): number => widths.reduce((sum, width) => sum + width, 0);
  for (const width of marks.map(tabWidth)) {
    const row = rows.at(-1);
    if (row && across(row) + width <= ROW_WIDTH) row.push(width);
    else rows.push([width]);
  }
  return rows.slice(0, 4).flatMap((row, down) =>
    row.map((width, at) => ({
      x: across(row.slice(0, at)) + (width - across(row)) / 2,
      y: TOP_ROW + down * ROW_HEIGHT,
    })),
  );
}

/** The middle hex of each separate patch. */
function middlesOf(hexes: readonly HexId[], { grid }: Layout): HexId[] {
  const left = new Set(hexes);
  return hexes.flatMap((first) => {
    if (!left.delete(first)) return [];
    const patch = [first];
    for (const hex of patch) patch.push(...grid.around(hex).filter((next) => left.delete(next)));
    return patch.sort((a, b) => a - b)[patch.length >> 1]!;
  });
}

/** What marks put under the pieces, and the tabs that they put over them. */
export function markStamps(marks: readonly Mark[], look: Look, layout: Layout): { under: Placed[]; over: Placed[] } {
  const colourOf = ({ side, holder = -1 }: Mark): string => sideColour(look, holder < 0 ? side : holder);
  const under: Placed[] = [];
  const tabbed = new Map<HexId, Mark[]>();
  for (const mark of marks) {
    const { kind, hexes, holder = -1 } = mark;
    const [colour, inside] = [colourOf(mark), new Set(hexes)];
    for (const hex of hexes) {
      const borders = [0, 1, 2, 3, 4, 5].filter((way) => !inside.has(layout.grid.neighbour(hex, way)));
      const onScreen = borders.map((way) => turned(way, layout.turned ? 3 : 0));
      if (kind !== 'objective' || hexes.length > 1) under.push({ hex, stamp: zoneStamp(mark, colour, onScreen) });
      if (kind === 'objective') under.push({ hex, stamp: objectiveRing(colour, holder >= 0) });
    }
    // An aura's own leader would be hidden by its tab.
    for (const hex of kind === 'aura' ? [] : middlesOf(hexes, layout))
      tabbed.set(hex, [...(tabbed.get(hex) ?? []), mark]);
  }
  const over = [...tabbed].flatMap(([hex, here]) =>
    tabPlaces(here).map((place, at) => ({ hex, stamp: tabStamp(here[at]!, colourOf(here[at]!), place) })),
  );
  return { under, over };
}
