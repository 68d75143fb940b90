// The long run: `npm run soak -- [GAMES] [SEED] [SCENARIO or RULESET]…`. It plays random games of those, or of every
// shipped scenario, sends each record through its file and verifies it, and lists the rules that no event ever cited.
import { addTallies, NO_GAMES, playGame, recordGame } from '../../src/lab/simulate';
import { same } from '../../src/engine/state/json';
import { eventsTo } from '../../src/engine/record/record';
import { verify } from '../../src/engine/record/verify';
import { ruleTexts } from '../../src/engine/text/rule-book';
import { checkRecord } from '../../src/formats/record-file';
import { writeRecord } from '../../src/formats/record-text';
import { randomBatch, shipped } from './games';

const SHIPPED = shipped();
const [games = 100, seed = 1] = process.argv.slice(2, 4).map(Number);
const names = process.argv.slice(4);
const called = (name) => SHIPPED.filter(({ id, ruleset }) => id === name || ruleset.id === name);
const chosen = names.length > 0 ? [...new Set(names.flatMap(called))] : SHIPPED;
if (!Number.isInteger(games) || games < 1 || !Number.isInteger(seed) || names.some((name) => !called(name)[0])) {
  console.error('Usage: npm run soak -- [GAMES] [SEED] [SCENARIO or RULESET]…');
  process.exit(1);
}

function soakGame(batch, game, cited) {
  const { tally, record } = recordGame(batch, game);
  if (tally.unfinished) throw new Error(`unfinished after ${batch.maxTurns} turns`);
  if (!same(tally, playGame(batch, game))) throw new Error('the recorded game differs from the one played in place');
  const saved = checkRecord(batch.setting.ruleset, JSON.parse(writeRecord(record)));
  const difference = verify(batch.setting, saved.record);
  if (difference) throw new Error(`move ${difference.move} does not verify: ${difference.reason}`);
  for (const event of eventsTo(record)) if (event.rule) cited.add(event.rule);
  return tally;
}

for (const ruleset of new Set(chosen.map((each) => each.ruleset))) {
  const cited = new Set();
  for (const { id, setting } of chosen.filter((each) => each.ruleset === ruleset)) {
    let total = NO_GAMES;
    for (let game = 0; game < games; game++) {
      try {
        total = addTallies(total, soakGame(randomBatch(setting, seed), game, cited));
      } catch (error) {
        console.error(`${id}, game ${game + 1} of seed ${seed}:`, error);
        process.exitCode = 1;
      }
    }
    const turns = (total.turns / total.games).toFixed(0);
    console.log(
      `${id}: ${total.games} of ${games} games ended and verified; wins ${total.wins.join('–')}; ${turns} turns a game`,
    );
  }
  const uncited = Object.keys(ruleTexts(ruleset.ruleBook)).filter((rule) => !cited.has(rule));
  console.log(`${ruleset.id}: no event cited ${uncited.join(' ') || '(none: every rule was cited)'}`);
}
