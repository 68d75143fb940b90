import { Container } from 'pixi.js';
import type { Board, GameEvent, Piece } from '../engine';
import type { Direction } from '../hex/directions';
import type { HexId } from '../hex/grid';
import { glideTo } from './animation/glide';
import { storyOf } from './animation/story';
import type { Theatre } from './animation/theatre';
import { Timeline } from './animation/timeline';
import type { Mark } from './art/marks';
import { detailAt, facingAngle } from './art/pieces';
import { Camera } from './camera';
import { Carrying } from './carrying';
import type { Battlefield, BattlefieldOptions, Overlay, Spot } from './contract';
import { Press } from './decals';
import { Drafting } from './drafting';
import { boxAround, HEX, Layout, stepped, type Box, type Point } from './geometry';
import { loadPictures, loadBackdrop } from './ground/backdrop';
import { Ground } from './ground/ground';
import { changedHexes, planOf, type Scene } from './ground/plan';
import { Studio } from './ground/studio';
import { Hints, offers } from './hints';
import { listen } from './input';
import { paintMinimap } from './minimap';
import { extentOf } from './outside';
import { pictureOf } from './picture';
import { slotsIn, spotAt } from './spots';
import { Surface } from './surface';
import type { Theme } from './themes/theme';
import { Tokens } from './tokens';

/** Milliseconds a zoom must rest before everything is repainted to suit it. */
const ZOOM_REST = 140;
/** The most device pixels to a world unit that anything is painted at. */
const SHARPEST = 5.6;

class View implements Battlefield {
  private readonly life = new AbortController();
  private readonly world = new Container({ isRenderGroup: true });
  private readonly stage = new Container({ children: [this.world] });
  private readonly press: Press;
  private readonly timeline = new Timeline();
  private readonly hints: Hints;
  private readonly listeners = new Set<() => void>();
  private readonly camera: Camera;
  private readonly ground: Ground;
  private readonly tokens: Tokens;
  private readonly theatre: Theatre;
  private readonly drafting: Drafting | undefined;
  private layout: Layout;
  /** The board last given, which input refers to, and the one whose ground is on show. */
  private scene: Scene;
  private shown: Board;
  private overlay: Overlay = { hexes: [], pieces: [], arrows: [] };
  private hovered: Spot | undefined;
  private dragging = false;
  private labels = false;
  private speed = 1;
  private ratio = 1;
  private frame: number | undefined;
  private lastFrame: number | undefined;
  private zooming: ReturnType<typeof setTimeout> | undefined;
  private decoding = 0;
  private waiting: { whole: boolean; resolve: () => void }[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly theme: Theme,
    private readonly options: BattlefieldOptions,
  ) {
    const { map, look, board } = options;
    const { timeline } = this;
    const press = (this.press = new Press(map.grid));
    const hints = (this.hints = new Hints(press));
    const layout = (this.layout = new Layout(map.grid));
    this.scene = { map, look, board, blocks: options.blocks ?? false };
    this.shown = board;
    this.drafting =
      options.editor &&
      new Drafting(
        options.editor,
        map.grid,
        (at) => this.camera.toWorld(at),
        (at) => this.spotAt(at),
      );
    const camera = (this.camera = new Camera(this.drafting?.bounds ?? layout.bounds));
    const tokens = (this.tokens = new Tokens(press, look, theme.paintPiece, layout));
    this.ground = new Ground(new Studio(options.themes), theme, planOf(this.scene, layout), layout, () =>
      this.redraw(),
    );
    const effects = new Container();
    this.theatre = { look, camera, press, tokens, timeline, effects };
    this.world.addChild(this.ground.layer, hints.objectives, hints.under, tokens.layer, hints.over, effects);
    this.measure();
    this.sharpen();
    this.land(board);
    this.draw();
    this.attend();
    if (map.picture ?? look.pictures) void this.hangPicture();
  }

  show(board: Board, events: readonly GameEvent[] = []): void {
    if (this.life.signal.aborted) return;
    this.scene = { ...this.scene, board };
    const acted = events.length > 0 && this.speed > 0 && !document.hidden;
    if (acted) this.makeRoom([...this.shown.pieces, ...board.pieces]);
    this.timeline.tell([...(acted ? storyOf(this.theatre, events) : []), () => this.land(board)]);
    if (!acted) this.timeline.finish();
    this.redraw();
  }

  revise(scene: Scene): void {
    if (this.life.signal.aborted) return;
    const { picture } = this.scene.map;
    this.timeline.finish();
    this.scene = { ...this.scene, ...scene };
    this.shown = scene.board;
    this.layout = this.tokens.layout = new Layout(scene.map.grid, this.layout.turned);
    this.ground.revise(planOf(scene, this.layout), this.layout);
    if (scene.map.picture !== picture) void this.hangPicture();
    this.land(scene.board);
    this.redraw();
  }

  setOverlay(overlay: Overlay): void {
    if (this.life.signal.aborted) return;
    this.overlay = overlay;
    this.hints.show(overlay, this.layout, this.scene.look, this.camera.zoom);
    this.tokens.setTones(overlay.pieces);
    this.setCursor();
    this.redraw();
  }

