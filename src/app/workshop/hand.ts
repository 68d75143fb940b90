import type { Editor, Touch } from '../../battlefield/contract';
import type { Scenario } from '../../engine/scenario/scenario';
import type { Path } from '../../formats/places';
import { Grid, type HexId } from '../../hex/grid';
import type { Bench } from './store';
import { withoutPieces, withPiece } from './draft/forces';
import { hasHexside, painted, regionAt, withHexside, withTerrain } from './draft/ground';
import { withHoles } from './draft/hexes';
import { withField } from './draft/overrides';
import { listAt, withPruned, withValue } from './draft/paths';
import { marksOf, plainEvaluator } from './draft/shapes';

/** What a drag has hold of. */
interface Stroke {
  /** The hex field of the piece or mark being moved. */
  carried?: Path;
  /** Whether it adds or takes away, as its first touch decided. */
  adds: boolean;
}

/** Does to the draft what the designer's pointer does on the map. */
export class Hand implements Editor {
  private stroke: Stroke | undefined;
  private whole: Grid | undefined;

  constructor(
    private readonly bench: Bench,
    private readonly pointAt: (hex: HexId | undefined) => void,
  ) {}

  /** The map with its holes filled. */
  private get grid(): Grid {
    const { columns, rows } = this.bench.state.draft.map;
    if (this.whole?.columns !== columns || this.whole.rows !== rows) this.whole = new Grid(columns, rows);
    return this.whole;
  }

  get busy(): boolean {
    return this.stroke !== undefined;
  }

  hover(at: Touch | undefined): void {
    this.pointAt(at?.hex);
  }

  tap(at: Touch | undefined): void {
    const { bench } = this;
    const { implement, draft, view, side } = bench.state;
    if (!at || (implement.kind !== 'holes' && !view.setting.map.grid.has(at.hex)))
      return bench.set({ selected: undefined });
    const hex = this.grid.label(at.hex);
    const sideId = draft.sides[side]!.id;
    if (implement.kind === 'select') {
      const first = draft.pieces.findIndex((each) => each.hex === hex);
      const piece = this.listed(at) ?? (first < 0 ? undefined : first);
      bench.set({ selected: { hex: draft.pieces[piece ?? -1]?.hex ?? hex, piece } });
    } else if (implement.kind === 'piece') {
      const placed = withPiece(bench.ruleset, draft, view.look, { side: sideId, type: implement.name, hex });
      bench.edit(placed);
      bench.set({ selected: { hex, piece: placed.pieces.length - 1 } });
    } else if (implement.kind === 'mark') {
      const { path, shape } = implement.marks;
      const mark = plainEvaluator(shape, { hex, side: sideId, name: hex });
      bench.edit(withValue(draft, path, [...listAt(draft, path), mark]));
      bench.set({ selected: { hex } });
    } else if (implement.kind === 'pick' && !implement.many) {
      bench.attempt((before) => withField(bench.ruleset, before, implement.path, hex));
      bench.set({ implement: { kind: 'select' } });
    } else bench.edit(this.touched(draft, [at], this.adds(at)));
  }

  grab(at: Touch): boolean {
    const { implement, draft, brush } = this.bench.state;
    if (implement.kind === 'select' || implement.kind === 'piece' || implement.kind === 'mark') {
      const carried = this.carried(at);
      this.stroke = carried && { carried, adds: true };
    } else if (implement.kind === 'pick' ? implement.many : brush !== 'fill' || !this.brushed()) {
      this.stroke = { adds: implement.kind === 'pick' || this.adds(at) };
      this.bench.edit(this.touched(draft, [at], this.stroke.adds), this.stroke, true);
    }
    return this.stroke !== undefined;
  }

  drag(through: Touch[]): void {
    const { bench, stroke } = this;
    const { draft, view } = bench.state;
    if (!stroke) return;
    if (!stroke.carried) return bench.edit(this.touched(draft, through, stroke.adds), stroke, true);
    const last = through.findLast(({ hex }) => view.setting.map.grid.has(hex));
    if (!last) return;
    const [hex, [list, index]] = [this.grid.label(last.hex), stroke.carried];
    bench.edit(withValue(draft, stroke.carried, hex), stroke, true);
    bench.set({ selected: { hex, piece: list === 'pieces' ? Number(index) : undefined } });
  }

