/** The six directions, clockwise. A `Direction` is an index into this list. */
export const DIRECTIONS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'] as const;

export type Direction = number;

/** Each direction's step, in half-hexes across and rows down. */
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
