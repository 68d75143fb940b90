import brawl from '../../src/cli/template/game';
import { adopted } from '../../src/formats/outside-game';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets } from '../../src/games';

export { randomBatch, withOptionsFlipped } from '../../src/testing/play';
export { atSome, deepFreeze, lastEvents, randomGame, reshuffled } from '../../src/testing/subject';

/** The game that `new-game` writes is tried beside the real games. */
const GAMES = [...(await loadRulesets()), adopted(brawl)];

export const RULESETS = { ids: GAMES.map(({ id }) => id), find: async (id) => GAMES.find((game) => game.id === id) };

/** Every shipped scenario of every ruleset, with any changes given for its id. */
export function shipped(changes = {}) {
  return GAMES.flatMap((ruleset) =>
    Object.entries(ruleset.scenarios).map(([id, whole], index) => {
      const file = { ...(whole as object), ...changes[id] };
      return { id, ruleset, file, seed: index + 1, ...checkScenario(ruleset, file) };
    }),
  );
}

/** A new scenario joins the suite by being shipped. The largest are cut short here; the soak plays them whole. */
export const SHIPPED = shipped({
  'fire-by-night': { rounds: 3 },
  'hill-field': { rounds: 2 },
  'river-castle': { rounds: 1 },
});

export function hasCards(setting) {
  return Object.keys(setting.ruleset.setup(setting).board.zones).length > 0;
}
