// Whatever runs the rules for long: the computer's moves, odds and the lab's games. Each use starts a worker of its own.
import { expose } from 'comlink';
import { reviewOf } from '../../bots/judge/review';
import type { MatchRecord } from '../../engine/record/record';
import type { Forecast } from '../../engine/odds/combat-line';
import { oddsOf } from '../../engine/odds/odds';
import type { Ruleset, Scenario, Setting } from '../../engine';
import { settingOf } from '../../engine/scenario/setting';
import { RULESET_IDS, loadRuleset } from '../../games';
import { Study, type Plan } from '../../lab/study';
import { addOutsideGames } from '../outside-games';
import { explain, think, type Problem } from '../computer/think';

/** A promise, so that each question keeps the setting that it was asked in, however they overlap. */
let setting: Promise<Setting>;
let study: Study;

let games: Promise<void> | undefined;

async function rulesetCalled(id: string): Promise<Ruleset> {
  // This script lies one folder inside the site.
  if (!RULESET_IDS.includes(id)) await (games ??= addOutsideGames(new URL('..', location.href)));
  return (await loadRuleset(id))!;
}

const jobs = {
  /** Comes before the four that follow, and not with each, since a large map takes a while to lay out. */
  learn(scenario: Scenario, rules: unknown): void {
    setting = rulesetCalled(scenario.ruleset).then((ruleset) => settingOf(ruleset, scenario, rules));
  },
  choose: async (problem: Problem) => think(await setting, problem),
  explain: async (problem: Problem, best: number) => explain(await setting, problem, best),
  review: async (record: MatchRecord, last: number, onProgress: (share: number) => void) =>
    reviewOf(await setting, record, last, onProgress),
  odds: async (forecast: Omit<Forecast, 'setting'>) => oddsOf({ ...forecast, setting: await setting }),

  /** Comes before `play` and `record`. */
  async prepare(plan: Plan): Promise<void> {
    study = new Study(await rulesetCalled(plan.scenarios[0]!.ruleset), plan);
  },
  play: (first: number, count: number) => study.play(first, count),
  // Nobody's cards are at stake, even in a game that the turn limit cut short.
  record: (game: number, which: number) => ({ ...study.record(game, which).record, hands: 'open' as const }),
};

export type Jobs = typeof jobs;

expose(jobs);
