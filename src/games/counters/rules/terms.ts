import { text, type Setting, type Text } from 'hexfield/game';
import type { Counters } from './game';

/** C2.3, C2.6, C2.7 */
export function terms({ scenario, rules }: Setting<Counters>): Text[] {
  const objectives = (scenario.objectives ?? []).map(({ hex, points = 1, scores }) => {
    const side = scenario.sides.findIndex(({ id }) => id === scores);
    return text(side < 0 ? 'terms.objective' : 'terms.objectiveFor', { hex, points, side: { side } });
  });
  return [
    text('terms.first', { side: { side: 0 } }),
    text('terms.end', { rounds: rules.rounds }),
    ...(objectives.length > 0 ? [text('terms.objectives', { objectives })] : []),
    ...(rules.lossPoints === 'none' ? [] : [text(`terms.${rules.lossPoints}`)]),
  ];
}
