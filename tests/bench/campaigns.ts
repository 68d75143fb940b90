// Plays the shipped campaigns between bots, with all that is carried over: npm run campaigns -- [RUNS] [SEED] [ID]
import { carriedInto, resultOf } from '../../src/campaign/carry';
import { courseOf } from '../../src/campaign/course';
import { readCampaign } from '../../src/campaign/file';
import type { Fought } from '../../src/campaign/progress';
import { RULESETS } from '../../src/games';
import { CAMPAIGNS } from '../../src/games/campaigns';
import { BOTS } from '../../src/bots';
import { DEFAULT_MAX_TURNS, recordGame } from '../../src/lab/simulate';

const [runs = '40', seed = '1', only] = process.argv.slice(2);
const bot = BOTS.get('greedy')!;

for (const [id, load] of CAMPAIGNS) {
  if (only && only !== id) continue;
  const { campaign, fields, warnings } = await readCampaign({ value: await load() }, RULESETS);
  const names = [...campaign.sides.map(({ name }) => name), 'drawn'];
  const rows = [...campaign.battles.map((battle) => battle.id), 'the campaign'];
  const wins = rows.map(() => [0, 0, 0]);
  for (let run = 0, game = 0; run < Number(runs); run++) {
    const fought: Fought[] = [];
    for (let { next } = courseOf(campaign, fought); next !== undefined; { next } = courseOf(campaign, fought)) {
      const { setting } = carriedInto(campaign, fields[next]!, fought);
      const { record } = recordGame(
        { setting, bots: [bot, bot], seed: Number(seed), maxTurns: DEFAULT_MAX_TURNS },
        game++,
      );
      const result = resultOf(campaign, { ...fields[next]!, setting }, record);
      if (!result) throw new Error(`${rows[next]} did not finish.`);
      fought.push(result);
      wins[next]![(result.winner + 3) % 3]!++;
    }
    wins.at(-1)![(courseOf(campaign, fought).end!.victor + 3) % 3]!++;
  }
  console.log(campaign.title, ...warnings);
  for (const [at, row] of rows.entries())
    console.log(`  ${row}: ${names.map((name, side) => `${name} ${wins[at]![side]}`).join(', ')}`);
}
