import type { Editor, Touch } from '../../battlefield/contract';
import { NOWHERE, turned, type Direction, gridOf, styleOf, type Grid, type HexId, type Scenario } from '../../engine';
import type { Path } from '../../formats/places';
import type { WorkshopStore } from './store';
import { withoutPieces, withPiece } from './draft/forces';
import { hasHexside, painted, regionAt, withHexside, withTerrain } from './draft/ground';
import { withEnlisted, withPieceNamed } from './draft/groups';
import { withHoles } from './draft/hexes';
import { withField } from './draft/overrides';
import { listAt, withoutItems, withPruned, withValue } from '../../formats/paths';
import { marksOf, plainValue } from './draft/shapes';
import { withTerm } from './draft/special';

/** What a drag has hold of. */
interface Stroke {
  /** The hex field of the piece or mark being moved. */
  carried?: Path;
  /** Whether it adds or takes away, as its first touch decided. */
  adds: boolean;
}

/** Does to the draft what the designer's pointer does on the map. */
export class PointerEditor implements Editor {
  private stroke: Stroke | undefined;
  private whole: { frame: string; grid: Grid } | undefined;

  constructor(
    private readonly store: WorkshopStore,
    private readonly pointAt: (hex: HexId | undefined) => void,
  ) {}

  /** The map with its holes filled. */
  private get grid(): Grid {
    const { map } = this.store.state.draft;
    const frame = JSON.stringify([map.columns, map.rows, styleOf(map)]);
    if (this.whole?.frame !== frame) this.whole = { frame, grid: gridOf({ ...map, missing: [] }) };
    return this.whole.grid;
  }

  get busy(): boolean {
    return this.stroke !== undefined;
  }

  hover(at: Touch | undefined): void {
    this.pointAt(at?.hex);
  }

  tap(at: Touch | undefined): void {
    const { store } = this;
    const { tool, draft, view, side } = store.state;
    if (!at || (tool.kind !== 'holes' && !view.setting.map.grid.has(at.hex))) return store.set({ selected: undefined });
    const hex = this.grid.label(at.hex);
    const sideId = draft.sides[side]!.id;
    const first = draft.pieces.findIndex((each) => each.hex === hex);
    const piece = this.listed(at) ?? (first < 0 ? undefined : first);
    if (tool.kind === 'select') {
      store.set({ selected: { hex: draft.pieces[piece ?? -1]?.hex ?? hex, piece } });
    } else if (tool.kind === 'enlist') {
      if (piece !== undefined) store.edit(withEnlisted(draft, piece, tool.group, tool.waits));
    } else if (tool.kind === 'name') {
      if (piece === undefined) return;
      store.edit(withPieceNamed(view.setting, tool.path, piece));
      store.set({ tool: { kind: 'select' } });
    } else if (tool.kind === 'piece') {
      const placed = withPiece(store.ruleset, draft, view.look, { side: sideId, type: tool.name, hex });
      store.edit(placed);
      store.set({ selected: { hex, piece: placed.pieces.length - 1 } });
    } else if (tool.kind === 'mark') {
      const { path, shape } = tool.marks;
      const mark = plainValue(shape, { hex, side: sideId, name: hex });
      store.edit(withValue(draft, path, [...listAt(draft, path), mark]));
      store.set({ selected: { hex } });
    } else if (tool.kind === 'pick' && !tool.many) {
      store.attempt((before) => withField(store.ruleset, before, tool.path, hex));
      store.set({ tool: { kind: 'select' } });
    } else store.edit(this.touched(draft, [at], this.adds(at)));
  }

  grab(at: Touch): boolean {
    const { tool, draft, brush } = this.store.state;
    if (['select', 'piece', 'mark', 'name', 'enlist'].includes(tool.kind)) {
      const carried = this.carried(at);
      this.stroke = carried && { carried, adds: true };
    } else if (tool.kind === 'pick' ? tool.many : brush !== 'fill' || !this.brushed()) {
      if (tool.kind === 'pick') this.beginCourse(tool, at.hex);
      this.stroke = { adds: tool.kind === 'pick' || this.adds(at) };
      this.store.edit(this.touched(draft, [at], this.stroke.adds), this.stroke, true);
    }
    return this.stroke !== undefined;
  }

  drag(through: Touch[]): void {
    const { store, stroke } = this;
    const { draft, view } = store.state;
    if (!stroke) return;
    if (!stroke.carried) return store.edit(this.touched(draft, through, stroke.adds), stroke, true);
    const last = through.findLast(({ hex }) => view.setting.map.grid.has(hex));
    if (!last) return;
    const [hex, [list, index]] = [this.grid.label(last.hex), stroke.carried];
    store.edit(withValue(draft, stroke.carried, hex), stroke, true);
    store.set({ selected: { hex, piece: list === 'pieces' ? Number(index) : undefined } });
  }

  drop(kept: boolean): void {
    const { store, stroke } = this;
    this.stroke = undefined;
    if (stroke && !kept) store.abandon(stroke);
    else store.settle();
  }

