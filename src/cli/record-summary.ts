import { repeating } from '../engine/chance/chance';
import { same, type Setting } from '../engine';
import { copyState, Play } from '../engine/rules/runner';
import { boardAfter, eventsTo, lineTo, moveAt, type MatchRecord } from '../engine/record/record';
import { attempt } from '../engine/state/attempt';

export interface Summary {
  /** Decisions that had more than one choice, as `simulate` counts them. */
  actions: number;
  /** A side's id; null after a draw, or before the end. */
  winner: string | null;
  finished: boolean;
}

/** A record does not say which moves had no alternative, so the rules are asked, for as long as they can follow it. */
function forcedMoves(setting: Setting, record: MatchRecord): number {
  let forced = 0;
  attempt(() => {
    const play = new Play(setting, copyState(setting.ruleset.setup(setting)), repeating(eventsTo(record)));
    for (const id of lineTo(record).slice(1)) {
      const pending = play.advance();
      const choice = pending?.choices.find((offered) => same(offered, moveAt(record, id).action));
      if (!pending || !choice) break;
      if (pending.choices.length === 1) forced++;
      play.answer(pending, choice);
    }
  });
  return forced;
}

export function summaryOf(setting: Setting, record: MatchRecord): Summary {
  const { outcome } = boardAfter(record);
  const winner = outcome && record.scenario.sides[outcome.winner];
  const actions = lineTo(record).length - 1 - forcedMoves(setting, record);
  return { actions, winner: winner?.id ?? null, finished: outcome !== null };
}
