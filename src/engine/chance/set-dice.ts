import type { Chance } from './chance';
import type { Roll } from '../state/events';

/** The rules want a roll that has not been set yet. Set it, and play the action again. */
export class DiceWanted extends Error {
  constructor(readonly roll: Roll) {
    super('the rules roll dice that have not been chosen');
  }
}

/** Dice that fall as a designer has set them, roll by roll. Cards are drawn by `cards`. */
export function setDice(rolls: readonly (readonly number[])[], cards: Chance): Chance {
  let used = 0;
  return {
    roll(roll) {
      const faces = rolls[used++];
      if (faces?.length !== roll.count) throw new DiceWanted(roll);
      return [...faces];
    },
    draw: (pile) => cards.draw(pile),
  };
}
