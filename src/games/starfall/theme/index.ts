import { paintGrid, type Theme } from '../../../battlefield/painting';
import { readBrush } from './brush';
import { paintCliffs, paintCrust, paintRifts } from './crust';
import { paintPlaques } from './plaques';
import { paintSites } from './sites';
import { paintSky, SPACE } from './sky';
import { paintUnit } from './units';

const FLATS = new Map([
  ['home', '#4b5566'],
  ['core-beacon', '#b7a26a'],
  ['beacon', '#3f9aa6'],
  ['mine', '#5f8f55'],
  ['rift', '#2a1238'],
]);

/** A shard of alien ground, adrift among the stars. */
export const starfield: Theme = {
  beyond: SPACE,
  flat: (brush) => FLATS.get(readBrush(brush).kind) ?? '#3d5560',
  lettering: { ink: '#d5ecf2b8', edge: '#0a101c90' },
  paint(sheet) {
    for (const paint of [paintSky, paintCliffs, paintCrust, paintRifts]) paint(sheet);
    paintGrid(sheet, '#060b1688', '#aef3ff30');
    if (sheet.detailed) for (const paint of [paintSites, paintPlaques]) paint(sheet);
  },
  paintPiece: paintUnit,
};
