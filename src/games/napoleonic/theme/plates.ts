import { SERIF, INK, IVORY, shade, type Pen, type PieceFace, type Point } from '../../../battlefield/painting';

/** A shape for each of a side's commands, about 14 units in radius. */
const SHAPES = [
  'M14 0A14 14 0 1 1-14 0A14 14 0 1 1 14 0Z',
  'M-13-12.5H13V3Q13 12 0 17.5Q-13 12-13 3Z',
  'M0-18.5L18.5 0L0 18.5L-18.5 0Z',
  'M-12.5-12H12.5V12H-12.5Z',
  'M0-18L14-8V12H-14V-8Z',
  'M-17-11H17L12 0L17 11H-17L-12 0Z',
];

export function plateOf(command: number): string {
  return SHAPES[command % SHAPES.length]!;
}

export function figures(pen: Pen, words: string, { x, y }: Point, size: number, ink: string): void {
  // Georgia's figures dip below the line, which a plate has no room for.
  pen.context.font = `700 ${size}px ${SERIF.replace('Georgia, ', '')}`;
  pen.context.textAlign = 'center';
  pen.context.fillStyle = ink;
  pen.context.fillText(words, x, y + size * 0.335);
}

/** One side's plates are light and the other's dark, so that they differ without colour. */
export function inkOf({ side, colour }: PieceFace): string {
  return side === 1 ? IVORY : shade(colour, -0.5);
}

/** A plate in the shape of the piece's command. Once the shapes run out, a small number tells commands apart. */
export function paintPlate(pen: Pen, face: PieceFace, place: Point, size: number, rim: string): void {
  const command = Number(face.pose?.props.command ?? 0);
  const plate = new Path2D(plateOf(command));
  const { side, colour } = face;
  const ground = side === 1 ? [shade(colour, -0.3), shade(colour, -0.58)] : ['#fffdf3', '#eee0bb'];
  const draw = (): void => {
    pen.shadowed('#1d140c90', 2.5, 1.2, () => pen.stroke(plate, INK, 4));
    pen.rimmed(plate, pen.lit(14, ...ground), rim, 2);
    if (command >= SHAPES.length) figures(pen, String(command + 1), { x: 0, y: 10 }, 7, inkOf(face));
  };
  pen.at(place, draw, 0, size);
}
