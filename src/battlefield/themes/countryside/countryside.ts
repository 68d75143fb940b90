import { mix } from '../../art/colour';
import { paintBeyond, paintDividers, paintGrid } from '../kit/frame';
import type { Theme } from '../theme';
import { paintBridges, paintFords } from './crossings';
import { paintGrass, paintMarsh, paintSand } from './fields';
import { paintCrags, paintHills, paintRocks } from './heights';
import type { Palette } from './palette';
import { paintWater } from './water';
import { paintWoods } from './woods';
import { paintCamps, paintEarthworks, paintPalisades } from './works';

/** Open country in a given palette. A brush it does not know is grass. */
export function countryside(palette: Palette): Theme {
  const { beyond, grass, sand, earth, hill, stone, mire, water, sea, undergrowth } = palette;
  const flats = new Map([
    ['forest', undergrowth],
    ['hill', mix(...hill, 0.6)],
    ['crag', mix(...stone, 0.3)],
    ['rocks', mix(stone[1], grass[0], 0.5)],
    ['marsh', mire],
    ['river', water[1]],
    ['ford', water[2]],
    ['bridge', earth[1]],
    ['lake', water[0]],
    ['sea', sea],
    ['camp', earth[1]],
    ['earthwork', earth[0]],
    ['sand', sand[1]],
  ]);
  return {
    beyond,
    flat: (brush) => flats.get(brush) ?? grass[1],
    paint(sheet) {
      const ground = [paintGrass, paintSand, paintMarsh, paintHills, paintEarthworks, paintRocks, paintWater];
      for (const paint of ground) paint(sheet, palette);
      paintGrid(sheet, '#2c2a1052', '#fffbd838');
      paintBeyond(sheet, beyond);
      // What stands up may overhang the grid and the map's edge.
      const standing = [paintFords, paintBridges, paintCamps, paintCrags, paintWoods, paintPalisades];
      for (const paint of standing) paint(sheet, palette);
      paintDividers(sheet, '#fffbe6c0');
    },
  };
}
