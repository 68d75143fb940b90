import { DEFAULT_MAX_TURNS } from '../../src/lab/simulate';
import { Study } from '../../src/lab/study';
import { seeded } from '../../src/engine/chance/chance';
import { answer, begin } from '../../src/engine/rules/reduce';
import { checkScenario } from '../../src/formats/scenario-file';
import { labelOf, parseLabel } from '../../src/hex/labels';
import { loadRulesets } from '../../src/games';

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

/** Random games as `simulate` plays them, statistics and all: some thousands of actions' worth at each call. */
export function inPlace({ ruleset, scenario }) {
  const plan = { scenarios: [scenario], bots: ['random', 'random'], seed: 1, maxTurns: DEFAULT_MAX_TURNS };
  const study = new Study(ruleset, { ...plan, alternate: false });
  let [played, games] = [0, 1];
  return () => {
    const { tally } = study.play(played, games).findings.totals[0];
    played += games;
    if (tally.actions < 4000) games *= 2;
    return { actions: tally.actions, turns: tally.turns, games: tally.games };
  };
}

/** Random games through the pure reducer: it checks an action, and gives a new state, its events and its choices. */
export function throughReducer(setting) {
  const luck = seeded(1);
  return () => {
    let { state, pending } = begin(setting, setting.ruleset.setup(setting), luck);
    let actions = 0;
    while (pending) {
      const { choices } = pending;
      if (choices.length > 1) actions++;
      ({ state, pending } = answer(setting, { state }, choices[luck.below(choices.length)], luck));
    }
    return { actions, turns: state.board.turn.number, games: 1 };
  };
}
