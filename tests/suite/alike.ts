import { expect } from 'vitest';
import { same } from '../../src/engine/state/json';

/** `toEqual`, but quick enough to run at every decision of a game. */
export function expectSame(actual, expected, where) {
  if (!same(actual, expected)) expect(actual, where).toEqual(expected);
}
