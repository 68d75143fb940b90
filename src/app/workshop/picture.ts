import { placeOf, type Point } from '../../battlefield/geometry';
import { LIMITS, type Cell, type GridStyle } from '../../engine';
import { checkSize } from '../../formats/limits';
import { Refused } from '../common/refused';
import { t } from './words';

export type Alignment = Record<'origin' | 'step', Point>;

/** A hex, and where its centre is in the picture. */
export interface Pin extends Cell, Point {}

/** A point of the world from the centre of A1: so many steps towards B1, and so many at right angles to that. */
function inSteps(style: GridStyle, { x, y }: Point): Point {
  const step = placeOf(style, { column: 1, row: 0 });
  const square = step.x ** 2 + step.y ** 2;
  return { x: (x * step.x + y * step.y) / square, y: (y * step.x - x * step.y) / square };
}

/** Where a point of the world lies in the picture. */
export function pointIn(style: GridStyle, { origin, step }: Alignment, point: Point): Point {
  const { x, y } = inSteps(style, point);
  return { x: origin.x + x * step.x - y * step.y, y: origin.y + x * step.y + y * step.x };
}

export function centreIn(style: GridStyle, alignment: Alignment, cell: Cell): Point {
  return pointIn(style, alignment, placeOf(style, cell));
}

/** The one move, turn and scale that puts two hexes on their pins. Undefined if they are too close to tell. */
export function alignmentOf(style: GridStyle, first: Pin, second: Pin): Alignment | undefined {
  const [from, to] = [inSteps(style, placeOf(style, first)), inSteps(style, placeOf(style, second))];
  const [across, down, x, y] = [to.x - from.x, to.y - from.y, second.x - first.x, second.y - first.y];
  const square = across ** 2 + down ** 2;
  const step = { x: (x * across + y * down) / square, y: (y * across - x * down) / square };
  if (!(Math.hypot(step.x, step.y) >= 2)) return undefined;
  const shift = centreIn(style, { origin: { x: 0, y: 0 }, step }, first);
  const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return {
    origin: { x: rounded(first.x - shift.x), y: rounded(first.y - shift.y) },
    step: { x: rounded(step.x), y: rounded(step.y) },
  };
}

/** Sharp enough for a table-sized board, and small enough to carry in every record. */
const LONGEST_SIDE = 2400;

/** An image file, drawn afresh: so it is small, stands upright, and has lost whatever the camera wrote in it. */
export async function embedded(file: File, longest = LONGEST_SIDE): Promise<string> {
  checkSize(file.size);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refused(t('picture.unreadable', { name: file.name }));
  });
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  // A browser that cannot write WebP gives a PNG, which is far too large for a photograph.
  const webp = canvas.toDataURL('image/webp', 0.85);
  const image = webp.startsWith('data:image/webp') ? webp : canvas.toDataURL('image/jpeg', 0.85);
  if (image.length > LIMITS.pictureCharacters) throw new Refused(t('picture.tooLarge', { name: file.name }));
  return image;
}
