import type { Ground, HexId, Problem } from '../../../engine';
import { groundOpenTo, withinReach, type Troop } from '../../../mechanics';
import type { Napoleonic } from './game';
import { admits } from './pieces';
import { GENERAL } from './tables';

/** N1.6, N5.5. Even a unit with no move may step back (N4.5). */
function armiesOf({ scenario, rules, map }: Ground<Napoleonic>): Troop[][] {
  const { line, column, square, artillery } = rules.fireFactors;
  const [foot, others] = (['infantry', 'cavalry'] as const).map(
    (arm) => (hex: HexId) => admits(rules.terrain[map.terrain[hex]!]!, arm),
  );
  const arms = {
    infantry: { enters: foot!, range: Math.max(1, line.length, column.length, square.length) },
    cavalry: { enters: others!, range: 1 },
    artillery: { enters: others!, range: Math.max(1, artillery.length) },
  };
  return scenario.sides.map(({ id }) =>
    scenario.pieces
      .filter(({ side, type }) => side === id && type !== GENERAL)
      .map(({ type, hex }) => ({ hex: map.grid.parse(hex), ...arms[rules.units[type]!.arm] })),
  );
}

export function warnings(ground: Ground<Napoleonic>): Problem[] {
  const { scenario, rules, map } = ground;
  const { objectives = [] } = scenario;
  const armies = armiesOf(ground);
  const found: Problem[] = [];
  for (const [index, { id, name }] of scenario.sides.entries()) {
    const path = ['sides', index];
    if (armies[index]!.length === 0) {
      found.push({ path, message: `${name} has only generals, who can neither fight nor hold ground (N1.4)` });
    } else if (!scenario.pieces.some(({ side, type }) => side === id && type === GENERAL)) {
      found.push({ path, message: `${name} has no general, so none of its units can ever be given an order (N4.2)` });
    }
  }
  const [first = [], second = []] = armies;
  const apart = withinReach(map.grid, first, second).length === 0 && withinReach(map.grid, second, first).length === 0;
  if (apart && first.length > 0 && second.length > 0) {
    found.push({ path: ['map', 'terrain'], message: 'the armies can never reach each other (N1.6)' });
  }
  const open = groundOpenTo(map.grid, objectives.length > 0 ? armies.flat() : []);
  for (const [index, { hex }] of objectives.entries()) {
    if (open.has(map.grid.parse(hex))) continue;
    const message = `no unit can reach the objective at ${hex} (${map.terrain[map.grid.parse(hex)]}), so it can never be taken (N13.3)`;
    found.push({ path: ['objectives', index, 'hex'], message });
  }
  if (rules.points.unit === 0 && rules.points.objective * objectives.length === 0) {
    found.push({
      path: ['rules', 'points'],
      message: 'nothing scores, so a battle that goes the distance is a draw (N13.5)',
    });
  }
  return found;
}
