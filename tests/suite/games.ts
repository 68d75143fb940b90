import fc from 'fast-check';
import { DEFAULT_MAX_TURNS } from '../../src/lab/simulate';
import { BOTS } from '../../src/bots';
import { seeded, subSeed } from '../../src/engine/chance/chance';
import { act, startMatch } from '../../src/engine/record/match';
import { pendingOf } from '../../src/engine/rules/reduce';
import { asRuleset } from '../../src/engine/rules/ruleset';
import { sees } from '../../src/engine/view/view';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets } from '../../src/games';
import { brawl } from '../example/brawl';

/** The example of docs/adding-a-game.md is tried beside the real games. */
const GAMES = [...(await loadRulesets()), asRuleset(brawl)];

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

export function randomBatch(setting, seed) {
  return { setting, seed, bots: [BOTS.get('random'), BOTS.get('random')], maxTurns: DEFAULT_MAX_TURNS };
}

/** The scenario with every option of its ruleset switched the other way. */
export function withOptionsFlipped({ ruleset, scenario, options }) {
  const flipped = Object.entries(options).map(([option, on]) => [option, !on]);
  return checkScenario(ruleset, { ...scenario, options: Object.fromEntries(flipped) }).setting;
}

/** One random game. Each turn of it is a match at a decision, what it offered, the action taken and the match after. */
export function randomGame(setting, seed) {
  const luck = seeded(subSeed(seed, 0));
  const first = startMatch(setting, { seed });
  const decisions = [];
  let match = first;
  for (let pending; (pending = pendingOf(setting, match.state)); match = decisions.at(-1).next) {
    if (match.state.board.turn.number > DEFAULT_MAX_TURNS) throw new Error('The game does not end.');
    const action = pending.choices[luck.below(pending.choices.length)];
    const next = act(match, action);
    decisions.push({ match, side: pending.side, choices: pending.choices, action, next });
  }
  return { first, decisions, last: match };
}

/** Another world that the viewer cannot tell from this one: faces it does not see change places, back for back. */
export function reshuffled(viewer, state, luck) {
  const hidden = Object.values(state.board.zones)
    .flat()
    .filter((card) => !sees(viewer, card));
  const redealt = (card) => {
    if (sees(viewer, card)) return card;
    const alike = hidden.filter((other) => other.back === card.back);
    const [{ face }] = hidden.splice(hidden.indexOf(alike[luck.below(alike.length)]), 1);
    return { ...card, face };
  };
  const zones = Object.entries(state.board.zones).map(([zone, cards]) => [zone, cards.map(redealt)]);
  return { ...state, board: { ...state.board, zones: Object.fromEntries(zones) } };
}

export function hasCards(setting) {
  return Object.keys(setting.ruleset.setup(setting).board.zones).length > 0;
}

export function lastEvents({ record }) {
  return record.moves[record.head].events;
}

/** Checks a property at some of a game's decisions. A failure names the decision by its number. */
export function atSome(decisions, numRuns, check) {
  const anywhere = fc.noBias(fc.nat(decisions.length - 1));
  fc.assert(
    fc.property(anywhere, (at) => void check(decisions[at], at)),
    { seed: decisions.length, numRuns, endOnFailure: true },
  );
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
