import type { Ground, Problem } from '../../../engine';
import type { Ancients } from './game';
import { LEADER } from './tables';

type Check = (ground: Ground<Ancients>) => Iterable<Problem>;

const sides: Check = function* ({ scenario, rules }) {
  const [first, second] = scenario.sides;
  if (first?.edge === second?.edge) {
    yield { path: ['sides', 1, 'edge'], message: 'one side needs the north edge and the other the south' };
  }
  for (const [index, side] of scenario.sides.entries()) {
    if (!scenario.pieces.some((piece) => piece.side === side.id && piece.type !== LEADER)) {
      yield { path: ['sides', index], message: `${side.name} has no units, and would lose at once (A3.4)` };
    }
  }
  const deck = Object.values(rules.cards).reduce((sum, card) => sum + card.copies, 0);
  const hands = scenario.sides.reduce((sum, side) => sum + side.command, 0);
  if (deck < hands) {
    yield { path: ['rules', 'cards'], message: `the two hands need ${hands} cards, and the deck has ${deck}` };
  }
};

/** A1.4 */
const stacking: Check = function* ({ scenario }) {
  const standing = new Map<string, typeof scenario.pieces>();
  for (const [index, piece] of scenario.pieces.entries()) {
    if (piece.hex === undefined) continue;
    const path = ['pieces', index, 'hex'];
    const others = standing.get(piece.hex) ?? [];
    const kind = piece.type === LEADER ? 'leader' : 'unit';
    if (others.some((other) => (other.type === LEADER) === (piece.type === LEADER))) {
      yield { path, message: `${piece.hex} already holds a ${kind}; a hex takes one unit and one leader (A1.4)` };
    } else if (others.some((other) => other.side !== piece.side)) {
      yield { path, message: `${piece.hex} holds pieces of both sides (A1.4)` };
    } else standing.set(piece.hex, [...others, piece]);
  }
};

const pieces: Check = function* ({ scenario, rules, map }) {
  for (const [index, piece] of scenario.pieces.entries()) {
    const type = Object.hasOwn(rules.units, piece.type) ? rules.units[piece.type] : undefined;
    const full = piece.type === LEADER ? 1 : (type?.blocks ?? Infinity);
    if ((piece.strength ?? 0) > full) {
      yield { path: ['pieces', index, 'strength'], message: `the full strength of ${piece.type} is ${full} (A2.1)` };
    }
    const name = map.terrain[map.grid.parse(piece.hex)] ?? '';
    const terrain = rules.terrain[name];
    if (terrain?.entry === 'impassable' || (terrain?.barsMachines && type?.traits.includes('machine'))) {
      yield {
        path: ['pieces', index, 'hex'],
        message: `${piece.type} cannot stand in the ${name} at ${piece.hex} (A13.2)`,
      };
    }
  }
};

/** A13.2: walls belong to ramparts, and a rampart without one protects nobody. */
const walls: Check = function* ({ rules, map }) {
  for (const hex of map.grid.hexes) {
    const walled = rules.terrain[map.terrain[hex] ?? '']?.walled ?? false;
    if (walled === map.hexsides.has(hex)) continue;
    const label = map.grid.label(hex);
    if (walled) {
      const example = `"hexsides": { "wall": { "${label}": ["north-west", "north-east"] } }`;
      yield { path: ['map', 'terrain'], message: `the rampart at ${label} has no walls; add to the map ${example}` };
    } else {
      yield { path: ['map', 'hexsides', 'wall', label], message: `${label} has walls, so its terrain must be rampart` };
    }
  }
};

const objectives: Check = function* ({ scenario, rules, map }) {
  for (const [index, { hex }] of (scenario.objectives ?? []).entries()) {
    const name = map.terrain[map.grid.parse(hex)] ?? '';
    if (rules.terrain[name]?.entry === 'impassable') {
      yield { path: ['objectives', index, 'hex'], message: `no unit can hold an objective in the ${name} at ${hex}` };
    }
    if (scenario.objectives?.findIndex((other) => other.hex === hex) !== index) {
      yield { path: ['objectives', index, 'hex'], message: `${hex} is already an objective` };
    }
  }
};

export function check(ground: Ground<Ancients>): Problem[] {
  return [sides, stacking, pieces, walls, objectives].flatMap((find) => [...find(ground)]);
}
