/** Something that takes time. `play` is called with the share done, and last of all with 1. */
export interface Motion {
  /** Milliseconds at the usual pace. */
  duration: number;
  play(share: number): void;
  end?(): void;
}

/** One step of the story. It starts when the one before has ended, and may take no time, or be several lanes abreast. */
export type Beat = () => Motion | { lanes: readonly Beat[][] } | void;

/** How much faster beats run once newer ones are waiting. */
const HURRY = 5;

interface Running extends Motion {
  elapsed: number;
}

/** Runs a motion on, and gives the time it did not need. */
function run(motion: Running, time: number): number {
  const spare = time - (motion.duration - motion.elapsed);
  motion.elapsed += time;
  motion.play(spare >= 0 ? 1 : motion.elapsed / motion.duration);
  if (spare >= 0) motion.end?.();
  return spare;
}

/** Plays beats one after another, and flourishes alongside them. It has no clock of its own. */
export class Timeline {
  private beats: Beat[] = [];
  private current: Running | Timeline[] | undefined;
  private flourishes: Running[] = [];
  /** How many of the next beats, the current one included, belong to an older story. */
  private overtaken = 0;

  /** Its story is not over. */
  get telling(): boolean {
    return this.current !== undefined || this.beats.length > 0;
  }

  get busy(): boolean {
    return this.telling || this.flourishes.length > 0;
  }

  /** Queues a story. The one before it hurries, and any older still is finished at once. */
  tell(beats: readonly Beat[]): void {
    while (this.overtaken > 0) this.step(Infinity);
    this.overtaken = this.beats.length + (this.current ? 1 : 0);
    this.beats = this.beats.concat(beats);
  }

  /** Starts a motion that holds nothing up. */
  flourish(motion: Motion): void {
    motion.play(0);
    this.flourishes.push({ ...motion, elapsed: 0 });
  }

  /** It gives the time that its story did not need, which is negative while that goes on. */
  advance(time: number): number {
    const playing = this.flourishes;
    this.flourishes = [];
    const unfinished = playing.filter((motion) => run(motion, time) < 0);
    this.flourishes = [...unfinished, ...this.flourishes];
    let left = time;
    while (left >= 0 && this.telling) {
      const pace = this.overtaken > 0 ? HURRY : 1;
      left = this.step(left * pace) / pace;
    }
    return left;
  }

  finish(): void {
    while (this.busy) this.advance(Infinity);
  }

  private step(time: number): number {
    if (!this.current) {
      const motion = this.beats.shift()?.();
      if (motion) this.current = 'lanes' in motion ? motion.lanes.map(laneOf) : { ...motion, elapsed: 0 };
    }
    const { current = [] } = this;
    const spare = Array.isArray(current)
      ? current.reduce((least, lane) => Math.min(least, lane.advance(time)), time)
      : run(current, time);
    if (spare >= 0) {
      this.current = undefined;
      this.overtaken = Math.max(0, this.overtaken - 1);
    }
    return spare;
  }
}

function laneOf(beats: readonly Beat[]): Timeline {
  const lane = new Timeline();
  lane.tell(beats);
  return lane;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Up from 0 to 1 and back. */
export function arch(share: number): number {
  return 4 * share * (1 - share);
}
