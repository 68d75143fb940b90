import { circle, ORIGIN, shade, type Pen, type PieceFace } from '../../../battlefield/painting';

const PLATE = 'M-21-29H21L29-21V21L21 29H-21L-29 21V-21Z';
const WINGS = 'M-20-17L-35-23L-32 4L-21 17ZM20-17L35-23L32 4L21 17Z';

/** Ground units are plates and air units winged discs. One side's faces are light, and the other's dark. */
export function paintUnit(pen: Pen, { side, colour, icon, flying, signs }: PieceFace): void {
  const hull = flying ? circle(0, 0, 28) : new Path2D(PLATE);
  const metal = pen.lit(30, shade(colour, 0.4), colour, shade(colour, -0.3));
  const dark = side === 1;
  if (flying) {
    const wings = new Path2D(WINGS);
    pen.shadowed('#000c', 5, 6, () => pen.fill(wings, metal));
    pen.stroke(wings, shade(colour, 0.6), 1.2);
  }
  pen.shadowed('#000d', 5, flying ? 7 : 3, () => pen.fill(hull, metal));
  pen.stroke(hull, pen.lit(30, '#ffffffd0', shade(colour, 0.35), shade(colour, -0.4)), 1.4);
  const [top, bottom] = dark ? [-0.45, -0.78] : [0.94, 0.68];
  pen.at(ORIGIN, () => pen.fill(hull, pen.lit(30, shade(colour, top), shade(colour, bottom))), 0, 0.84);
  pen.drawIcon(icon, ORIGIN, flying ? 37 : 41, shade(colour, dark ? 0.88 : -0.6));
  signs.forEach((sign, index) => {
    const centre = { x: index % 2 ? -21 : 21, y: index > 1 ? -23 : 23 };
    pen.rimmed(circle(centre.x, centre.y, 10), '#0b1020', '#bfeeff', 1.2);
    pen.drawIcon(sign, centre, 14, '#e9fbff');
  });
}
