import { SIDES } from '../state/board';
import type { GameEvent, RollEvent } from '../state/events';
import type { Look } from '../view/look';

export interface DiceStats {
  dice: number;
  expected: number;
  actual: number;
}

type Meanings = Look['meanings'];

function hitsByFace({ meanings }: RollEvent, looks: Meanings): number[] {
  return meanings.map((meaning) => looks[meaning]?.hits ?? 0);
}

/** The hits that a roll made, and those it makes on average. Undefined if none of its faces can hit. */
export function statsOfRoll(roll: RollEvent, looks: Meanings): DiceStats | undefined {
  const hits = hitsByFace(roll, looks);
  if (!hits.some(Boolean)) return undefined;
  const mean = hits.reduce((sum, each) => sum + each) / hits.length;
  const actual = roll.faces.reduce((sum, face) => sum + (hits[face] ?? 0), 0);
  return { dice: roll.faces.length, expected: mean * roll.faces.length, actual };
}

/** Each side's luck over some events. It reads only the rolls, so it needs no rule. */
export function diceStatsOf(events: readonly GameEvent[], looks: Meanings): DiceStats[] {
  const totals = SIDES.map((): DiceStats => ({ dice: 0, expected: 0, actual: 0 }));
  for (const roll of events) {
    if (roll.kind !== 'roll') continue;
    const [luck, total] = [statsOfRoll(roll, looks), totals[roll.side]];
    if (!luck || !total) continue;
    total.dice += luck.dice;
    total.expected += luck.expected;
    total.actual += luck.actual;
  }
  return totals;
}

/** The chances that a roll makes as many hits as it did or fewer, and as many or more. */
export function chanceOfHits(roll: RollEvent, looks: Meanings): { atMost: number; atLeast: number } {
  const hits = hitsByFace(roll, looks);
  let chances = new Map([[0, 1]]);
  for (const _ of roll.faces) {
    const next = new Map<number, number>();
    for (const [sum, chance] of chances) {
      for (const more of hits) next.set(sum + more, (next.get(sum + more) ?? 0) + chance / hits.length);
    }
    chances = next;
  }
  const actual = statsOfRoll(roll, looks)?.actual ?? 0;
  const total = (counts: (sum: number) => boolean): number =>
    [...chances].reduce((all, [sum, chance]) => all + (counts(sum) ? chance : 0), 0);
  return { atMost: total((sum) => sum <= actual), atLeast: total((sum) => sum >= actual) };
}
