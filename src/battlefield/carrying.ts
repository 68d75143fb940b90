import type { Carrier, Spot } from './contract';
import type { Point } from './geometry';
import type { GestureListener } from './gestures';
import type { Token, Tokens } from './tokens';

interface Stage {
  tokens: Tokens;
  toWorld(at: Point): Point;
  spotAt(at: Point): Spot | undefined;
  /** The piece is now over this spot, or has been put down. */
  moved(over: Spot | undefined): void;
}

/** Lets a piece be dragged. It follows the pointer, and then goes back, for the rules to move it. */
export class Carrying implements NonNullable<GestureListener['stroke']> {
  private token: Token | undefined;
  private over: Spot | undefined;
  private passed: number[] = [];

  constructor(
    private readonly carrier: Carrier,
    private readonly stage: Stage,
  ) {}

  get busy(): boolean {
    return this.token !== undefined;
  }

  grab(at: Point): boolean {
    const spot = this.stage.spotAt(at);
    const token = this.stage.tokens.get(spot?.piece ?? -1);
    this.passed = [];
    this.token = token && this.carrier.grab(spot!) ? token : undefined;
    return this.busy;
  }

  drag(_from: Point, to: Point): void {
    const { tokens } = this.stage;
    tokens.settle(this.token!);
    tokens.lift([this.token!]);
    this.token!.position.copyFrom(this.stage.toWorld(to));
    this.token!.alpha = 0.8;
    this.stage.moved((this.over = this.stage.spotAt(to)));
    if (this.over && this.over.hex !== this.passed.at(-1)) this.passed.push(this.over.hex);
  }

  drop(kept: boolean): void {
    const { token, over } = this;
    this.token = undefined;
    this.stage.tokens.settle(token!);
    this.stage.moved(undefined);
    if (kept && over && over.hex !== token!.piece.hex) this.carrier.drop(over, this.passed);
  }
}
