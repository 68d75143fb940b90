import type { Chance } from './chance';
import type { Meaning, Roll } from './events';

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

/** Thrown, not returned, since it has to get out of the middle of a rule. */
export class BeyondCounting extends Error {}

const MOST_THROWS = 20_000;
const known = new Map<string, Throw[]>();

function throwsOf({ meanings, count }: Roll): Throw[] {
  const classes = meanings.map((meaning) => meanings.indexOf(meaning));
  const key = String.fromCharCode(count, ...classes);
  let throws = known.get(key);
  if (throws) return throws;

  const distinct = [...new Set(classes)];
  let pools: number[][] = [[]];
  for (let die = 0; die < count; die++) {
    pools = pools.flatMap((pool) =>
      distinct.filter((face) => face >= (pool.at(-1) ?? 0)).map((face) => [...pool, face]),
    );
    if (pools.length > MOST_THROWS) throw new BeyondCounting();
  }
  throws = pools.map((faces) => ({ faces, probability: chanceOfThrow(meanings, faces) }));
  known.set(key, throws);
  return throws;
}

/** Dice that fall every way in turn. Run the same rules again after each `next()`, until it returns false. */
export class EveryThrow implements Chance {
  probability = 1;
  private readonly script: { index: number; of: number }[] = [];
  private used = 0;

  get rolled(): boolean {
    return this.used > 0;
  }

  roll(roll: Roll): number[] {
    const throws = throwsOf(roll);
    const { index } = (this.script[this.used++] ??= { index: 0, of: throws.length });
    const { faces, probability } = throws[index]!;
    this.probability *= probability;
    return faces;
  }

  draw(): never {
    throw new BeyondCounting();
  }

  next(): boolean {
    this.probability = 1;
    this.used = 0;
    for (let last = this.script.at(-1); last; last = this.script.at(-1)) {
      if (++last.index < last.of) return true;
      this.script.pop();
    }
    return false;
  }
}
