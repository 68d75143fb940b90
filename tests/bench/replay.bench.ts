import { seeded } from '../../src/engine/chance/chance';
import { act, startMatch } from '../../src/engine/record/match';
import { oddsOf } from '../../src/engine/odds/odds';
import { decisionOf, pendingOf } from '../../src/engine/rules/reduce';
import { Timeline } from '../../src/engine/replay/timeline';
import { checkScenario } from '../../src/formats/scenario-file';
import ancients from '../../src/games/ancients';
import { cpuSeconds, interleaved, report, rounded } from './figures';

const COMBATS_A_SCENARIO = 200;

/** Random play, until `enough` says so or the game ends. */
function play(setting, seed, enough) {
  const luck = seeded(seed);
  let match = startMatch(setting, { seed });
  for (let pending; (pending = pendingOf(setting, match.state)) && !enough(match);) {
    match = act(match, pending.choices[luck.below(pending.choices.length)]);
  }
  return match;
}

function oddsTimes() {
  const forecasts = Object.values(ancients.scenarios).flatMap((file) => {
    const { setting } = checkScenario(ancients, file);
    const found = [];
    for (let seed = 1; found.length < COMBATS_A_SCENARIO; seed++) {
      play(setting, seed, ({ state }) => {
        const choices = decisionOf(setting, state).choices.filter(({ combat, secret }) => combat && !secret);
        found.push(...choices.map(({ action }) => ({ setting, state, action, viewer: -1 })));
        return found.length >= COMBATS_A_SCENARIO;
      });
    }
    return found;
  });
  const pass = () =>
    forecasts
      .map((forecast) => {
        const [clock, processor] = [performance.now(), cpuSeconds()];
        oddsOf(forecast);
        // The clock counts other programs' time, and the processor counts other threads'. Neither can fall short.
        return Math.min(performance.now() - clock, 1000 * (cpuSeconds() - processor) || Infinity);
      })
      .sort((a, b) => a - b);
  return { cold: pass(), times: pass(), estimated: forecasts.filter((it) => oddsOf(it).estimated).length };
}

/** A record of so many actions, in a battle that cannot be won sooner. */
function seeking(actions) {
  const file = ancients.scenarios.zama;
  const sides = file.sides.map((side) => ({ ...side, banners: 99 }));
  const { setting } = checkScenario(ancients, { ...file, sides });
  for (let seed = 1; ; seed++) {
    const { record } = play(setting, seed, (match) => match.record.moves.length > actions);
    if (record.moves.length <= actions) continue;
    const timeline = new Timeline(record, record.head);
    const luck = seeded(1);
    return () => {
      for (let count = 0; count < 200; count++) timeline.boardAt(luck.below(timeline.steps.length));
      return { seeks: 200 };
    };
  }
}

const { cold, times, estimated } = oddsTimes();
const at = (share, sorted = times) => sorted[Math.ceil(share * sorted.length) - 1];
const { short, long } = interleaved({ short: seeking(500), long: seeking(5000) }, { warmUp: 0.5 });
report([
  {
    measure: 'Odds of an Ancients combat, 99th percentile',
    value: at(0.99),
    unit: 'ms',
    atMost: 16,
    note: `median ${rounded(at(0.5))}, slowest ${rounded(at(1))}; ${times.length} combats, ${estimated} estimated`,
  },
  { measure: 'The same, before the code is warm', value: at(0.99, cold), unit: 'ms' },
  {
    measure: 'Seeking in 5,000 actions against 500',
    value: short.seeks / long.seeks,
    unit: 'times',
    atMost: 2,
    note: `${rounded(1e6 / long.seeks)} and ${rounded(1e6 / short.seeks)} µs a seek`,
  },
]);
