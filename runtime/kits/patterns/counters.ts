/** The place of an object that follows no pattern. */
export const IDLE = -1;
export const MAX_LOOP_DEPTH = 8;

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
  /** The way it last headed, which a velocity of zero would forget. */
  readonly heading: Float64Array;
  /** Of the one object that is being steered. */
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
