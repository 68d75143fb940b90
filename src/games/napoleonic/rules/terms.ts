import { SIDES, text, type Setting, type Text } from '../../../engine';
import type { Napoleonic } from './game';
import { lastRound } from './scenario';

/** N13.4, N13.5 */
export function terms(setting: Setting<Napoleonic>): Text[] {
  const { survey, rules } = setting;
  const objectives = { hexes: survey.objectives.map((hex) => ({ hex })), points: rules.points.objective };
  return [
    text('terms.first', { side: { side: 0 } }),
    ...SIDES.map((side) => text('terms.breaks', { side: { side }, units: survey.breakPoints[side]! })),
    text('terms.end', { rounds: lastRound(setting), points: rules.points.unit }),
    ...(survey.objectives.length > 0 ? [text('terms.objectives', objectives)] : []),
  ];
}
