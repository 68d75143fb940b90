import type { Piece } from '../engine';
import { emblemStamps, pileStamps } from './art/factions';
import { markStamps } from './art/marks';
import { objectiveStamps } from './art/objectives';
import { newPen, penOf, type Pen, type Stamp } from './art/pen';
import { detailAt, facingAngle, type Pictures, pieceStamp, underlays } from './art/pieces';
import { grown, HEX, middleOf, Layout, type Box, type Point } from './geometry';
import { loadPictures, loadBackdrop, paintBackdrop } from './ground/backdrop';
import { paintFlat } from './ground/flat';
import { paintLabels } from './ground/labels';
import { planOf, type Scene } from './ground/plan';
import { discard, Studio, type Themes } from './ground/studio';
import { lookOf, stacks } from './stack';
import type { Theme } from './themes/theme';

/** Ground shown round the map, in world units. */
const MARGIN = 14;
const PATCH = 1024;
/** The longest side of an exported picture, which every browser's canvas can hold. */
const LONGEST = 4096;

/** The latest painting begun on each canvas; an earlier one gives way to it. */
const latest = new WeakMap<HTMLCanvasElement, Scene>();

function paintPieces(
  pen: Pen,
  { look, board, marks = [], blocks }: Scene,
  layout: Layout,
  theme: Theme,
  pictures: Pictures,
): void {
  const { a: scale } = pen.context.getTransform();
  const manner = { painter: theme.paintPiece, pictures, detail: blocks ? 'symbols' : detailAt(scale) };
  const prints = new Map<string, HTMLCanvasElement>();
  const put = (stamp: Stamp, place: Point, size = 1): void => {
    const { x, y, width, height } = stamp.box;
    let print = prints.get(stamp.key);
    if (!print) {
      const side = Math.ceil(width * scale * 1.5);
      const small = newPen(side, side).lieAs(layout.grid);
      small.at({ x: side / 2, y: side / 2 }, () => stamp.paint(small), 0, side / width);
      prints.set(stamp.key, (print = small.context.canvas));
    }
    pen.context.drawImage(print, place.x + x * size, place.y + y * size, width * size, height * size);
  };
  const { under, over } = markStamps(marks, look, layout);
  const beneath = [...under, ...objectiveStamps(look, board), ...emblemStamps(look, board)];
  for (const { hex, stamp } of beneath) put(stamp, layout.centre(hex));
  for (const [hex, slots] of [...stacks(look, board.pieces)].sort(
    ([a], [b]) => layout.centre(a).y - layout.centre(b).y,
  )) {
    const centre = layout.centre(hex);
    for (const { piece: id, x, y, size } of slots) {
      const piece = board.pieces[id];
      const stamps = piece
        ? [...underlays(look, piece, layout, manner.detail), pieceStamp(look, piece, layout, manner)]
        : [];
      for (const stamp of stamps) put(stamp, { x: centre.x + x, y: centre.y + y }, size);
    }
  }
  for (const { hex, stamp } of [...over, ...pileStamps(look, board)]) put(stamp, layout.centre(hex));
}

/** What a picture of this map shows, in the battlefield's own units, for drawing over it. */
export function pictureBox({ bounds }: Layout): Box {
  return grown(bounds, MARGIN);
}

export interface Framing {
  layout?: Layout;
  labels?: boolean;
  /** The canvas's pixels to one as it will be seen, so that labels can be read. */
  ratio?: number;
  /** The part of the world to show; all of the map if left out. */
  box?: Box;
}

/** What is left to do once the ground is painted. */
export interface Easel {
  /** In world units. */
  pen: Pen<CanvasRenderingContext2D>;
  paintPieces(scene: Scene): void;
}

