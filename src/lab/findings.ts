import { NOBODY, SIDES, type SideId } from '../engine/state/board';
import { addAppraisals, type Appraisal } from './appraisal';
import { addCensuses, newCensus, type Census } from './census';
import { changeOf, excludes, shareOf, type Estimate } from './intervals';
import { addTallies, NO_GAMES, type Tally } from './simulate';

/** Totals for one scenario. */
export interface Totals {
  tally: Tally;
  /** How many finished games lasted each number of turns. */
  lengths: Map<number, number>;
  /** The games won by the side that played first, and by the other. */
  winsByOrder: number[];
  sides: Census[];
}

/** What some games of a study came to. All of it is sums, so the parts of a run add up to the whole. */
export interface Findings {
  /** The scenario's, and then the variant's. */
  totals: Totals[];
  /** By side: the games that it won only in the variant, and only in the scenario. */
  gained: number[];
  lost: number[];
  /** Of the scenario, if the plan asks for one. */
  appraisal?: Appraisal;
}

/** How one game went. The winner is `NOBODY` after a draw, and null if the game did not finish. */
export interface Ending {
  winner: SideId | null;
  turns: number;
  actions: number;
}

/** One numbered game, as it went in the scenario and then in the variant. */
export interface GameRow {
  game: number;
  endings: Ending[];
}

/** `hexes` is the size of each scenario's map. */
export function noFindings(hexes: readonly number[]): Findings {
  const totals = hexes.map((size) => ({
    tally: NO_GAMES,
    lengths: new Map(),
    winsByOrder: [0, 0],
    sides: SIDES.map(() => newCensus(size)),
  }));
  return { totals, gained: [0, 0], lost: [0, 0] };
}

export function endingOf({ wins, draws, turns, actions }: Tally): Ending {
  return { winner: SIDES.find((side) => wins[side]) ?? (draws ? NOBODY : null), turns, actions };
}

function addTotals(a: Totals, b: Totals): Totals {
  const lengths = new Map(a.lengths);
  for (const [turns, games] of b.lengths) lengths.set(turns, (lengths.get(turns) ?? 0) + games);
  const sides = SIDES.map((side) => addCensuses(a.sides[side]!, b.sides[side]!));
  const winsByOrder = a.winsByOrder.map((wins, place) => wins + b.winsByOrder[place]!);
  return { tally: addTallies(a.tally, b.tally), lengths, winsByOrder, sides };
}

export function addFindings(a: Findings, b: Findings): Findings {
  return {
    totals: a.totals.map((totals, index) => addTotals(totals, b.totals[index]!)),
    gained: SIDES.map((side) => a.gained[side]! + b.gained[side]!),
    lost: SIDES.map((side) => a.lost[side]! + b.lost[side]!),
    ...(b.appraisal && { appraisal: addAppraisals(a.appraisal, b.appraisal) }),
  };
}

export function gamesIn(findings: Findings): number {
  return findings.totals[0]!.tally.games;
}

/** The share of all games that a side won, drawn and unfinished ones included. */
export function winRate({ tally }: Totals, side: SideId): Estimate {
  return shareOf(tally.wins[side]!, tally.games);
}

/** A side's win rate in the variant, less that in the scenario. */
export function winRateChange(findings: Findings, side: SideId): Estimate {
  return changeOf(findings.gained[side]!, findings.lost[side]!, gamesIn(findings));
}

/** With fewer games than this the intervals promise too much: four wins running come by chance one time in eight. */
export const FEWEST_TO_JUDGE = 10;

/** What the wins show. Unlike bots measure each other as much as they do the battle. */
export function verdictOn(
  { wins }: Pick<Tally, 'wins'>,
  bots: readonly string[],
): { kind: 'tooFew' | 'even' | 'favoured' | 'outplayed' | 'evenUnlike'; side: SideId } {
  const [decided, alike] = [wins[0]! + wins[1]!, bots[0] === bots[1]];
  const side = wins[0]! > wins[1]! ? 0 : 1;
  if (decided < FEWEST_TO_JUDGE) return { kind: 'tooFew', side };
  if (excludes(shareOf(wins[0]!, decided), 0.5)) return { kind: alike ? 'favoured' : 'outplayed', side };
  return { kind: alike ? 'even' : 'evenUnlike', side };
}

/** Where the sides take turns to play first: the share of the wins that went to whichever did, and what that shows. */
export function firstMove({ winsByOrder: [first = 0, second = 0] }: Totals): {
  share: Estimate;
  kind: 'tooFew' | 'helps' | 'hurts' | 'unclear';
} {
  const share = shareOf(first, first + second);
  if (first + second < FEWEST_TO_JUDGE) return { share, kind: 'tooFew' };
  return { share, kind: !excludes(share, 0.5) ? 'unclear' : first > second ? 'helps' : 'hurts' };
}

export interface Length {
  mean: number;
  median: number;
  shortest: number;
  longest: number;
}

/** How many turns the finished games took, if any did finish. */
export function lengthOf({ lengths }: Totals): Length | undefined {
  const sorted = [...lengths].sort(([a], [b]) => a - b);
  const games = sorted.reduce((sum, [, count]) => sum + count, 0);
  if (games === 0) return undefined;
  const ranked = (rank: number): number => {
    let passed = 0;
    return sorted.find(([, count]) => (passed += count) > rank)![0];
  };
  return {
    mean: sorted.reduce((sum, [turns, count]) => sum + turns * count, 0) / games,
    median: (ranked(Math.floor((games - 1) / 2)) + ranked(Math.floor(games / 2))) / 2,
    shortest: ranked(0),
    longest: ranked(games - 1),
  };
}

/** The side that wins so often that nothing else about the battle can show, if there is one. */
export function runawayOf({ tally: { wins, games } }: Totals): SideId | undefined {
  return games < FEWEST_TO_JUDGE ? undefined : SIDES.find((side) => wins[side]! >= 0.85 * games);
}
