import type { Forecast } from './combat-line';
import { lineTo, moveAt, type MatchRecord } from '../record/record';
import { stateAfter } from '../record/verify';
import type { Setting } from '../rules/ruleset';
import type { Combat, Timeline } from '../replay/timeline';
import type { Viewer } from '../view/view';

/** Odds start from a decision, so a combat has them only if it is the first thing that its decision led to. */
export function hasPastForecast(timeline: Timeline, combat: Combat): boolean {
  const { move, event } = timeline.steps[combat.first]!;
  const { action, events } = moveAt(timeline.record, move);
  return action !== null && !events.slice(0, event).some(({ kind }) => kind === 'combatEnd' || kind === 'turn');
}

/** A past combat as it stood before its dice, with the choices made in it. Undefined if the rules no longer reach it. */
export function pastForecastOf(
  { setting, record }: { setting: Setting; record: MatchRecord },
  timeline: Timeline,
  combat: Combat,
  viewer: Viewer,
): Forecast | undefined {
  const [first, last] = [timeline.steps[combat.first]!.move, timeline.steps[combat.last]!.move];
  const { parent, action } = moveAt(record, first);
  if (parent === null || stateAfter(setting, record, first).difference) return undefined;
  const { state } = stateAfter(setting, record, parent);
  const answers = lineTo(record, last).filter((id) => id > first);
  // What a side chose in secret must not steer another's odds.
  const prefer = viewer === 'all' ? answers.map((id) => moveAt(record, id).action) : [];
  return { setting, state, action, viewer, prefer, ended: timeline.boardAt(combat.last) };
}
