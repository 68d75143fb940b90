import { mix, shade } from '../../art/colour';
import { circle, GOLD, INK, IVORY, slab, type Pen } from '../../art/pen';
import type { PieceFace } from '../../art/pieces';

const HALF = 32;

function letter({ context }: Pen, words: string, y: number, size: number, weight: number, ink: string): void {
  context.font = `${weight} ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = ink;
  context.fillText(words, 0, y, 2 * HALF - 6);
}

/** A square of card with a name, a symbol and its figures. One side's are light and the other's dark. */
export function paintCounter(pen: Pen, face: PieceFace): void {
  const {
    side,
    colour,
    strength,
    fullStrength,
    picture,
    name,
    print = fullStrength > 1 ? String(strength) : '',
  } = face;
  const [ground, ink] = side === 1 ? [shade(colour, -0.08), '#fff'] : [mix(colour, '#fffdf4', 0.62), INK];
  const card = slab(-HALF, -HALF, 2 * HALF, 2 * HALF, 5);
  pen.shadowed('#1a120888', 3.5, 2, () => pen.fill(slab(-HALF, -HALF, 2 * HALF + 1.2, 2 * HALF + 2, 5), '#8d8574'));
  pen.fill(card, pen.lit(HALF, shade(ground, 0.07), shade(ground, -0.05)));
  // A unit that has lost a step shows a band behind its figures, as the back of a counter does.
  const band = strength < fullStrength ? (side === 1 ? IVORY : shade(colour, -0.45)) : picture && ground;
  pen.within(card, () => {
    if (picture) pen.context.drawImage(picture, -HALF, -HALF, 2 * HALF, 2 * HALF);
    if (band && print) pen.fill(slab(-HALF, 11, 2 * HALF, 22), band);
  });
  if (!picture) {
    const y = name ? -5 : -9;
    if (face.print) pen.fill(slab(-19, y - 12.3, 38, 24.6), side === 1 ? shade(colour, -0.35) : '#fffdf4');
    pen.drawIcon(face.icon, { x: 0, y }, 38, ink);
    if (name) letter(pen, name.slice(0, 16), -21, 10, 600, ink);
  }
  letter(pen, print, 27.5, 19, 800, strength < fullStrength ? (side === 1 ? INK : '#fff') : ink);
  pen.stroke(card, shade(colour, -0.6), 1);
  if (face.dim) pen.fill(card, '#8a867c80');
  face.signs.forEach((icon, index) => {
    const centre = { x: HALF - 2, y: -HALF + 4 + index * 20 };
    pen.rimmed(circle(centre.x, centre.y, 10.5), '#8f1d12', GOLD, 1.3);
    pen.drawIcon(icon, centre, 15, IVORY);
  });
}
