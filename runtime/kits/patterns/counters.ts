import { MAX_LOOP_DEPTH } from './limits.ts';

/** In `at`, an object that follows no pattern. */
export const IDLE = -1;

/** Where each object of a pool has got to in the program. */
export class Counters {
  /** The instruction that it is on. */
  readonly at: Int32Array;
  /** Frames that it has spent there. */
  readonly elapsed: Int32Array;
  /** Rounds done of each `repeat` that it is inside, outermost first. */
  readonly rounds: Int32Array;
  /** Degrees that its `fire` steps have spun so far. */
  readonly spin: Float64Array;
  /** Its heading in degrees. It is kept here because a velocity of zero has no direction. */
  readonly heading: Float64Array;
  /** The speed of the object that is being steered just now. In an array, so that it is not allocated. */
  readonly speed: Float64Array = new Float64Array(1);

  constructor(size: number) {
    this.at = new Int32Array(size).fill(IDLE);
    this.elapsed = new Int32Array(size);
    this.rounds = new Int32Array(size * MAX_LOOP_DEPTH);
    this.spin = new Float64Array(size);
    this.heading = new Float64Array(size);
  }

  start(i: number, entry: number): void {
    this.at[i] = entry;
    this.elapsed[i] = this.spin[i] = 0;
  }
}
