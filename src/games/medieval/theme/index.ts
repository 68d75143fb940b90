import {
  mix,
  paintBeyond,
  paintGrass,
  paintGrid,
  paintMarsh,
  paintWoods,
  palette,
  slab,
  type PiecePainter,
  type Theme,
} from '../../../battlefield/painting';
import { paintCounter } from './counters';
import { paintFixture } from './fixtures';
import { paintHeights } from './heights';
import { ASH, paintRubble, paintScrub, paintSoil, paintWaters, SOIL } from './land';
import { BUILT, paintFloors, paintRamparts, paintWalls, PLANK, STONE } from './masonry';

const FLATS = new Map([
  ['forest', palette.undergrowth],
  ['marsh', palette.mire],
  ['ford', palette.water[2]],
  ['burnt-ground', ASH],
  ...['river', 'moat'].map((brush) => [brush, palette.water[0]] as const),
  ...['road', 'filled-moat', 'slope'].map((brush) => [brush, SOIL] as const),
  ...['floor', 'bridge'].map((brush) => [brush, PLANK] as const),
  ...BUILT.filter((brush) => brush !== 'floor').map((brush) => [brush, STONE] as const),
]);

const DARK = '#0a1440';
const DARKNESS = 0.52;

/** Ground seen from close by, a man to a hex: thickets, moats, walls and ramparts. */
function manor(night: boolean): Theme {
  const dusk = (colour: string): string => (night ? mix(colour, DARK, DARKNESS) : colour);
  const veil = `${DARK}${Math.round(DARKNESS * 255).toString(16)}`;
  const paintPiece: PiecePainter = (pen, face) =>
    face.figure ? paintFixture(pen, face, night && veil) : paintCounter(pen, face);
  return {
    beyond: dusk(palette.beyond),
    flat: (brush) => dusk(FLATS.get(brush) ?? palette.grass[1]),
    paintPiece,
    ...(night && { lettering: { ink: '#e8ecff', edge: '#0a1024' } }),
    paint(sheet) {
      paintGrass(sheet, palette);
      paintMarsh(sheet, palette);
      for (const paint of [paintHeights, paintSoil, paintWaters, paintFloors]) paint(sheet);
      paintGrid(sheet, '#2c2a1046', '#fffbd82c');
      paintBeyond(sheet, palette.beyond);
      for (const paint of [paintScrub, paintRubble, paintWalls, paintRamparts]) paint(sheet);
      paintWoods(sheet, palette, 1.7);
      const { x, y, width, height } = sheet.box;
      if (night) sheet.pen.fill(slab(x - 9, y - 9, width + 18, height + 18), veil);
    },
  };
}

export const byDay = manor(false);
export const byNight = manor(true);
