import { describe, expect, test } from 'vitest';
import { enemyOf, NOBODY } from '../../src/engine/board';
import { seeded } from '../../src/engine/chance';
import { sampleEndings } from '../../src/engine/endings';
import { guessedState } from '../../src/engine/guess';
import { oddsOf } from '../../src/engine/odds';
import { decisionOf } from '../../src/engine/reduce';
import { randomGame, RULESETS, SHIPPED } from './games';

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

describe.each(RULESETS.ids.map((id) => SHIPPED.find(({ ruleset }) => ruleset.id === id)))('$id', ({ setting }) => {
  let found;
  const forecasts = () => (found ??= forecastsIn(setting));

  test('odds sum to one, and exact odds agree with rolling the dice', () => {
    expect(forecasts().length).toBeGreaterThanOrEqual(FORECASTS);
    for (const forecast of forecasts()) {
      const odds = oddsOf({ ...forecast, viewer: 'all' });
      const rolled = odds.estimated ? [] : sampleEndings({ ...forecast, viewer: 'all' }, new Set(), SAMPLES).endings;
      for (const { piece, strength } of odds.pieces) {
        expect(Object.values(strength).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        for (const [left, chance] of odds.estimated ? [] : Object.entries(strength)) {
          const share = rolled.filter(({ board }) => board.pieces[piece].strength === Number(left)).length / SAMPLES;
          const error = Math.sqrt(Math.max(0, chance * (1 - chance)) / SAMPLES);
          expect(Math.abs(share - chance)).toBeLessThanOrEqual(4.5 * error + 2 / SAMPLES);
        }
      }
    }
  });

  test('odds are the same whatever the cards that the viewer cannot see', () => {
    for (const { side, ...forecast } of forecasts()) {
      const viewer = decisionOf(setting, forecast.state).prompt.private ? side : NOBODY;
      const other = guessedState(viewer, forecast.state, seeded(enemyOf(side) + 40));
      const [here, there] = [forecast.state, other].map((state) => oddsOf({ ...forecast, state, viewer }));
      expect([there.pieces, there.assumes, there.estimated]).toEqual([here.pieces, here.assumes, here.estimated]);
    }
  });
});
