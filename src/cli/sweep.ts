import { join, parse } from 'node:path';
import type { Scenario } from '../engine';
import { pathTyped, valuesTyped, withNumber } from '../formats/numbers';
import { excludes, points } from '../lab/intervals';
import type { Tally } from '../lab/simulate';
import { csv } from '../lab/study-report';
import { gamesOf, MOST_GAMES_A_VALUE, scoreOf, sweep, type Sweep } from '../lab/sweep';
import { settingNamed } from './input';
import { playJob } from './jobs';
import { writeFile } from './output';
import { onCtrlC, prepareFolders, showProgress, stoppedAfter, type Flags } from './study';
import { columns, counted, print, printJson } from './terminal';

type SweepFlags = Omit<Flags, 'games'> & { games?: number; set: string[] };

function tallyJson({ sides }: Scenario, tally: Tally): object {
  const { games, draws, unfinished } = tally;
  const wins = Object.fromEntries(sides.map(({ id }, side) => [id, tally.wins[side]]));
  return { games, wins, draws, unfinished, score: scoreOf(tally) };
}

function scoreCells(tally: Tally): [score: string, interval: string] {
  const { value, low, high } = scoreOf(tally);
  return tally.games > tally.unfinished ? [`${points(value)}%`, `${points(low)} to ${points(high)}%`] : ['none', ''];
}

function conclusion(values: readonly number[], { tallies, evenest, confirmed }: Sweep, side: string): string[] {
  if (evenest === undefined) return [];
  const tally = confirmed ?? tallies[evenest]!;
  const [score, interval] = scoreCells(tally);
  const rivals = values.filter((_, which) => which !== evenest && !excludes(scoreOf(tallies[which]!), 0.5));
  return [
    `The evenest is ${values[evenest]}.${rivals.length > 0 ? ` These could be even too: ${rivals.join(', ')}.` : ''}`,
    confirmed
      ? `In ${counted(tally.games, 'fresh game')}, ${side} scored ${score} (95% interval ${interval}).`
      : 'The games that chose it flatter it: confirm it on another seed.',
    ...(excludes(scoreOf(tally), 0.5) ? ['Even so it is uneven. Try other values, or another number.'] : []),
  ];
}

export async function runSweep(script: string, name: string, flags: SweepFlags): Promise<void> {
  const [, typed, list] = /^([^=]+)=(.*)$/s.exec(flags.set[0]!) ?? [];
  if (list === undefined || flags.set.length > 1)
    throw new Error('Name one number and its values, like this: --set sides.0.banners=4,5,6');
  const setting = await settingNamed(name);
  const [path, values] = [pathTyped(setting, typed!), valuesTyped(list)];
  const scenarios = values.map((value) => withNumber(setting, path, value).scenario);
  const { bots, seed, maxTurns, games, alternate = false, force = false } = flags;
  const plan = { scenarios, bots, seed, maxTurns, alternate };
  const prefixes = values.map((value) => `${parse(name).name}-${value}-seed${seed}`);
  const table = `${parse(name).name}-seed${seed}-sweep.csv`;
  prepareFolders({ ...flags, games: games ?? 2 * MOST_GAMES_A_VALUE }, prefixes, [table]);

  const signal = onCtrlC();
  const found = await sweep(plan, {
    first: flags.first - 1,
    games,
    signal,
    play(part, run, some) {
      const named = some.map((which) => prefixes[which]!);
      const record = flags.record === undefined ? undefined : { folder: flags.record, prefixes: named, force };
      return playJob({ plan: part, record }, { count: flags.jobs, script }, run);
    },
    onProgress: (soFar) => showProgress(`${gamesOf(soFar)} games; Ctrl-C stops and reports`),
  }).finally(() => showProgress(''));
  if (signal.aborted) stoppedAfter(gamesOf(found));

  const { scenario } = setting;
  const [one, other] = scenario.sides.map((side) => side.name) as [string, string];
  const heads = [path.join('.'), 'Games', one, other, 'Drawn', 'Unfinished'];
  const counts = found.tallies.map((it, which) => [values[which]!, it.games, ...it.wins, it.draws, it.unfinished]);
  if (flags.json) {
    printJson(
      found.tallies.map((tally, which) => ({
        value: values[which],
        ...tallyJson(scenario, tally),
        evenest: which === found.evenest,
        confirmed: which === found.evenest ? found.confirmed && tallyJson(scenario, found.confirmed) : undefined,
      })),
    );
  } else {
    const rows = counts.map((row, which) => [...row.map(String), ...scoreCells(found.tallies[which]!)]);
    print([
      `${scenario.title}: seed ${seed}, ${bots.join(' against ')}. People play differently.`,
      ...columns([[...heads, `Score of ${one}`, '95% interval'], ...rows]),
      ...conclusion(values, found, one),
      ...(bots.includes('random')
        ? ['Random play says little of balance. Add --bots greedy, as the lab’s page has it.']
        : []),
    ]);
  }
  if (flags.csv !== undefined) writeFile(join(flags.csv, table), csv([heads, ...counts]), force);
}
