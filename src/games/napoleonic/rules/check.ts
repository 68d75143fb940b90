import { isBlankPiece, type Ground, type Problem } from '../../../engine';
import type { Napoleonic } from './game';
import { admits } from './pieces';
import { GENERAL } from './tables';

type Check = (ground: Ground<Napoleonic>) => Iterable<Problem>;

const armies: Check = function* ({ scenario }) {
  for (const [index, { id, name }] of scenario.sides.entries()) {
    if (scenario.pieces.every(({ side }) => side !== id)) {
      yield { path: ['sides', index], message: `${name} has no pieces, so there is nobody to fight` };
    }
  }
};

/** N1.4 */
const stacking: Check = function* ({ scenario }) {
  const units = new Map<string, string>();
  for (const [index, { type, hex, side }] of scenario.pieces.entries()) {
    if (type === GENERAL || hex === undefined) continue;
    if (units.has(hex)) yield { path: ['pieces', index, 'hex'], message: `${hex} already holds a unit (N1.4)` };
    else units.set(hex, side);
  }
  for (const [index, { type, hex, side }] of scenario.pieces.entries()) {
    if (type === GENERAL && hex !== undefined && (units.get(hex) ?? side) !== side) {
      yield { path: ['pieces', index, 'hex'], message: `a general cannot stand with the enemy unit at ${hex} (N4.8)` };
    }
  }
};

const pieces: Check = function* ({ scenario, rules, map }) {
  for (const [index, piece] of scenario.pieces.entries()) {
    const unit = Object.hasOwn(rules.units, piece.type) ? rules.units[piece.type] : undefined;
    if (!unit && piece.type !== GENERAL) continue;
    const fault = (field: string, message: string): Problem => ({ path: ['pieces', index, field], message });
    const full = unit?.strength ?? 1;
    if ((piece.strength ?? 0) > full) yield fault('strength', `the full strength of ${piece.type} is ${full} (N2.2)`);
    const name = map.terrain[map.grid.parse(piece.hex)] ?? '';
    const terrain = Object.hasOwn(rules.terrain, name) ? rules.terrain[name] : undefined;
    if (terrain && !admits(terrain, unit?.arm)) {
      yield fault('hex', `${piece.type} cannot stand in the ${name} at ${piece.hex} (N1.6)`);
    }
    if (piece.formation && unit?.arm !== 'infantry') yield fault('formation', 'only infantry has a formation (N2.2)');
    if (unit && piece.quality) yield fault('quality', 'only a general has a quality (N4.1)');
    for (const field of ['facing', 'shaken', 'general'] as const) {
      if (!unit && piece[field]) yield fault(field, `"${field}" is for units, and a general is not one (N1.4)`);
    }
  }
};

/** N2.2 */
const commands: Check = function* ({ scenario }) {
  const generals = scenario.pieces.filter(({ type, id }) => type === GENERAL && typeof id === 'string');
  for (const [index, { general, side, type }] of scenario.pieces.entries()) {
    if (general === undefined || type === GENERAL) continue;
    const ids = generals.filter((one) => one.side === side).map(({ id }) => id);
    if (ids.includes(general) || scenario.pieces.some(isBlankPiece)) continue;
    const advice = ids.length > 0 ? `its generals are ${ids.join(', ')}` : 'give the general an "id"';
    yield { path: ['pieces', index, 'general'], message: `${side} has no general "${general}"; ${advice}` };
  }
};

const objectives: Check = function* ({ scenario }) {
  const seen = new Set<string>();
  for (const [index, { hex }] of (scenario.objectives ?? []).entries()) {
    if (seen.has(hex)) yield { path: ['objectives', index, 'hex'], message: `${hex} is listed twice as an objective` };
    seen.add(hex);
  }
};

export function check(ground: Ground<Napoleonic>): Problem[] {
  return [armies, stacking, pieces, commands, objectives].flatMap((find) => [...find(ground)]);
}
