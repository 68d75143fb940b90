import { shareOf, type Estimate } from './intervals';
import type { Run } from './share-out';
import { addTallies, NO_GAMES, type Tally } from './simulate';
import type { Plan } from './study';

/** Each value's games, unless it drops out. The first round is a sixteenth of them, and each round doubles the total. */
export const MOST_GAMES_A_VALUE = 400;
const FIRST_ROUND = MOST_GAMES_A_VALUE / 16;

/** A sweep as far as it has gone. */
export interface Sweep {
  /** One for each of the plan's scenarios. */
  tallies: Tally[];
  /** Once all are played: which is nearest to even, if any game was finished. */
  evenest?: number;
  /** Its games on seeds that had no part in choosing it. */
  confirmed?: Tally;
}

export interface SweepRun extends Pick<Run, 'first' | 'signal'> {
  /** Exactly so many for each value. Without it, games go where the answer is in doubt. */
  games?: number;
  /** Plays a part of the plan. `which` has the places of its scenarios in the whole. */
  play(part: Plan, run: Omit<Run, 'now'>, which: readonly number[]): Promise<unknown>;
  onProgress(sweep: Sweep): void;
}

/** The first side's share of the finished games, with a draw as half. */
export function scoreOf({ wins, draws, games, unfinished }: Tally): Estimate {
  return shareOf(wins[0]! + draws / 2, games - unfinished);
}

export function gamesOf({ tallies, confirmed = NO_GAMES }: Sweep): number {
  return tallies.reduce(addTallies, confirmed).games;
}

/** The least and the most that a battle may be off even. */
function offEven(tally: Tally): { least: number; likely: number; most: number } {
  const { value, low, high } = scoreOf(tally);
  const likely = tally.games > tally.unfinished ? Math.abs(value - 0.5) : Infinity;
  return { least: Math.max(0, low - 0.5, 0.5 - high), likely, most: Math.max(0.5 - low, high - 0.5) };
}

/** Which of some is nearest to even, if any of their games was finished. */
export function evenestOf(tallies: readonly Tally[], among = [...tallies.keys()]): number | undefined {
  const off = (which: number): number => offEven(tallies[which]!).likely;
  return among.filter((which) => off(which) < Infinity).sort((a, b) => off(a) - off(b))[0];
}

/** Races the scenarios of a plan, on the same seeds, for the evenest. One drops out when another is clearly evener. */
export async function sweep(plan: Plan, run: SweepRun): Promise<Sweep> {
  const { scenarios } = plan;
  const { first, signal, games: exactly } = run;
  let found: Sweep = { tallies: scenarios.map(() => NO_GAMES) };
  const play = (which: number[], from: number, games: number, add: (more: Tally[]) => Sweep): Promise<unknown> =>
    run.play(
      { ...plan, scenarios: which.map((at) => scenarios[at]!) },
      {
        first: first + from,
        games,
        signal,
        onPart: ({ findings }) => run.onProgress((found = add(findings.totals.map(({ tally }) => tally)))),
      },
      which,
    );
  const off = (which: number): ReturnType<typeof offEven> => offEven(found.tallies[which]!);

  const most = exactly ?? MOST_GAMES_A_VALUE;
  let racing = [...scenarios.keys()];
  for (let played = 0; played === 0 || (played < most && racing.length > 1);) {
    const games = exactly ?? (played || FIRST_ROUND);
    await play(racing, played, games, (more) => ({
      tallies: found.tallies.map((tally, which) => addTallies(tally, more[racing.indexOf(which)] ?? NO_GAMES)),
    }));
    if (signal.aborted) return found;
    played += games;
    const surest = Math.min(...racing.map((which) => off(which).most));
    racing = racing.filter((which) => off(which).least <= surest);
  }
  const evenest = evenestOf(found.tallies, racing);
  if (evenest === undefined) return found;
  run.onProgress((found = { ...found, evenest }));
  if (exactly !== undefined) return found;
  await play([evenest], most, most, ([more]) => ({
    ...found,
    confirmed: addTallies(found.confirmed ?? NO_GAMES, more!),
  }));
  return found;
}
