import type { Piece } from '../engine';

/** A striker strikes only once, so what he could do to others spares each target. This keeps each one's two best blows. */
export class Marks<Target extends { unit: Piece }> {
  private readonly known: ({ first: number; second: number; victim: Piece | undefined } | undefined)[] = [];

  constructor(private readonly targets: readonly Target[]) {}

  /** A striker's best blow at anyone but one unit. */
  elsewhere(striker: Piece, spared: Piece, blowAt: (target: Target) => number): number {
    let best = this.known[striker.id];
    if (!best) {
      best = this.known[striker.id] = { first: 0, second: 0, victim: undefined };
      for (const target of this.targets) {
        const blow = blowAt(target);
        if (blow > best.first) Object.assign(best, { first: blow, second: best.first, victim: target.unit });
        else best.second = Math.max(best.second, blow);
      }
    }
    return best.victim === spared ? best.second : best.first;
  }
}
