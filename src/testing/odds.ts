import { seeded, type Chance } from '../engine/chance/chance';
import { CombatLine, type Forecast } from '../engine/odds/combat-line';
import { oddsOf } from '../engine/odds/odds';
import { decisionOf } from '../engine/rules/reduce';
import type { Setting } from '../engine/rules/ruleset';
import { copyState } from '../engine/rules/runner';
import type { SideId } from '../engine/state/board';
import { demand, randomGame, type Checks } from './subject';

const FORECASTS = 6;
const SAMPLES = 1500;

/** Choices with odds, spread over a few random games. */
export function forecastsIn(setting: Setting, first = 1): (Forecast & { side: SideId })[] {
  const found: ReturnType<typeof forecastsIn> = [];
  for (let seed = first; found.length < FORECASTS && seed < first + 9; seed++) {
    const offered = randomGame(setting, seed).decisions.flatMap(({ match: { state }, side }) => {
      const choice = decisionOf(setting, state)!.choices.find(({ combat, secret }) => combat && !secret);
      return choice ? [{ setting, state, action: choice.action, side, viewer: 'all' as const }] : [];
    });
    found.push(...offered.filter((_, index) => index % Math.ceil(offered.length / 3) === 0));
  }
  return found;
}

/** The strengths that a combat leaves, played once with real dice. */
function fought(forecast: Forecast, luck: Chance): number[] {
  const line = new CombatLine({ ...forecast, assumes: new Set() }, copyState(forecast.state), luck, () => undefined);
  for (line.open(); !line.closed;) line.step();
  return line.state.board.pieces.map(({ strength }) => strength);
}

export const ODDS: Checks = {
  'odds sum to one, and agree with rolling the dice'({ setting, seed }) {
    let compared = 0;
    for (const forecast of forecastsIn(setting, seed)) {
      const [{ pieces, estimated }, luck] = [oddsOf(forecast), seeded(99)];
      const rolled = Array.from({ length: SAMPLES }, () => fought(forecast, luck));
      const noise = 1 / SAMPLES + (estimated ? 1 / estimated.samples : 0);
      for (const { id, strength: before } of forecast.state.board.pieces) {
        const chances = Object.entries(pieces.find(({ piece }) => piece === id)?.strength ?? { [before]: 1 });
        const where = `In ${JSON.stringify(forecast.action)}, piece ${id}`;
        demand(
          Math.abs(chances.reduce((sum, [, chance]) => sum + chance, -1)) < 5e-10,
          `${where} has chances that do not sum to one.`,
        );
        for (const [left, chance] of chances) {
          const share = rolled.filter((strengths) => strengths[id] === Number(left)).length / SAMPLES;
          const spread = Math.max(chance * (1 - chance), share * (1 - share));
          demand(
            Math.abs(share - chance) <= 4.5 * Math.sqrt(spread * noise) + 2 * noise,
            `${where} is left with ${left} in ${share} of combats, and the odds say ${chance}.`,
          );
          if (chance < 0.99) compared++;
        }
      }
    }
    return compared;
  },
};
