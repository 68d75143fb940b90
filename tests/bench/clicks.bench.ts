// The fewest clicks that make a side's moves in recorded bot games. A drag counts as one.
import { findScenario } from '../../src/games';
import { checkScenario } from '../../src/formats/scenario-file';
import { clicksFor, recordGame } from './clicker';
import { report, rounded } from './figures';

/** For a side's turn, with its answers in the other's; in Starfall for a round. */
const TARGETS = { marathon: 12, crossroads: 14, 'the-scrap-run': 22, 'hill-field': 25 };
const [FIRST_SEED, GAMES] = [2001, 20];

for (const [id, atMost] of Object.entries(TARGETS)) {
  const { ruleset, file } = await findScenario(id);
  const { setting } = checkScenario(ruleset, file);
  const sums: Record<string, number> = {};
  let turns = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const game = recordGame(setting, seed);
    turns += game.board.turn.number * (game.board.turn.side < 0 ? 2 : 1);
    for (const side of [0, 1]) {
      for (const [kind, count] of Object.entries(await clicksFor(game, side))) sums[kind] = (sums[kind] ?? 0) + count;
    }
  }
  const parts = Object.entries(sums).sort((a, b) => b[1] - a[1]);
  const value = parts.reduce((sum, [, count]) => sum + count, 0) / turns;
  const note = parts.map(([kind, count]) => `${kind} ${rounded(count / turns)}`).join(', ');
  report([{ measure: `clicks in ${id}`, value, unit: '', atMost, note }]);
}
