// The solver's limits of time and memory, and its word of progress.

export interface Limits {
  seconds: number;
  megabytes: number;
  onProgress?(text: string): void;
}

export const USUAL_LIMITS: Limits = { seconds: 60, megabytes: 1024 };

/** A piece of work was given up. The message says at which limit. */
export class LimitReached extends Error {}

const TICKS_BETWEEN_LOOKS = 4096;
const MS_BETWEEN_WORDS = 2000;
/** Memory is looked at only now and then, and the heap is not all of a process. */
const HEAP_SHARE = 0.6;
const MEGABYTE = 2 ** 20;

export class Budget {
  /** What is being done, and how far that has got. */
  describe = (): string => 'starting';
  readonly #limits: Limits;
  readonly #began = performance.now();
  #deadline: number;
  #spokeAt = this.#began;
  #ticks = 0;
  /** What earlier work has left on the heap may be garbage, so each piece of work answers for its own growth. */
  #heapAtStart = process.memoryUsage().heapUsed;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#deadline = this.#began + limits.seconds * 1000;
  }

  /** Call it for each small piece of work. It throws at a limit. */
  tick(amount: number = 1): void {
    if ((this.#ticks += amount) < TICKS_BETWEEN_LOOKS) return;
    this.#ticks = 0;
    const { seconds, megabytes, onProgress } = this.#limits;
    const now = performance.now();
    const { heapUsed } = process.memoryUsage();
    this.#heapAtStart = Math.min(this.#heapAtStart, heapUsed);
    if (now > this.#deadline)
      throw new LimitReached(`it ran out of time (--seconds ${seconds}) while ${this.describe()}`);
    if (heapUsed - this.#heapAtStart > megabytes * MEGABYTE * HEAP_SHARE)
      throw new LimitReached(`it ran out of memory (--megabytes ${megabytes}) while ${this.describe()}`);
    if (now - this.#spokeAt < MS_BETWEEN_WORDS) return;
    this.#spokeAt = now;
    onProgress?.(`${Math.round((now - this.#began) / 1000)} s: ${this.describe()}`);
  }

  /** Gives some work a share of the time that is left. If that is not enough, returns the limit that it met. */
  attempt<Result>(share: number, work: () => Result): Result | LimitReached {
    const deadline = this.#deadline;
    this.#deadline -= Math.max(0, deadline - performance.now()) * (1 - share);
    this.#heapAtStart = process.memoryUsage().heapUsed;
    try {
      return work();
    } catch (error) {
      if (error instanceof LimitReached) return error;
      throw error;
    } finally {
      this.#deadline = deadline;
    }
  }
}
