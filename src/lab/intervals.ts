/** A measured share, with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.959964;

/** The share of trials that succeeded, by Wilson's interval, which stays honest near 0 and 1 and for few trials. */
export function shareOf(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return {
    value: successes / trials,
    low: successes === 0 ? 0 : centre - reach,
    high: successes === trials ? 1 : centre + reach,
  };
}

/**
 * The change in a share between paired trials, by Bonett and Price's interval. Only pairs that came out differently
 * add doubt: in `gained` of them just the second trial succeeded, and in `lost` just the first.
 */
export function changeOf(gained: number, lost: number, pairs: number): Estimate {
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)];
  const reach = Z * Math.sqrt((up + down - (up - down) ** 2) / (pairs + 2));
  return {
    value: pairs === 0 ? 0 : (gained - lost) / pairs,
    low: Math.max(-1, up - down - reach),
    high: Math.min(1, up - down + reach),
  };
}

/** Whole numbers, summed so that parts add up exactly. */
export interface Sums {
  count: number;
  sum: number;
  squares: number;
}

export function sumsOf(figures: readonly number[]): Sums {
  const total = (power: number): number => figures.reduce((sum, figure) => sum + figure ** power, 0);
  return { count: figures.length, sum: total(1), squares: total(2) };
}

/** The mean of figures that lie from 0 to `most`, by the normal interval. It takes two. */
export function meanOf({ count, sum, squares }: Sums, most = Infinity): Estimate | undefined {
  if (count < 2) return undefined;
  const value = sum / count;
  const reach = Z * Math.sqrt(Math.max(0, squares - sum * value) / (count - 1) / count);
  return { value, low: Math.max(0, value - reach), high: Math.min(most, value + reach) };
}

/** Whether the interval lies wholly to one side of a value. */
export function excludes({ low, high }: Estimate, value: number): boolean {
  return low > value || high < value;
}

/** A share in percentage points, to one place: `12.5`, or `+12.5` when it is a change. */
export function points(share: number, signed = false): string {
  const size = Math.abs(100 * share).toFixed(1);
  return !signed || size === '0.0' ? size : `${share < 0 ? '−' : '+'}${size}`;
}
