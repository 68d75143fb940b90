import { expose } from 'comlink';
import { Study, type Part, type Plan } from '../../lab/study';
import type { MatchRecord } from '../../engine/record/record';
import { loadRuleset } from '../../games';

let study: Study;

const worker = {
  async prepare(plan: Plan): Promise<void> {
    study = new Study((await loadRuleset(plan.scenarios[0]!.ruleset))!, plan);
  },
  play: (first: number, count: number): Part => study.play(first, count),
  // Nobody's cards are at stake, even in a game that the turn limit cut short.
  record: (game: number, which: number): MatchRecord => ({ ...study.record(game, which).record, hands: 'open' }),
};

export type LabWorker = typeof worker;

expose(worker);
