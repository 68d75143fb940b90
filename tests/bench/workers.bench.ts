// The built command on two threads against one. This goes by the clock, so it needs two idle cores.
import { execFileSync } from 'node:child_process';
import { FULL_SIZE } from './battles';
import { median, report, rounded } from './figures';

const GAMES = 2000;

function seconds(jobs) {
  const args = ['simulate', FULL_SIZE, '--games', GAMES, '--jobs', jobs, '--json'].map(String);
  return JSON.parse(execFileSync(process.execPath, ['dist/cli/hexfield.js', ...args], { encoding: 'utf8' })).seconds;
}

const rounds = [1, 2, 3].map(() => [seconds(1), seconds(2)]);
const [one, two] = [0, 1].map((index) => median(rounds.map((round) => round[index])));

report([
  {
    measure: 'two workers against one',
    value: one / two,
    unit: '× as fast',
    atLeast: 1.7,
    note: `${rounded(GAMES)} games in ${rounded(one)} s and ${rounded(two)} s`,
  },
]);