/** Fills a canvas with the ground, without Pixi: flat colours first. It gives nothing if a later painting took over. */
export async function paintGround(
  canvas: HTMLCanvasElement,
  given: Scene,
  themes: Themes,
  { layout = new Layout(given.map.grid), labels = false, ratio = 1, box = pictureBox(layout) }: Framing = {},
): Promise<Easel | undefined> {
  const { width, height } = canvas;
  if (width === 0 || height === 0) return undefined;
  const scene = { ...given };
  latest.set(canvas, scene);
  const [theme, backdrop, pictures] = await Promise.all([
    themes.load(scene.look.theme),
    loadBackdrop(scene.map.picture),
    loadPictures(scene.look),
  ]);
  if (latest.get(canvas) !== scene) return undefined;
  const plan = planOf(scene, layout);
  const scale = Math.min(width / box.width, height / box.height);
  const left = Math.round(middleOf(box).x * scale - width / 2);
  const top = Math.round(middleOf(box).y * scale - height / 2);
  const pen = penOf(canvas);
  pen.context.setTransform(scale, 0, 0, scale, -left, -top);
  pen.context.fillStyle = theme.beyond;
  pen.context.fillRect(left / scale, top / scale, width / scale, height / scale);
  paintFlat(pen, plan, layout, theme);
  pen.context.resetTransform();

  const studio = new Studio(themes);
  try {
    for (let y = 0; y < height; y += PATCH) {
      for (let x = 0; x < width; x += PATCH) {
        const size = { width: Math.min(PATCH, width - x), height: Math.min(PATCH, height - y) };
        const painting = await studio.paint(plan, { x: left + x, y: top + y, ...size, scale });
        const overtaken = latest.get(canvas) !== scene;
        if (!overtaken) pen.context.drawImage(painting, x, y);
        discard(painting);
        if (overtaken) return undefined;
      }
    }
  } finally {
    studio.close();
  }
  pen.context.setTransform(scale, 0, 0, scale, -left, -top);
  if (backdrop) paintBackdrop(pen, backdrop, plan, layout, box);
  if (labels) paintLabels(pen, plan, layout, box, scale / ratio, theme.lettering);
  return { pen, paintPieces: (now) => paintPieces(pen, now, layout, theme, pictures) };
}

/** The same, with the pieces on it. */
export async function paintScene(
  canvas: HTMLCanvasElement,
  scene: Scene,
  themes: Themes,
  framing?: Framing,
): Promise<void> {
  const easel = await paintGround(canvas, scene, themes, framing);
  easel?.paintPieces(scene);
  easel?.pen.context.resetTransform();
}

/** The side of a printed counter, in world units. */
export const COUNTER = 76;

/** Fills a square canvas with one piece as its symbol, upright. */
export async function paintCounter(
  canvas: HTMLCanvasElement,
  { look, map }: Scene,
  piece: Piece,
  themes: Themes,
): Promise<void> {
  const [{ paintPiece: painter }, pictures] = await Promise.all([themes.load(look.theme), loadPictures(look)]);
  const pen = penOf(canvas).lieAs(map.grid);
  const layout = new Layout(map.grid);
  const height = (facing: number): number => Math.sin(facingAngle(look, layout, facing));
  const facing = piece.facing === null ? null : [0, 1, 2, 3, 4, 5].reduce((a, b) => (height(b) < height(a) ? b : a));
  const stamp = pieceStamp(look, { ...piece, facing }, layout, { painter, pictures, detail: 'symbols' });
  // What a theme draws for itself may fill a whole hex.
  const side = lookOf(look, piece).figure ? HEX.width : COUNTER;
  pen.at({ x: canvas.width / 2, y: canvas.height / 2 }, () => stamp.paint(pen), 0, canvas.width / side);
}

/** The whole board as a PNG. */
export async function pictureOf(scene: Scene, themes: Themes, layout: Layout, labels: boolean): Promise<Blob> {
  const { width, height } = pictureBox(layout);
  const scale = Math.min(2, LONGEST / Math.max(width, height));
  const { canvas } = newPen(Math.round(width * scale), Math.round(height * scale)).context;
  await paintScene(canvas, scene, themes, { layout, labels });
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The browser could not make a picture of the board.');
  return blob;
}
