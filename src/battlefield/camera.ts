import { clamp, grown, middleOf, type Box, type Point } from './geometry';

const CLOSEST = 3;
/** Ground shown round a fitted map, and how much more a drag can uncover, in world units. */
const MARGIN = 10;
const SLACK = 60;

/** What part of the world is on screen. Screen points are CSS pixels from the view's top left. */
export class Camera {
  width = 1;
  height = 1;
  /** CSS pixels to a world unit. */
  zoom = 1;
  private centre: Point = { x: 0, y: 0 };
  private fitted = true;

  constructor(private bounds: Box) {}

  get view(): Box {
    return { ...this.toWorld({ x: 0, y: 0 }), width: this.width / this.zoom, height: this.height / this.zoom };
  }

  toWorld({ x, y }: Point): Point {
    const { centre, zoom, width, height } = this;
    return { x: centre.x + (x - width / 2) / zoom, y: centre.y + (y - height / 2) / zoom };
  }

  toScreen({ x, y }: Point): Point {
    const { centre, zoom, width, height } = this;
    return { x: (x - centre.x) * zoom + width / 2, y: (y - centre.y) * zoom + height / 2 };
  }

  /** The part of a box that is in view, in shares of its width and height. */
  shareOf(whole: Box): Box {
    const { x, y, width, height } = this.view;
    return {
      x: (x - whole.x) / whole.width,
      y: (y - whole.y) / whole.height,
      width: width / whole.width,
      height: height / whole.height,
    };
  }

  /** Looks at a point given in such shares. */
  centreOn(share: Point, { x, y, width, height }: Box): void {
    this.centre = { x: x + share.x * width, y: y + share.y * height };
    this.confine();
  }

  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    if (this.fitted) this.fit();
    else this.zoomBy(1);
  }

  fit(): void {
    this.zoom = this.widest();
    this.confine();
  }

  /** Changes what there is to see. A view of the whole stays one. */
  reframe(bounds: Box): void {
    this.bounds = bounds;
    this.resize(this.width, this.height);
  }

  /** Keeps the same hexes in view when the map is turned. */
  turn(bounds: Box): void {
    this.bounds = bounds;
    this.centre = { x: -this.centre.x, y: -this.centre.y };
  }

  pan(by: Point): void {
    this.centre = { x: this.centre.x - by.x / this.zoom, y: this.centre.y - by.y / this.zoom };
    this.confine();
  }

  /** Zooms, keeping what lies under `about` in place. */
  zoomBy(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toWorld(about);
    this.zoom = clamp(this.zoom * factor, this.widest(), CLOSEST);
    const now = this.toScreen(held);
    this.pan({ x: about.x - now.x, y: about.y - now.y });
  }

  /** The least pan that brings a box into view, or that centres one too large for it. */
  panTo(box: Box): Point {
    const { x, y } = this.toScreen(box);
    const shift = (start: number, length: number, room: number): number =>
      length > room ? (room - length) / 2 - start : clamp(start, 0, room - length) - start;
    return { x: shift(x, box.width * this.zoom, this.width), y: shift(y, box.height * this.zoom, this.height) };
  }

  private widest(): number {
    const { width, height } = grown(this.bounds, MARGIN);
    return Math.min(this.width / width, this.height / height, CLOSEST / 1.5);
  }

  private confine(): void {
    this.fitted = this.zoom <= this.widest() * 1.0001;
    const limits = grown(this.bounds, this.fitted ? 0 : SLACK);
    const middle = middleOf(limits);
    const playX = Math.max(0, (limits.width - this.width / this.zoom) / 2);
    const playY = Math.max(0, (limits.height - this.height / this.zoom) / 2);
    this.centre = {
      x: clamp(this.centre.x, middle.x - playX, middle.x + playX),
      y: clamp(this.centre.y, middle.y - playY, middle.y + playY),
    };
  }
}