  setMarks(marks: readonly Mark[]): void {
    if (this.life.signal.aborted) return;
    this.scene = { ...this.scene, marks };
    this.hints.showObjectives({ ...this.scene, board: this.shown }, this.layout);
    this.redraw();
  }

  setTurned(turned: boolean): void {
    if (this.life.signal.aborted || turned === this.layout.turned) return;
    this.timeline.finish();
    this.layout = this.tokens.layout = new Layout(this.scene.map.grid, turned);
    this.camera.turn(this.layout.bounds);
    this.ground.replan(planOf(this.scene, this.layout), this.layout);
    this.land(this.scene.board);
    this.setOverlay(this.overlay);
  }

  setLabels(shown: boolean): void {
    this.labels = shown;
    this.ground.setLabels(shown);
    this.redraw();
  }

  setBlocks(blocks: boolean): void {
    if (this.life.signal.aborted) return;
    this.scene = { ...this.scene, blocks };
    this.sharpen();
    this.redraw();
  }

  setSpeed(speed: number): void {
    this.speed = speed > 0 ? speed : 0;
    if (this.speed === 0) this.timeline.finish();
    this.redraw();
  }

  zoomBy(factor: number, about?: Point): void {
    if (factor > 0) this.rezoom(() => this.camera.zoomBy(factor, about));
  }

  fit(): void {
    this.rezoom(() => this.camera.fit());
  }

  view(): Box {
    return this.camera.shareOf(this.layout.bounds);
  }

  centreOn(share: Point): void {
    this.camera.centreOn(share, this.layout.bounds);
    this.redraw();
  }

  sketch(canvas: HTMLCanvasElement): void {
    paintMinimap(canvas, this.scene, this.layout, this.theme);
  }

  reveal(hexes: readonly HexId[]): void {
    const centres = hexes.filter((hex) => this.layout.grid.has(hex)).map((hex) => this.layout.centre(hex));
    if (centres.length === 0 || this.life.signal.aborted) return;
    const glide = glideTo(this.camera, boxAround(centres, HEX.radius));
    if (!glide) return;
    if (this.speed > 0) this.timeline.flourish(glide);
    else glide.play(1);
    this.redraw();
  }

  locate({ hex, piece }: Spot): Point {
    const centre = this.layout.centre(hex);
    const slot = slotsIn(this.scene, hex, true).find((each) => each.piece === piece);
    const away = this.tokens.outside().find((token) => token.piece.id === piece)?.rest;
    const { x, y } = this.camera.toScreen(away ?? { x: centre.x + (slot?.x ?? 0), y: centre.y + (slot?.y ?? 0) });
    const { left, top, width, height } = this.surface.canvas.getBoundingClientRect();
    return { x: left + (x * width) / this.camera.width, y: top + (y * height) / this.camera.height };
  }

  spotUnder({ x, y }: Point): Spot | undefined {
    const { left, top, width, height } = this.surface.canvas.getBoundingClientRect();
    return this.spotAt({ x: ((x - left) * this.camera.width) / width, y: ((y - top) * this.camera.height) / height });
  }

  hexWidth(): number {
    return HEX.width * this.camera.zoom;
  }

  locateSide(hex: HexId, direction: Direction): Point & { angle: number } {
    const angle = facingAngle(this.scene.look, this.layout, direction);
    return { ...this.camera.toScreen(stepped(this.layout.centre(hex), angle, HEX.width / 2)), angle };
  }

