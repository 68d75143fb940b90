import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Card } from '../state/board';
import type { GameEvent, Roll } from '../state/events';

/** The one door through which luck enters a game. */
export interface Chance {
  /** The faces rolled, as indices into the roll's meanings. */
  roll(roll: Roll): number[];
  /** The index of the card drawn. */
  draw(cards: readonly Card[]): number;
}

export interface Generator extends Chance {
  /** A whole number from 0 up to, but not including, `limit`. */
  below: (limit: number) => number;
  state: () => number[];
}

/** Scatters neighbouring seeds, which the generator would otherwise start alike. */
function scatter(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const b = Math.imul(a ^ (a >>> 15), 0x735a2d97);
  return b ^ (b >>> 15);
}

/** A seed of its own for each numbered use of another: one game of a batch, one bot in a game. */
export function subSeed(seed: number, stream: number): number {
  return scatter(scatter(seed ^ Math.floor(seed / 2 ** 32)) + Math.imul(stream + 1, 0x9e3779b9)) >>> 0;
}

export function generatorOver(below: Generator['below'], state: Generator['state']): Generator {
  return {
    below,
    roll({ count, meanings }) {
      const faces: number[] = [];
      while (faces.length < count) faces.push(below(meanings.length));
      return faces;
    },
    draw: (cards) => below(cards.length),
    state,
  };
}

export function generatorAt(state: readonly number[]): Generator {
  const source = xoroshiro128plusFromState(state);
  return generatorOver(
    (limit) => uniformInt(source, 0, limit - 1),
    () => [...source.getState()],
  );
}

export function seeded(seed: number): Generator {
  return generatorAt([0, 1, 2, 3].map((word) => subSeed(seed, -1 - word) | 0));
}

/** The rules asked for luck that a record does not hold. */
export class LuckMismatch extends Error {}

/** Repeats the rolls and draws among some events. Where they do not fit, `otherwise` steps in if it is given. */
export function repeating(events: readonly GameEvent[], otherwise?: Chance): Chance {
  const rolls = events.filter((event) => event.kind === 'roll');
  const draws = events.flatMap((event) => (event.kind === 'card' && event.drawn ? [event.card.face] : []));
  return {
    roll(roll) {
      const past = rolls.shift();
      const faces = past?.die === roll.die ? past.faces : [];
      if (faces.length === roll.count) return [...faces];
      if (!otherwise)
        throw new LuckMismatch(`the rules now roll ${roll.count} dice, and the record has ${faces.length}`);
      return [...faces, ...otherwise.roll(roll)].slice(0, roll.count);
    },
    draw(cards) {
      const face = draws.shift();
      const index = cards.findIndex((card) => card.face === face);
      if (index >= 0) return index;
      if (!otherwise) throw new LuckMismatch('the rules now draw a card that the record does not have');
      return otherwise.draw(cards);
    },
  };
}

/** For looking at a position: listing choices must never roll. */
export const NO_CHANCE: Chance = repeating([]);
