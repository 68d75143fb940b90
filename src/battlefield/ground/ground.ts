import { Container, Sprite } from 'pixi.js';
import type { HexId } from '../../hex/grid';
import { newPen, penOf } from '../art/pen';
import { textureOf } from '../decals';
import { grown, HEX, holds, overlap, type Box, type Layout, type Point } from '../geometry';
import { FADE } from '../themes/kit/frame';
import type { Theme } from '../themes/theme';
import { paintBackdrop, type Backdrop } from './backdrop';
import { chunksFor, tilingFor, type Chunk, type Tiling } from './chunks';
import { paintFlat } from './flat';
import { paintLabels } from './labels';
import { replanned, type Plan } from './plan';
import { discard, WORKERS, type Painting, type Studio } from './studio';

/** Chunks kept beyond those the view needs. */
const SPARE = 24;
const FLAT_SIDE = 1024;

interface Tile extends Chunk {
  painting: Painting;
  sprite: Sprite;
  /** The plan has changed, so it only stands in until it is repainted. */
  stale: boolean;
  /** Hexes edited since it was painted, which show in flat colour meanwhile. */
  wet: HexId[];
}

function spriteOver(box: Box, canvas: HTMLCanvasElement): Sprite {
  return new Sprite({ texture: textureOf(canvas), ...box });
}

/** The painted ground: flat colours at once, then the chunks in view, each as it comes from the studio. */
export class Ground {
  readonly layer = new Container({ sortableChildren: true });
  /** Least recently wanted first. */
  private readonly tiles = new Map<string, Tile>();
  private readonly underway = new Set<string>();
  private wanted: Chunk[] = [];
  private flat: Sprite;
  private tiling: Tiling | undefined;
  private backdrop: Backdrop | undefined;
  private labels = false;
  private ratio = 1;
  private failed = false;
  private turns = 0;

  constructor(
    private readonly studio: Studio,
    private readonly theme: Theme,
    private plan: Plan,
    private layout: Layout,
    private readonly painted: () => void,
  ) {
    this.flat = this.flatten();
  }

  /** Whether everything in view is painted. */
  get done(): boolean {
    return this.failed || this.wanted.every(({ key }) => this.tiles.get(key)?.stale === false);
  }

  /** Takes a new plan, and repaints round the points that changed; with none given, everywhere. */
  replan(plan: Plan, layout: Layout, changed?: readonly Point[]): void {
    const turned = plan.sign !== this.plan.sign;
    this.plan = plan;
    this.layout = layout;
    this.flat.destroy(true);
    this.flat = this.flatten();
    for (const [key, tile] of new Map(this.tiles)) {
      const reach = grown(tile.box, FADE);
      tile.stale ||= changed?.some((point) => holds(reach, point)) ?? true;
      if (!turned) continue;
      // The old picture, upside down, stands in while the light is put right.
      const { sprite, box } = tile;
      sprite.position.set(-sprite.x, -sprite.y);
      sprite.scale.set(-sprite.scale.x, -sprite.scale.y);
      tile.box = { ...box, x: -box.x - box.width, y: -box.y - box.height };
      this.tiles.delete(key);
      this.tiles.set((tile.key = `turned ${(this.turns += 1)}`), tile);
    }
  }

  /** Takes the plan of an edited map. The edit shows at once, and is painted properly when the editing pauses. */
  revise(plan: Plan, layout: Layout): void {
    const edited = replanned(this.plan, plan);
    const trimmings = ({ scenery, dividers }: Plan): string => JSON.stringify([scenery, dividers]);
    const everywhere = trimmings(plan) !== trimmings(this.plan);
    if (edited.length === 0 && !everywhere) return;
    this.replan(plan, layout, everywhere ? undefined : edited.map((hex) => layout.centre(hex)));
    for (const tile of this.tiles.values()) {
      const reach = grown(tile.box, HEX.radius);
      const wet = edited.filter((hex) => holds(reach, layout.centre(hex)));
      tile.wet = tile.wet.concat(wet);
      if (wet.length > 0) this.letter(tile);
    }
  }

  setBackdrop(backdrop: Backdrop | undefined): void {
    if (backdrop === this.backdrop) return;
    this.backdrop = backdrop;
    for (const tile of this.tiles.values()) this.letter(tile);
  }

