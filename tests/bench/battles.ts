import { BOTS } from '../../src/bots';
import { DEFAULT_MAX_TURNS, playGame } from '../../src/bots/simulate';
import { seeded } from '../../src/engine/chance';
import { begin, pendingOf, reduce } from '../../src/engine/reduce';
import { checkScenario } from '../../src/formats/scenario-file';
import { labelOf, parseLabel } from '../../src/hex/labels';
import { loadRulesets } from '../../src/rulesets';

export const FULL_SIZE = 'zama';

export const RULESETS = await loadRulesets();

export function settingOf(id) {
  const ruleset = RULESETS.find(({ scenarios }) => id in scenarios);
  return checkScenario(ruleset, ruleset.scenarios[id]).setting;
}

/** So many copies of an Ancients battle side by side, as one battle with that many times the banners. */
export function widened({ ruleset, scenario }, times) {
  const { map, sides, pieces } = scenario;
  const copies = (label) => {
    const { column, row } = parseLabel(label);
    return Array.from({ length: times }, (_, copy) => labelOf({ column: column + copy * map.columns, row }));
  };
  const terrain = Object.entries(map.terrain).map(([name, hexes]) => [name, hexes.flatMap(copies)]);
  return checkScenario(ruleset, {
    ...scenario,
    map: { ...map, columns: map.columns * times, missing: [], terrain: Object.fromEntries(terrain) },
    sides: sides.map((side) => ({ ...side, banners: side.banners * times })),
    pieces: pieces.flatMap((piece) => copies(piece.hex).map((hex) => ({ ...piece, hex }))),
  }).setting;
}

/** Random games as `simulate` plays them, a new one at each call. */
export function inPlace(setting, maxTurns = DEFAULT_MAX_TURNS) {
  const batch = { setting, bots: [BOTS.get('random'), BOTS.get('random')], seed: 1, maxTurns };
  let game = 0;
  return () => {
    const { actions, turns, games } = playGame(batch, game++);
    return { actions, turns, games };
  };
}

/** Random games through the pure reducer: the choices are listed, and one makes a new state and its events. */
export function throughReducer(setting) {
  const luck = seeded(1);
  return () => {
    let { state } = begin(setting, setting.ruleset.setup(setting), luck);
    let actions = 0;
    for (let pending; (pending = pendingOf(setting, state));) {
      const { choices } = pending;
      if (choices.length > 1) actions++;
      ({ state } = reduce(setting, state, choices[luck.below(choices.length)], luck));
    }
    return { actions, turns: state.board.turn.number, games: 1 };
  };
}
