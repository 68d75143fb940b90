/** The six directions, clockwise. A `Direction` is an index into this list. */
export const DIRECTIONS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'] as const;

export type Direction = number;

/** The same six on a flat-topped map, which is a point-up one turned a twelfth of a circle clockwise. */
export const FLAT_DIRECTIONS = ['south-east', 'south', 'south-west', 'north-west', 'north', 'north-east'] as const;

/** Every name that a side or a corner of a hex can have. */
export const COMPASS = [...DIRECTIONS, 'north', 'south'] as const;

export type CompassPoint = (typeof COMPASS)[number];

export function sideNames(flat = false): readonly CompassPoint[] {
  return flat ? FLAT_DIRECTIONS : DIRECTIONS;
}

/** Corner `d` lies between the sides `d` and `d + 1`. */
export function cornerNames(flat = false): readonly CompassPoint[] {
  return flat ? [...DIRECTIONS.slice(1), DIRECTIONS[0]] : FLAT_DIRECTIONS;
}

/** Each direction's step, in a grid's `across` and `down`. */
export const STEPS: readonly (readonly [across: number, down: number])[] = [
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
  [1, -1],
];

export function turned(direction: Direction, clockwise: number): Direction {
  return (((direction + clockwise) % 6) + 6) % 6;
}
