import { Container } from 'pixi.js';
import type { Board, Look } from '../engine';
import { turned, type Direction } from '../hex/directions';
import { arrowStamp, sightStamp } from './art/arrows';
import { markStamps } from './art/marks';
import { objectiveStamps } from './art/objectives';
import { emblemStamps, pileStamps } from './art/factions';
import type { Stamp } from './art/pen';
import { sideColour } from './art/pieces';
import { dangerStamp, reachStamp, regionStamp, tagScale, tagStamp } from './art/regions';
import { reachMark, toneStamp } from './art/tones';
import { attackStamp, lossStamp, trailStamp } from './art/traces';
import type { Overlay, Spot, Tone, Trace } from './contract';
import { Decal, type Press } from './decals';
import { ORIGIN, type Layout, type Point } from './geometry';
import type { Scene } from './ground/plan';

/** The tones that invite a click. */
export const OFFERS: ReadonlySet<Tone> = new Set([
  'select',
  'selected',
  'move',
  'threat',
  'spent',
  'attack',
  'retreat',
]);

/** The hexes that have these are outlined together. */
const REACH: ReadonlySet<Tone> = new Set(['move', 'threat', 'spent']);

/** Whether the overlay invites a click on this spot. */
export function offers(overlay: Overlay, board: Board, spot: Spot): boolean {
  return (
    overlay.hexes.some(({ hex, tone }) => hex === spot.hex && OFFERS.has(tone)) ||
    overlay.pieces.some(({ piece, tone }) => board.pieces[piece]?.hex === spot.hex && OFFERS.has(tone))
  );
}

/** Objectives, marks, emblems and piles, and the overlay's hexes and lines. A piece's own tones travel with its token. */
export class Hints {
  readonly objectives = new Container();
  readonly under = new Container();
  private readonly piles = new Container();
  private readonly lines = new Container();
  readonly over = new Container({ children: [this.piles, this.lines] });

  constructor(private readonly press: Press) {}

  showObjectives({ look, board, marks = [] }: Scene, layout: Layout): void {
    const { under, over } = markStamps(marks, look, layout);
    this.clear(this.objectives);
    this.clear(this.piles);
    for (const { hex, stamp } of [...under, ...objectiveStamps(look, board), ...emblemStamps(look, board)]) {
      this.put(this.objectives, stamp, layout.centre(hex));
    }
    for (const { hex, stamp } of [...over, ...pileStamps(look, board)]) this.put(this.piles, stamp, layout.centre(hex));
  }

  show(overlay: Overlay, layout: Layout, look: Look, zoom: number): void {
    const { hexes, arrows, sight, regions = [], traces = [], danger } = overlay;
    this.clear(this.under);
    this.clear(this.lines);
    this.outline(new Set(danger), dangerStamp, layout);
    for (const trace of traces) this.keep(trace, layout, look, zoom);
    for (const { hexes: inside, side, label } of regions) {
      const colour = sideColour(look, side);
      this.outline(new Set(inside), (borders) => regionStamp(colour, borders), layout);
      if (label) this.put(this.lines, tagStamp(colour, label.text, tagScale(zoom)), layout.centre(label.hex));
    }
    const reach = new Set(hexes.flatMap(({ hex, tone }) => (REACH.has(tone) && layout.grid.has(hex) ? hex : [])));
    this.outline(reach, reachStamp, layout);
    for (const { hex, tone } of hexes) {
      if (!layout.grid.has(hex)) continue;
      this.put(
        tone === 'obstacle' || tone === 'cursor' ? this.lines : this.under,
        REACH.has(tone) ? reachMark(tone) : toneStamp(tone, 'hex'),
        layout.centre(hex),
      );
    }
    if (sight) this.put(this.lines, sightStamp(layout.centre(sight.from), layout.centre(sight.to), sight.blocked));
    for (const { path, tone } of arrows) {
      const centres = path.filter((hex) => layout.grid.has(hex)).map((hex) => layout.centre(hex));
      if (centres.length > 1) this.put(this.lines, arrowStamp(centres, tone));
    }
  }

  private keep(trace: Trace, layout: Layout, look: Look, zoom: number): void {
    const hexes = trace.kind === 'loss' ? [trace.hex] : trace.path;
    const [first, ...rest] = hexes.filter((hex) => layout.grid.has(hex)).map((hex) => layout.centre(hex));
    if (!first) return;
    if (trace.kind === 'loss') return this.put(this.lines, lossStamp(trace.loss, tagScale(zoom)), first);
    const [points, colour] = [
      rest.map(({ x, y }) => ({ x: x - first.x, y: y - first.y })),
      sideColour(look, trace.side),
    ];
    if (!points[0] || (points[0].x === 0 && points[0].y === 0)) return;
    if (trace.kind === 'attack') this.put(this.lines, attackStamp(points[0], colour), first);
    else this.put(this.under, trailStamp([ORIGIN, ...points], colour), first);
  }

  private outline(inside: ReadonlySet<number>, stampFor: (borders: Direction[]) => Stamp, layout: Layout): void {
    for (const hex of inside) {
      const borders = [0, 1, 2, 3, 4, 5].filter((side) => !inside.has(layout.grid.neighbour(hex, side)));
      const onScreen = borders.map((side) => turned(side, layout.turned ? 3 : 0));
      this.put(this.under, stampFor(onScreen), layout.centre(hex));
    }
  }

  private clear(layer: Container): void {
    for (const decal of layer.removeChildren()) decal.destroy();
  }

  private put(layer: Container, stamp: Stamp, place: Point = ORIGIN): void {
    layer.addChild(new Decal(this.press, stamp, true)).position.copyFrom(place);
  }
}
