import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { seeded } from '../../src/engine/chance/chance';
import { oddsOf } from '../../src/engine/odds/odds';
import { decisionOf } from '../../src/engine/rules/reduce';
import { stateFor } from '../../src/engine/view/view';
import { forecastsIn, ODDS } from '../../src/testing/odds';
import { Subject } from '../../src/testing/subject';
import { hasCards, reshuffled, RULESETS, SHIPPED } from './games';

const FIRST_OF_EACH = RULESETS.ids.map((id) => SHIPPED.find(({ ruleset }) => ruleset.id === id));

describe.each(FIRST_OF_EACH)('$id', ({ setting }) => {
  test.each(Object.entries(ODDS))('%s', (_, check) => expect(check(new Subject(setting, 1))).toBeGreaterThanOrEqual(6));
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
