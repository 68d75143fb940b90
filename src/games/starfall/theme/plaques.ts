import { slab, type Pen, type Sheet } from '../../../battlefield/painting';
import { readBrush } from './brush';
import { ORE, STARLIGHT } from './sites';

const [PIP, YIELD, HEIGHT] = [5.4, 17, 11];
/** A higher limit is written as a number. */
const MOST_PIPS = 5;

/** A pip for each unit that the hex holds, then what it yields. */
function paintPlaque(pen: Pen, brush: string): void {
  const { limit, points, credits } = readBrush(brush);
  const yields = [
    { amount: points, icon: import.meta.icon('round-star'), ink: STARLIGHT },
    { amount: credits, icon: import.meta.icon('two-coins'), ink: ORE },
  ].filter(({ amount }) => amount > 0);
  const pips = (limit > MOST_PIPS ? 2 : limit) * PIP;
  const width = pips + yields.length * YIELD;
  const left = -width / 2;
  // A wide plaque stands higher, to keep inside the hints that outline a hex.
  pen.context.translate(0, yields.length > 0 ? 36 : 38.5);
  const plate = slab(left - 2.5, -HEIGHT / 2, width + 5, HEIGHT, 3.5);
  if (yields[0]) {
    pen.fill(plate, '#080c18e8');
    pen.stroke(plate, yields[0].ink, 0.7);
  }
  if (limit > MOST_PIPS) pen.write(String(limit), { x: left + PIP, y: 0 }, 9, '#dff4fa', '#080c18');
  for (let pip = 0; pip < limit && limit <= MOST_PIPS; pip++) {
    const square = slab(left + pip * PIP + 0.8, -1.9, 3.8, 3.8, 0.8);
    pen.backed(square, '#dff4fa', '#080c18b0', 1.6);
  }
  yields.forEach(({ amount, icon, ink }, index) => {
    const x = left + pips + index * YIELD;
    pen.drawIcon(icon, { x: x + 6, y: 0 }, 8.5, ink);
    pen.write(String(amount), { x: x + 13.8, y: 0 }, amount > 9 ? 6 : 9.5, ink);
  });
}

export function paintPlaques({ pen, cells }: Sheet): void {
  for (const cell of cells) if (cell.onMap) pen.at(cell, () => paintPlaque(pen, cell.brush));
}
