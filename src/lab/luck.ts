import type { GameEvent } from '../engine/state/events';

/** How much more often than its due each result fell to the first side than to the second. */
export type Surprises = Map<string, number>;

export function noteRoll(surprises: Surprises, event: GameEvent): void {
  if (event.kind !== 'roll' || event.side < 0) return;
  const { meanings, faces, side } = event;
  const add = (meaning: unknown, count: number): void =>
    void surprises.set(String(meaning), (surprises.get(String(meaning)) ?? 0) + (1 - 2 * side) * count);
  for (const face of faces) add(meanings[face], 1);
  for (const meaning of meanings) add(meaning, -faces.length / meanings.length);
}

const RATE = 0.02;

/**
 * Takes the dice out of results, so that fewer games tell two players apart. It learns what each result of a die is worth
 * as it goes; surprises average nothing, so a wrong figure favours nobody.
 */
export class LuckMeter {
  private readonly worths = new Map<string, number>();

  /** A result for the first side, less its luck. */
  earned(result: number, surprises: Surprises): number {
    let [earned, size] = [result, 1];
    for (const [meaning, count] of surprises) {
      earned -= count * (this.worths.get(meaning) ?? 0);
      size += count ** 2;
    }
    for (const [meaning, count] of surprises)
      this.worths.set(meaning, (this.worths.get(meaning) ?? 0) + (RATE * earned * count) / size);
    return earned;
  }
}