  setLabels(shown: boolean): void {
    if (shown === this.labels) return;
    this.labels = shown;
    for (const tile of this.tiles.values()) this.letter(tile);
  }

  /** Asks for chunks of so many device pixels to a world unit from now on. */
  sharpen(view: Box, scale: number, ratio: number): void {
    this.tiling = tilingFor(view, scale, this.tiling);
    if (ratio === this.ratio) return;
    this.ratio = ratio;
    if (this.labels) for (const tile of this.tiles.values()) this.letter(tile);
  }

  /** Shows what is in view and orders what is missing. In mid-zoom, nothing is ordered. */
  update(view: Box, zooming: boolean): void {
    const painted = grown(this.plan.bounds, FADE);
    this.wanted =
      zooming || !this.tiling ? [] : chunksFor(view, this.tiling).filter(({ box }) => overlap(box, painted));
    const keys = new Set(this.wanted.map(({ key }) => key));
    for (const chunk of this.wanted) {
      const tile = this.tiles.get(chunk.key);
      if (tile && this.tiles.delete(chunk.key)) this.tiles.set(chunk.key, tile);
      if (tile?.stale !== false && !this.failed) void this.order(chunk);
    }
    const complete = !zooming && this.done && !this.failed;
    this.flat.visible = !complete;
    for (const tile of this.tiles.values()) {
      const wanted = keys.has(tile.key);
      tile.sprite.visible = wanted || (!complete && overlap(tile.box, view));
      tile.sprite.zIndex = tile.stale ? 1 : wanted ? 3 : 2;
      if (!wanted && !zooming && (this.tiles.size > keys.size + SPARE || (complete && tile.stale))) this.drop(tile);
    }
  }

  destroy(): void {
    this.studio.close();
    for (const tile of this.tiles.values()) this.drop(tile);
    this.flat.destroy(true);
    this.layer.destroy();
  }

  private flatten(): Sprite {
    const { bounds } = this.plan;
    const scale = Math.min(1, FLAT_SIDE / Math.max(bounds.width, bounds.height));
    const pen = newPen(Math.ceil(bounds.width * scale), Math.ceil(bounds.height * scale));
    pen.context.setTransform(scale, 0, 0, scale, -bounds.x * scale, -bounds.y * scale);
    paintFlat(pen, this.plan, this.layout, this.theme);
    return this.layer.addChild(spriteOver(bounds, pen.context.canvas));
  }

  private async order(chunk: Chunk): Promise<void> {
    if (this.underway.has(chunk.key) || this.underway.size > WORKERS) return;
    const { plan } = this;
    this.underway.add(chunk.key);
    try {
      const painting = await this.studio.paint(plan, chunk.patch);
      if (this.layer.destroyed || plan !== this.plan) discard(painting);
      else this.hang(chunk, painting);
    } catch (error) {
      // The flat colours are enough to play on.
      this.failed = true;
      console.error('The ground could not be painted.', error);
    }
    this.underway.delete(chunk.key);
    if (!this.layer.destroyed) this.painted();
  }

  private hang(chunk: Chunk, painting: Painting): void {
    const old = this.tiles.get(chunk.key);
    if (old) this.drop(old);
    const sprite = this.layer.addChild(spriteOver(chunk.box, newPen(painting.width, painting.height).context.canvas));
    const tile = { ...chunk, painting, sprite, stale: false, wet: [] };
    this.tiles.set(chunk.key, tile);
    this.letter(tile);
  }

  /** Copies a tile's painting to its texture, with the map's picture and the labels if they are on. */
  private letter({ sprite, painting, patch, box, stale, wet }: Tile): void {
    const { source } = sprite.texture;
    const pen = penOf(source.resource);
    pen.context.resetTransform();
    pen.context.drawImage(painting, 0, 0);
    pen.context.setTransform(patch.scale, 0, 0, patch.scale, -patch.x, -patch.y);
    paintFlat(pen, this.plan, this.layout, this.theme, wet);
    if (this.backdrop) paintBackdrop(pen, this.backdrop, this.plan, this.layout, box);
    if (this.labels && (!stale || wet.length > 0))
      paintLabels(pen, this.plan, this.layout, box, patch.scale / this.ratio, this.theme.lettering);
    source.update();
  }

  private drop(tile: Tile): void {
    this.tiles.delete(tile.key);
    tile.sprite.destroy(true);
    discard(tile.painting);
  }
}
