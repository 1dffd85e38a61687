// The part of a pool that only the engine uses. A new private member belongs here: on the pool itself
// it would take a name that some game may have given to a field.

import type { Look } from './look.ts';

/** The pool's public counters. */
interface Counts {
  readonly size: number;
  readonly count: number;
  readonly end: number;
}

export class PoolInternals {
  /** The arrays that the pool's `rotation`, `scale`, `alpha` and `tint` return. */
  readonly pose: { rotation: Float32Array; scale: Float32Array; alpha: Float32Array; tint: Int32Array };
  /** The game has asked for one of the `pose` arrays. Until then they hold defaults, and drawing skips them. */
  isPoseUsed = false;
  /** Some object has been given a look other than the pool's first, or no look. */
  hasMixedLooks = false;
  /** `x`, `y`, `lastX` and `lastY` in one array: quicker to read, and copied without allocating. */
  readonly positions: Float64Array;
  /** Positions before this update. A display faster than 60 Hz draws between these and the current ones. */
  readonly lastX: Float64Array;
  readonly lastY: Float64Array;
  /** The pool's `ticks` when each object was spawned. */
  readonly born: Int32Array;
  /** Each object's position in `looks`, plus 1. 0 draws nothing. */
  readonly lookId: Uint16Array;
  readonly looks: Look[] = [];
  /** Indexes in spawn order. A removed object leaves a gap, which is −1. */
  order: Int32Array;
  orderLength = 0;
  /** Each object's position in `order`. */
  readonly rank: Int32Array;
  /** How many loops over `order` are in progress. Gaps are not closed until all have ended. */
  loops = 0;
  /** The author's own fields. */
  readonly fields: Float64Array[] = [];
  /** How many objects each index has held, which tells their handles apart. */
  readonly generation: Int32Array;
  /** A stack of the unused indexes below the pool's `end`. */
  readonly free: Int32Array;

  readonly #pool: Counts;

  constructor(pool: Counts) {
    const { size } = pool;
    this.#pool = pool;
    this.pose = {
      rotation: new Float32Array(size),
      scale: new Float32Array(size),
      alpha: new Float32Array(size),
      tint: new Int32Array(size),
    };
    this.positions = new Float64Array(size * 4);
    this.lastX = this.positions.subarray(2 * size, 3 * size);
    this.lastY = this.positions.subarray(3 * size);
    this.born = new Int32Array(size);
    this.lookId = new Uint16Array(size);
    this.order = new Int32Array(size * 2);
    this.rank = new Int32Array(size);
    this.generation = new Int32Array(size);
    this.free = new Int32Array(size);
  }

  /** Remembers the positions in `lastX` and `lastY`. The runner calls this before each update. */
  beginFrame(): void {
    const { size, count, end } = this.#pool;
    // Every loop skips gaps, which is cheaper than closing a few of them in each frame.
    if (this.orderLength - count > count >> 2) this.closeGaps();
    this.positions.copyWithin(2 * size, 0, end);
    this.positions.copyWithin(3 * size, size, size + end);
  }

  /** Puts an index last in the spawn order. Call it before the pool counts the object. */
  appendToOrder(i: number): void {
    if (this.orderLength === this.order.length) this.#makeRoom();
    this.rank[i] = this.orderLength;
    this.order[this.orderLength++] = i;
  }

  closeGaps(): void {
    if (this.loops > 0 || this.orderLength === this.#pool.count) return;
    const { order, rank, orderLength } = this;
    let kept = 0;
    for (let at = 0; at < orderLength; at++) {
      const i = order[at];
      if (i < 0) continue;
      rank[i] = kept;
      order[kept++] = i;
    }
    this.orderLength = kept;
  }

  #makeRoom(): void {
    this.closeGaps();
    if (this.orderLength < this.order.length) return;
    // Gaps cannot close during a loop, so one that removes and spawns many objects needs a longer list.
    const grown = new Int32Array(this.order.length * 2);
    grown.set(this.order);
    this.order = grown;
  }
}
