import { paintNames, type Theme } from '../../../battlefield/painting';
import { paintFarmland, paintLakes, paintVillages, paintWoods } from './country';
import { BLUE, GREEN, PAPER, SEPIA, TABLE } from './inks';
import { paintBorder, paintCompass, paintHexes, paintPaper } from './paper';
import { paintHills } from './relief';
import { paintBrooks, paintRoads, waysOf } from './scenery';
import { paintTroops } from './troops';

const FLATS = new Map([
  ['hill', '#c4a468'],
  ['wood', GREEN],
  ['village', '#c08d70'],
  ['lake', BLUE],
]);

/** A staff map of about 1810: sepia and watercolour on folded paper, with troops drawn as on a battle plan. */
export const campaign: Theme = {
  beyond: TABLE,
  flat: (brush) => FLATS.get(brush) ?? PAPER[1],
  paint(sheet) {
    const ways = waysOf(sheet);
    paintPaper(sheet);
    paintFarmland(sheet, ways.clear);
    paintHills(sheet);
    paintBrooks(sheet, ways);
    paintLakes(sheet);
    paintHexes(sheet);
    paintCompass(sheet);
    paintWoods(sheet, ways.clear);
    paintVillages(sheet, ways.clear);
    paintRoads(sheet, ways);
    paintNames(sheet, PAPER[1]);
    paintBorder(sheet);
  },
  lettering: { ink: `${SEPIA}98`, edge: `${PAPER[1]}60` },
  paintPiece: paintTroops,
};
