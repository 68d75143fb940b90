// The built command on two threads against one. This goes by the clock, so it needs two idle cores.
import { execFileSync } from 'node:child_process';
import { FULL_SIZE } from './battles';
import { median, report, rounded } from './figures';

/** Each thread first spends two or three seconds compiling the rules, which weighs most in the shorter run. */
const RUNS = [
  { games: 2000, rounds: 3 },
  { games: 12_000, rounds: 1 },
];

function seconds(games, jobs) {
  const args = ['simulate', FULL_SIZE, '--games', games, '--jobs', jobs, '--json'].map(String);
  return JSON.parse(execFileSync(process.execPath, ['dist/cli/hexfield.js', ...args], { encoding: 'utf8' })).seconds;
}

report(
  RUNS.map(({ games, rounds }) => {
    const taken = Array.from({ length: rounds }, () => [seconds(games, 1), seconds(games, 2)]);
    const [one, two] = [0, 1].map((index) => median(taken.map((round) => round[index])));
    const note = `${rounded(games)} games in ${rounded(one)} s and ${rounded(two)} s`;
    return { measure: 'two workers against one', value: one / two, unit: '× as fast', atLeast: 1.7, note };
  }),
);
