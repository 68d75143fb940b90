import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { seeded } from '../../src/engine/chance/chance';
import { CombatLine } from '../../src/engine/odds/combat-line';
import { oddsOf } from '../../src/engine/odds/odds';
import { copyState } from '../../src/engine/rules/runner';
import { decisionOf } from '../../src/engine/rules/reduce';
import { stateFor } from '../../src/engine/view/view';
import { hasCards, randomGame, reshuffled, RULESETS, SHIPPED } from './games';

const FORECASTS = 6;
const SAMPLES = 1500;

/** Choices with odds, spread over a few random games. */
function forecastsIn(setting) {
  const found = [];
  for (let seed = 1; found.length < FORECASTS && seed < 10; seed++) {
    const offered = randomGame(setting, seed).decisions.flatMap(({ match: { state }, side }) => {
      const choice = decisionOf(setting, state).choices.find(({ combat, secret }) => combat && !secret);
      return choice ? [{ setting, state, action: choice.action, side }] : [];
    });
    found.push(...offered.filter((_, index) => index % Math.ceil(offered.length / 3) === 0));
  }
  return found;
}

const FIRST_OF_EACH = RULESETS.ids.map((id) => SHIPPED.find(({ ruleset }) => ruleset.id === id));

/** The strengths that the combat leaves, played once with real dice. */
function fought({ setting, state, action }, luck) {
  const inquiry = { setting, state, action, viewer: 'all', assumes: new Set() };
  const line = new CombatLine(inquiry, copyState(state), luck, () => undefined);
  for (line.open(); !line.closed;) line.step();
  return line.state.board.pieces.map(({ strength }) => strength);
}

describe.each(FIRST_OF_EACH)('$id', ({ setting }) => {
  test('odds sum to one, and agree with rolling the dice, whether exact or estimated', () => {
    let compared = 0;
    for (const forecast of forecastsIn(setting)) {
      const { pieces, estimated } = oddsOf({ ...forecast, viewer: 'all' });
      const luck = seeded(99);
      const rolled = Array.from({ length: SAMPLES }, () => fought(forecast, luck));
      const noise = 1 / SAMPLES + (estimated ? 1 / estimated.samples : 0);
      for (const before of forecast.state.board.pieces) {
        const { strength = { [before.strength]: 1 } } = pieces.find(({ piece }) => piece === before.id) ?? {};
        expect(Object.values(strength).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        for (const [left, chance] of Object.entries(strength)) {
          const share = rolled.filter((strengths) => strengths[before.id] === Number(left)).length / SAMPLES;
          const spread = Math.max(chance * (1 - chance), share * (1 - share));
          expect(Math.abs(share - chance)).toBeLessThanOrEqual(4.5 * Math.sqrt(spread * noise) + 2 * noise);
          if (chance < 0.99) compared++;
        }
      }
    }
    expect(compared).toBeGreaterThanOrEqual(FORECASTS);
  });
});

describe.each(FIRST_OF_EACH.filter(({ setting }) => hasCards(setting)))('$id', ({ setting }) => {
  test('odds are the same from a view, and whatever the cards that it hides', () => {
    for (const { side, ...forecast } of forecastsIn(setting)) {
      const viewer = decisionOf(setting, forecast.state).prompt.private ? side : NOBODY;
      const other = reshuffled(viewer, forecast.state, seeded(40));
      expect(other).not.toEqual(forecast.state);
      const odds = oddsOf({ ...forecast, viewer });
      for (const state of [other, stateFor(viewer, other)])
        expect(oddsOf({ ...forecast, state, viewer })).toEqual(odds);
    }
  });
});
