import { NOBODY, objectivesOf, text, type Setting, type Text } from '../../../engine';
import type { Ancients } from './game';

/** A3.1, A3.4 */
export function terms(setting: Setting<Ancients>): Text[] {
  return [
    text('terms.first', { side: { side: 0 } }),
    ...setting.scenario.sides.map(({ command, banners }, side) =>
      text('terms.side', { side: { side }, command, count: banners }),
    ),
    text('terms.banners'),
    ...objectivesOf(setting).map(({ hex, side }) =>
      text(side === NOBODY ? 'terms.objective' : 'terms.objectiveFor', { hex: { hex }, side: { side } }),
    ),
  ];
}
