import { columns } from '../../src/cli/terminal';

export interface Figure {
  measure: string;
  value: number;
  unit?: string;
  atLeast?: number;
  atMost?: number;
  /** Anything else worth knowing about it. */
  note?: string;
}

export function rounded(value: number) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function verdict({ value, atLeast, atMost }: Figure) {
  if (atLeast !== undefined) return [`target: at least ${rounded(atLeast)}`, value >= atLeast ? 'met' : 'MISSED'];
  if (atMost !== undefined) return [`target: at most ${rounded(atMost)}`, value <= atMost ? 'met' : 'MISSED'];
  return ['', ''];
}

/** Prints figures beside their targets. A miss is no failure, since the figures depend on the machine. */
export function report(figures: Figure[]) {
  const rows = figures.map((it) => [
    it.measure,
    `${rounded(it.value)} ${it.unit ?? ''}`,
    ...verdict(it),
    it.note ?? '',
  ]);
  for (const line of columns(rows)) console.log(`  ${line}`);
}

/** This process's processor time, which other programs disturb far less than they do the clock. */
export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

type Counts = Record<string, number>;

/** Repeats a piece of work for so long, and gives what it counted per second of processor time. */
function rates(work: () => Counts, seconds: number) {
  const totals: Counts = {};
  const began = cpuSeconds();
  do for (const [name, count] of Object.entries(work())) totals[name] = (totals[name] ?? 0) + count;
  while (cpuSeconds() - began < seconds);
  const spent = cpuSeconds() - began;
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / spent]));
}

/** Warms each workload up, then runs them by turns, so that a slow spell falls on all alike. Gives median rates. */
export function interleaved(workloads: Record<string, () => Counts>, { rounds = 7, seconds = 0.3, warmUp = 4 } = {}) {
  const works = Object.values(workloads);
  for (const work of works) rates(work, warmUp);
  const taken = Array.from({ length: rounds }, () => works.map((work) => rates(work, seconds)));
  const medians = (index: number) =>
    Object.fromEntries(Object.keys(taken[0][index]).map((key) => [key, median(taken.map((all) => all[index][key]))]));
  return Object.fromEntries(Object.keys(workloads).map((name, index) => [name, medians(index)]));
}