  onFrame(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  settled(whole = true): Promise<void> {
    if (this.life.signal.aborted) return Promise.resolve();
    this.redraw();
    return new Promise((resolve) => this.waiting.push({ whole, resolve }));
  }

  picture(): Promise<Blob> {
    return pictureOf(this.scene, this.options.themes, this.layout, this.labels);
  }

  destroy(): void {
    if (this.life.signal.aborted) return;
    this.timeline.finish();
    this.life.abort();
    cancelAnimationFrame(this.frame ?? 0);
    clearTimeout(this.zooming);
    this.ground.destroy();
    this.tokens.destroy();
    this.stage.destroy({ children: true });
    this.press.sweep();
    this.surface.destroy();
    for (const { resolve } of this.waiting.splice(0)) resolve();
  }

  private attend(): void {
    const { signal } = this.life;
    const pan = (by: Point): void => {
      this.camera.pan(by);
      this.redraw();
    };
    const { carrier } = this.options;
    const carrying =
      carrier &&
      new Carrying(carrier, {
        tokens: this.tokens,
        toWorld: (at) => this.camera.toWorld(at),
        spotAt: (at) => this.spotAt(at),
        moved: (over) => {
          this.hover(over, over !== undefined);
          this.redraw();
        },
      });
    listen(
      this.surface.canvas,
      {
        pan,
        zoom: (factor, about) => this.zoomBy(factor, about),
        tap: (at) => this.options.onTap?.(this.spotAt(at)),
        hover: (at, dragging) => carrying?.busy || this.hover(at && this.spotAt(at), dragging),
        stroke: carrying,
        ...(carrying && { holds: (at) => this.spotAt(at)?.piece !== undefined }),
        ...this.drafting?.listener,
      },
      signal,
    );
    this.surface.watch(() => {
      this.rezoom(() => this.measure());
      // Resizing blanks the canvas, and the next frame would be too late.
      this.draw();
    }, signal);
  }

  private async hangPicture(): Promise<void> {
    const { picture } = this.scene.map;
    this.decoding++;
    const [backdrop, pictures] = await Promise.all([loadBackdrop(picture), loadPictures(this.scene.look)]);
    this.decoding--;
    if (picture !== this.scene.map.picture || this.life.signal.aborted) return this.redraw();
    this.ground.setBackdrop(backdrop);
    this.tokens.setPictures(pictures);
    this.redraw();
  }

  private spotAt(at: Point): Spot | undefined {
    return spotAt(this.scene, this.tokens, this.camera.toWorld(at));
  }

  private hover(spot: Spot | undefined, dragging: boolean): void {
    const moved = spot?.hex !== this.hovered?.hex || spot?.piece !== this.hovered?.piece;
    this.hovered = spot;
    this.dragging = dragging;
    this.setCursor();
    if (!moved) return;
    this.tokens.pointAt(spot?.hex);
    if (this.scene.look.piled) this.redraw();
    this.options.onHover?.(spot);
  }

  private setCursor(): void {
    const offered = this.hovered && offers(this.overlay, this.scene.board, this.hovered);
    this.surface.canvas.style.cursor = this.dragging ? 'grabbing' : offered ? 'pointer' : '';
  }

  /** Shows exactly this board. */
  private land(board: Board): void {
    const { layout } = this;
    const changed = changedHexes(this.scene.map, this.shown, board).map((hex) => layout.centre(hex));
    if (changed.length > 0) this.ground.replan(planOf({ ...this.scene, board }, layout), layout, changed);
    this.shown = board;
    this.makeRoom([...board.pieces, ...this.scene.board.pieces]);
    this.tokens.jumpTo(board.pieces);
    this.hints.showObjectives({ ...this.scene, board }, layout);
  }

  /** Keeps any pieces that stand outside the map within the camera's reach. */
  private makeRoom(pieces: readonly Piece[]): void {
    const { look } = this.scene;
    if (look.outside && !this.drafting) this.rezoom(() => this.camera.reframe(extentOf(look, pieces, this.layout)));
  }

  private measure(): void {
    const { width, height, ratio } = this.surface.measure();
    this.ratio = ratio;
    this.camera.resize(width, height);
  }

  private sharpen(): void {
    const scale = Math.min(SHARPEST, this.camera.zoom * this.ratio);
    this.tokens.setDetail(this.scene.blocks ? 'symbols' : detailAt(this.camera.zoom));
    this.press.sharpen(scale);
    this.ground.sharpen(this.camera.view, scale, scale / this.camera.zoom);
  }

  /** Makes a change that may alter the scale, and sharpens the picture once such changes stop. */
  private rezoom(change: () => void): void {
    if (this.life.signal.aborted) return;
    const before = this.camera.zoom * this.ratio;
    change();
    this.redraw();
    if (this.camera.zoom * this.ratio === before) return;
    clearTimeout(this.zooming);
    this.zooming = setTimeout(() => {
      this.zooming = undefined;
      this.sharpen();
      this.setOverlay(this.overlay);
    }, ZOOM_REST);
  }

  private redraw(): void {
    if (!this.life.signal.aborted) this.frame ??= requestAnimationFrame((now) => this.tick(now));
  }

  private tick(now: number): void {
    if (devicePixelRatio !== this.ratio) this.rezoom(() => this.measure());
    this.frame = undefined;
    this.timeline.advance((now - (this.lastFrame ?? now)) * this.speed);
    this.lastFrame = this.timeline.busy ? now : undefined;
    this.draw();
    if (this.timeline.busy) this.redraw();
    const still = !this.timeline.busy && !this.zooming && !this.decoding && this.ground.done;
    this.waiting = this.waiting.filter(({ whole, resolve }) =>
      (whole ? still : !this.timeline.telling) ? resolve() : true,
    );
  }

  private draw(): void {
    const { view, zoom } = this.camera;
    const scale = zoom * this.ratio;
    this.world.scale.set(scale);
    this.world.position.set(Math.round(-view.x * scale), Math.round(-view.y * scale));
    this.ground.update(view, this.zooming !== undefined);
    this.tokens.cull(view);
    this.surface.draw(this.stage);
    for (const listener of this.listeners) listener();
  }
}

/** Fills the host, which must have a size of its own, with a view of the battle. */
export async function createBattlefield(host: HTMLElement, options: BattlefieldOptions): Promise<Battlefield> {
  const theme = await options.themes.load(options.look.theme);
  return new View(await Surface.open(host, theme.beyond, options.renderer), theme, options);
}
