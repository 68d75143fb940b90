import { text, type Setting, type Text } from '../../../engine';
import type { Starfall } from './game';

/** S1.3, S1.4, S8.5 */
export function terms({ scenario, survey, rules }: Setting<Starfall>): Text[] {
  const begun = (side: number): Text => text('terms.home', { side: { side }, hex: { hex: survey.homes[side]! } });
  return [
    text('terms.first', { side: { side: 0 } }),
    ...scenario.sides.map((_, side) => begun(side)),
    ...(scenario.muster ? [text('terms.muster')] : []),
    text('terms.end', { points: rules.pointsToWin, rounds: rules.rounds }),
  ];
}
