import { coursesOf, gap, grown, HEX, holds, joined, type Point, type Sheet } from '../../../battlefield/painting';
import type { Clear } from './country';
import { BLUE, DEEP_BLUE, SEPIA } from './inks';

export interface Ways {
  roads: Point[][];
  brooks: Point[][];
  clear: Clear;
}

export function waysOf(sheet: Sheet): Ways {
  const [roads, brooks] = [coursesOf(sheet, 'road', 1.5), coursesOf(sheet, 'brook', 11)];
  const reach = grown(sheet.box, 3 * HEX.width);
  const near = [...roads, ...brooks].flat().filter((point) => holds(reach, point));
  return { roads, brooks, clear: (point, by) => near.every((other) => gap(point, other) > by) };
}

export function paintBrooks({ pen }: Sheet, { brooks }: Ways): void {
  const water = joined(brooks);
  pen.stroke(water, '#8b9d5c30', 17);
  pen.stroke(water, DEEP_BLUE, 3.6);
  pen.stroke(water, BLUE, 2.2);
}

export function paintRoads({ pen }: Sheet, { roads }: Ways): void {
  const paved = joined(roads);
  pen.stroke(paved, `${SEPIA}d8`, 7.4);
  pen.stroke(paved, '#e9cf96', 5.6);
}
