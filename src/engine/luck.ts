import { SIDES } from './board';
import type { GameEvent, RollEvent } from './events';
import type { Look } from './look';

export interface Luck {
  dice: number;
  expected: number;
  actual: number;
}

type Meanings = Look['meanings'];

function hitsByFace({ meanings }: RollEvent, looks: Meanings): number[] {
  return meanings.map((meaning) => looks[meaning]?.hits ?? 0);
}

/** The hits that a roll made, and those it makes on average. Undefined if none of its faces can hit. */
export function luckOfRoll(roll: RollEvent, looks: Meanings): Luck | undefined {
  const hits = hitsByFace(roll, looks);
  if (!hits.some(Boolean)) return undefined;
  const mean = hits.reduce((sum, each) => sum + each) / hits.length;
  const actual = roll.faces.reduce((sum, face) => sum + (hits[face] ?? 0), 0);
  return { dice: roll.faces.length, expected: mean * roll.faces.length, actual };
}

/** Each side's luck over some events. It reads only the rolls, so it needs no rule. */
export function luckOf(events: readonly GameEvent[], looks: Meanings): Luck[] {
  const totals = SIDES.map((): Luck => ({ dice: 0, expected: 0, actual: 0 }));
  for (const roll of events) {
    if (roll.kind !== 'roll') continue;
    const [luck, total] = [luckOfRoll(roll, looks), totals[roll.side]];
    if (!luck || !total) continue;
    total.dice += luck.dice;
    total.expected += luck.expected;
    total.actual += luck.actual;
  }
  return totals;
}