  /** The hexes that a click would paint. */
  reach(hex: HexId): HexId[] {
    const { brush, tool, view } = this.store.state;
    const { map } = view.setting;
    if (!this.brushed()) return [hex];
    if (brush !== 'fill') return this.grid.within(hex, brush);
    const kinds = tool.kind === 'level' ? map.levels : map.terrain;
    return regionAt(this.grid, hex, (each) => (map.grid.has(each) ? kinds[each] : undefined));
  }

  /** A drag that does not go on from the end of a road begins another. */
  private beginCourse(tool: Extract<WorkshopStore['state']['tool'], { kind: 'pick' }>, hex: HexId): void {
    const { draft } = this.store.state;
    const [map, courses, index] = tool.path;
    const end = this.grid.parse(listAt<string>(draft, tool.path).at(-1));
    if (map !== 'map' || typeof index !== 'number' || end === NOWHERE || this.grid.distance(end, hex) <= 1) return;
    this.store.set({ tool: { ...tool, path: [map, courses!, listAt(draft, [map, courses!]).length] } });
  }

  private brushed(): boolean {
    return ['terrain', 'level', 'holes'].includes(this.store.state.tool.kind);
  }

  /** The piece touched, if the scenario lists it. Others come with the terrain. */
  private listed({ piece }: Touch): number | undefined {
    return piece !== undefined && piece < this.store.state.draft.pieces.length ? piece : undefined;
  }

  private carried(at: Touch): Path | undefined {
    const { draft } = this.store.state;
    const piece = this.listed(at);
    if (piece !== undefined) return ['pieces', piece, 'hex'];
    return marksOf(this.store.ruleset).flatMap(({ path }) => {
      const index = listAt<{ hex: string }>(draft, path).findLastIndex(({ hex }) => hex === this.grid.label(at.hex));
      return index < 0 ? [] : [[...path, index, 'hex']];
    })[0];
  }

  /** A hexside that two hexes share can be listed under either. */
  private namesOf(hex: HexId, side: Direction): [label: string, side: Direction][] {
    const { look, setting } = this.store.state.view;
    const other = look.sharedHexsides ? setting.map.grid.neighbour(hex, side) : NOWHERE;
    const own: [string, Direction] = [this.grid.label(hex), side];
    return other === NOWHERE ? [own] : [own, [this.grid.label(other), turned(side, 3)]];
  }

  private adds({ hex, side }: Touch): boolean {
    const { tool, draft } = this.store.state;
    if (tool.kind === 'hexside') return !this.namesOf(hex, side).some((name) => hasHexside(draft, tool.name, ...name));
    return tool.kind !== 'pick' || !listAt(draft, tool.path).includes(this.grid.label(hex));
  }

  private touched(draft: Scenario, touches: Touch[], adds: boolean): Scenario {
    const { ruleset, state } = this.store;
    const { tool } = state;
    const { map } = state.view.setting;
    const reached = [...new Set(touches.map(({ hex }) => hex))].flatMap((hex) => this.reach(hex));
    const hexes = [...new Set(reached)].filter((hex) => tool.kind === 'holes' || map.grid.has(hex));
    const labels = hexes.map((hex) => this.grid.label(hex));
    switch (tool.kind) {
      case 'terrain':
        return withTerrain(
          draft,
          map,
          tool.name === ruleset.openGround ? undefined : tool.name,
          hexes,
          state.view.look.sharedHexsides,
        );
      case 'level':
        return painted(draft, 'levels', tool.level ? String(tool.level) : undefined, labels);
      case 'holes':
        return withHoles(ruleset, draft, labels, tool.cut);
      case 'hexside':
        return touches
          .filter(({ hex }) => map.grid.has(hex))
          .reduce((result, { hex, side }) => {
            const names = this.namesOf(hex, side);
            if (adds && names.some((name) => hasHexside(result, tool.name, ...name))) return result;
            return names
              .slice(0, adds ? 1 : 2)
              .reduce((edited, name) => withHexside(edited, tool.name, ...name, adds), result);
          }, draft);
      case 'erase':
        return this.erased(draft, touches, labels);
      case 'pick': {
        const had = listAt<string>(draft, tool.path);
        const list = adds
          ? [...had, ...labels.filter((hex) => !had.includes(hex))]
          : had.filter((hex) => !labels.includes(hex));
        return (tool.path[0] === 'triggers' ? withTerm : withPruned)(draft, tool.path, list);
      }
      default:
        return draft;
    }
  }

  /** A click takes the piece under it; a drag, or a click beside the pieces, clears the hex. */
  private erased(draft: Scenario, [first]: Touch[], labels: string[]): Scenario {
    const one = first && !this.stroke ? this.listed(first) : undefined;
    if (one !== undefined) return withoutPieces(draft, (_, index) => index === one);
    const doomed = ({ hex }: { hex?: string }): boolean => hex !== undefined && labels.includes(hex);
    const cleared = withoutPieces(draft, doomed);
    return marksOf(this.store.ruleset).reduce((result, { path }) => withoutItems(result, path, doomed), cleared);
  }
}
