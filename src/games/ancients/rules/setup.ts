import { newBoard, newPiece, sideNamed, type Setting, type State } from '../../../engine';
import { newDeck } from '../../../mechanics';
import { BANNERS, DECK, DISCARDS, HANDS, PLAYED, type Ancients } from './game';

/** A3.1: the first side listed plays first. */
export function setup({ scenario, rules, map }: Setting<Ancients>): State<Ancients> {
  const pieces = scenario.pieces.map(({ side, type, name, hex, strength }, id) =>
    newPiece({
      id,
      type,
      name,
      side: sideNamed(scenario, side),
      hex: map.grid.parse(hex),
      strength: strength ?? rules.units[type]?.blocks ?? 1,
    }),
  );
  const zones = {
    [DECK]: newDeck('command', rules.cards),
    [DISCARDS]: [],
    [PLAYED]: [],
    [HANDS[0]]: [],
    [HANDS[1]]: [],
  };
  return {
    board: newBoard({ pieces, zones, tracks: { [BANNERS]: [0, 0] } }),
    vars: {
      command: null,
      plain: false,
      pool: null,
      orders: [],
      lastCommand: [null, null],
      fresh: null,
      checked: [],
      fallen: [],
    },
    stack: [{ kind: 'startTurn', side: 0 }, { kind: 'deal' }],
  };
}
