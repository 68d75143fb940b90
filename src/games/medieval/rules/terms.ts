import { text, type Setting, type Text } from '../../../engine';
import { lastRound, type Medieval } from './game';

/** M1.6 */
export function terms(setting: Setting<Medieval>): Text[] {
  const { scenario, survey } = setting;
  const ofSides = scenario.sides.flatMap(({ points, holdsOut }, id) => {
    const side = { side: id };
    return [
      ...(points ? [text('terms.points', { side, points })] : []),
      ...(holdsOut ? [text('terms.holdsOut', { side })] : []),
      ...survey.objectives[id]!.map((it) =>
        text(`terms.${it.goal}`, { side, hex: { hex: it.hex }, points: it.points }),
      ),
    ];
  });
  return [
    ...(scenario.night ? [text('terms.night')] : []),
    text('terms.losses'),
    ...ofSides,
    text('terms.end', { rounds: lastRound(setting) }),
  ];
}