  drop(kept: boolean): void {
    const { bench, stroke } = this;
    this.stroke = undefined;
    if (stroke && !kept) bench.abandon(stroke);
    else bench.settle();
  }

  /** The hexes that a click would paint. */
  reach(hex: HexId): HexId[] {
    const { brush, implement, view } = this.bench.state;
    const { map } = view.setting;
    if (!this.brushed()) return [hex];
    if (brush !== 'fill') return this.grid.within(hex, brush);
    const kinds = implement.kind === 'level' ? map.levels : map.terrain;
    return regionAt(this.grid, hex, (each) => (map.grid.has(each) ? kinds[each] : undefined));
  }

  private brushed(): boolean {
    return ['terrain', 'level', 'holes'].includes(this.bench.state.implement.kind);
  }

  /** The piece touched, if the scenario lists it. Others come with the terrain. */
  private listed({ piece }: Touch): number | undefined {
    return piece !== undefined && piece < this.bench.state.draft.pieces.length ? piece : undefined;
  }

  private carried(at: Touch): Path | undefined {
    const { draft } = this.bench.state;
    const piece = this.listed(at);
    if (piece !== undefined) return ['pieces', piece, 'hex'];
    return marksOf(this.bench.ruleset).flatMap(({ path }) => {
      const index = listAt<{ hex: string }>(draft, path).findLastIndex(({ hex }) => hex === this.grid.label(at.hex));
      return index < 0 ? [] : [[...path, index, 'hex']];
    })[0];
  }

  private adds({ hex, side }: Touch): boolean {
    const { implement, draft } = this.bench.state;
    if (implement.kind === 'hexside') return !hasHexside(draft, implement.name, this.grid.label(hex), side);
    return implement.kind !== 'pick' || !listAt(draft, implement.path).includes(this.grid.label(hex));
  }

  private touched(draft: Scenario, touches: Touch[], adds: boolean): Scenario {
    const { ruleset, state } = this.bench;
    const { implement } = state;
    const { map } = state.view.setting;
    const reached = [...new Set(touches.map(({ hex }) => hex))].flatMap((hex) => this.reach(hex));
    const hexes = [...new Set(reached)].filter((hex) => implement.kind === 'holes' || map.grid.has(hex));
    const labels = hexes.map((hex) => this.grid.label(hex));
    switch (implement.kind) {
      case 'terrain':
        return withTerrain(draft, map, implement.name === ruleset.openGround ? undefined : implement.name, hexes);
      case 'level':
        return painted(draft, 'levels', implement.level ? String(implement.level) : undefined, labels);
      case 'holes':
        return withHoles(ruleset, draft, labels, implement.cut);
      case 'hexside':
        return touches
          .filter(({ hex }) => map.grid.has(hex))
          .reduce(
            (result, { hex, side }) => withHexside(result, implement.name, map.grid.label(hex), side, adds),
            draft,
          );
      case 'erase':
        return this.erased(draft, touches, labels);
      case 'pick': {
        const had = listAt<string>(draft, implement.path);
        const list = adds
          ? [...had, ...labels.filter((hex) => !had.includes(hex))]
          : had.filter((hex) => !labels.includes(hex));
        return withPruned(draft, implement.path, list);
      }
      default:
        return draft;
    }
  }

  /** A click takes the piece under it; a drag, or a click beside the pieces, clears the hex. */
  private erased(draft: Scenario, [first]: Touch[], labels: string[]): Scenario {
    const one = first && !this.stroke ? this.listed(first) : undefined;
    if (one !== undefined) return withoutPieces(draft, (_, index) => index === one);
    return marksOf(this.bench.ruleset).reduce(
      (result, { path }) =>
        withPruned(
          result,
          path,
          listAt<{ hex: string }>(result, path).filter(({ hex }) => !labels.includes(hex)),
        ),
      withoutPieces(draft, ({ hex }) => labels.includes(hex)),
    );
  }
}
