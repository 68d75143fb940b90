import { Container, ImageSource, Sprite, Texture } from 'pixi.js';
import type { GridStyle } from '../hex/grid';
import { newPen, type Stamp } from './art/pen';

const LONGEST_SIDE = 2048;
/** Pixels of texture kept before those not on show are let go. */
const BUDGET = 8e6;

interface Print {
  texture: Texture;
  left: number;
  top: number;
  scale: number;
}

/** A texture made from a 2D canvas can be uploaded again after the graphics context is lost. */
export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new ImageSource({ resource: canvas }) });
}

/** Prints stamps as textures, each once, at the resolution on screen. */
export class Press {
  readonly decals = new Set<Decal>();
  private prints = new Map<string, Print>();
  private fresh = 0;
  private scale = 1;

  constructor(private readonly style: GridStyle = {}) {}

  /** Reprints everything on show at so many device pixels to a world unit. */
  sharpen(scale: number): void {
    if (scale === this.scale) return;
    const old = this.prints;
    this.scale = scale;
    this.prints = new Map();
    for (const decal of this.decals) decal.show(decal.stamp);
    for (const { texture } of old.values()) texture.destroy(true);
  }

  print(stamp: Stamp): Print {
    const known = this.prints.get(stamp.key);
    if (known) return known;
    if (this.fresh > BUDGET) this.sweep();
    const { x, y, width, height } = stamp.box;
    const scale = Math.min(this.scale, LONGEST_SIDE / Math.max(width, height));
    const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
    const pen = newPen(Math.ceil(width * scale) + 1, Math.ceil(height * scale) + 1);
    pen.context.setTransform(scale, 0, 0, scale, -left, -top);
    stamp.paint(pen.lieAs(this.style));
    const print = { texture: textureOf(pen.context.canvas), left, top, scale };
    this.fresh += pen.context.canvas.width * pen.context.canvas.height;
    this.prints.set(stamp.key, print);
    return print;
  }

  /** Frees every print that no decal shows. */
  sweep(): void {
    const shown = new Set([...this.decals].map(({ stamp }) => stamp.key));
    for (const [key, { texture }] of this.prints) {
      if (shown.has(key)) continue;
      texture.destroy(true);
      this.prints.delete(key);
    }
    this.fresh = 0;
  }
}

/** A stamp on the stage, in world units. A `crisp` one sits on whole pixels, which suits what does not spin. */
export class Decal extends Container {
  private readonly sprite: Sprite;

  constructor(
    private readonly press: Press,
    public stamp: Stamp,
    crisp = false,
  ) {
    super();
    this.sprite = this.addChild(new Sprite({ roundPixels: crisp }));
    press.decals.add(this);
    this.show(stamp);
  }

  show(stamp: Stamp): void {
    const { texture, left, top, scale } = this.press.print(stamp);
    this.stamp = stamp;
    this.sprite.texture = texture;
    this.sprite.scale.set(1 / scale);
    this.sprite.position.set(left / scale, top / scale);
  }

  override destroy(): void {
    this.press.decals.delete(this);
    super.destroy({ children: true });
  }
}
