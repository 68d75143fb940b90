import { OverBudget, type Budget } from './budget';
import type { Chance } from '../chance/chance';
import type { Meaning, Roll } from '../state/events';

/** One way a pool can fall, counted by meaning: a face stands for all those that mean the same. */
export interface Throw {
  faces: number[];
  probability: number;
}

/** The chance that a pool with these meanings falls with the same count of each as these faces. */
export function chanceOfThrow(meanings: readonly Meaning[], faces: readonly number[]): number {
  const seen = new Map<Meaning | undefined, number>();
  return faces.reduce((probability, face, index) => {
    const meaning = meanings[face];
    const alike = (seen.get(meaning) ?? 0) + 1;
    seen.set(meaning, alike);
    const share = meanings.filter((other) => other === meaning).length / meanings.length;
    return (probability * share * (index + 1)) / alike;
  }, 1);
}

const DIE_COST = 6;
const THROW_COST = 200;
const known = new Map<string, Throw[]>();

/** Every throw will be played, so a pool with more than the budget can pay for is refused before any is listed. */
function throwsOf({ meanings, count }: Roll, budget: Budget): Throw[] {
  const classes = meanings.map((meaning) => meanings.indexOf(meaning));
  const distinct = classes.filter((first, face) => first === face);
  let ways = 1;
  for (let kind = 1; kind < distinct.length; kind++) ways = (ways * (count + kind)) / kind;
  budget.expect(ways * (count * DIE_COST + THROW_COST));
  const key = String.fromCharCode(count, ...classes);
  let throws = known.get(key);
  if (throws) return throws;

  let pools: number[][] = [[]];
  for (let die = 0; die < count; die++) {
    pools = pools.flatMap((pool) =>
      distinct.filter((face) => face >= (pool.at(-1) ?? 0)).map((face) => [...pool, face]),
    );
  }
  throws = pools.map((faces) => ({ faces, probability: chanceOfThrow(meanings, faces) }));
  known.set(key, throws);
  return throws;
}

/** Dice that fall every way in turn. Run the same rules again after each `next()`, until it returns false. */
export class EveryThrow implements Chance {
  probability = 1;
  private readonly script: { index: number; throws: Throw[] }[] = [];
  private used = 0;

  constructor(private readonly budget: Budget) {}

  get rolled(): boolean {
    return this.used > 0;
  }

  roll(roll: Roll): number[] {
    const { index, throws } = (this.script[this.used++] ??= { index: 0, throws: throwsOf(roll, this.budget) });
    this.budget.spend(roll.count);
    const { faces, probability } = throws[index]!;
    this.probability *= probability;
    return faces;
  }

  draw(): never {
    throw new OverBudget();
  }

  next(): boolean {
    this.probability = 1;
    this.used = 0;
    for (let last = this.script.at(-1); last; last = this.script.at(-1)) {
      if (++last.index < last.throws.length) return true;
      this.script.pop();
    }
    return false;
  }
}
