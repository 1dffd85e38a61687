// Finds overlaps where a grid cannot: in a crowd that fills one cell, or among very mixed sizes. It drops
// from each side whatever cannot reach the other's bounds, halves the more spread-out side, and repeats.
// Tuned for speed: it avoids allocation by reordering two lists of indexes in place.

import type { Pairs } from './pairs.ts';
import type { BasePool } from './pool.ts';

/** With this few on one side, testing every pair is cheaper than another round. */
const SIEVE_PAYS_ABOVE = 3;
/** Only absurd coordinates need more halvings, and they must not overflow the stack. */
const MAX_DEPTH = 100;
const [X, Y, RADIUS] = [0, 1, 2];

/** One pool's objects. Each method works on the part of `list` from `from` up to `to`. */
class Side {
  readonly pool: BasePool;
  readonly list: Int32Array;
  /** The least and greatest x, y and radius that `measure` last found. */
  readonly low = new Float64Array(3);
  readonly high = new Float64Array(3);
  readonly #axes: Float64Array[];

  constructor(pool: BasePool) {
    this.pool = pool;
    this.list = new Int32Array(pool.size);
    this.#axes = [pool.x, pool.y, pool.radius];
  }

  /** Lists the objects that can touch anything, and returns how many there are. */
  gather(): number {
    const { x, y, radius, end } = this.pool;
    let count = 0;
    for (let i = 0; i < end; i++) {
      if (radius[i] > 0 && Number.isFinite(x[i]) && Number.isFinite(y[i])) this.list[count++] = i;
    }
    return count;
  }

  measure(from: number, to: number): void {
    const { list } = this;
    for (let axis = X; axis <= RADIUS; axis++) {
      const values = this.#axes[axis];
      let low = Infinity;
      let high = -Infinity;
      for (let at = from; at < to; at++) {
        const value = values[list[at]];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      this.low[axis] = low;
      this.high[axis] = high;
    }
  }

  widestAxis(): number {
    const { low, high } = this;
    const axis = high[Y] - low[Y] > high[X] - low[X] ? Y : X;
    return high[RADIUS] - low[RADIUS] > high[axis] - low[axis] ? RADIUS : axis;
  }

  /** Brings to the front those that may reach the other side, and returns where they end. */
  keepNear({ low, high }: Side, from: number, to: number): number {
    const { x, y, radius } = this.pool;
    let kept = from;
    for (let at = from; at < to; at++) {
      const i = this.list[at];
      const dx = x[i] < low[X] ? low[X] - x[i] : x[i] > high[X] ? x[i] - high[X] : 0;
      const dy = y[i] < low[Y] ? low[Y] - y[i] : y[i] > high[Y] ? y[i] - high[Y] : 0;
      const reach = radius[i] + high[RADIUS];
      if (dx * dx + dy * dy < reach * reach) this.#swap(at, kept++);
    }
    return kept;
  }

  /** Brings to the front those in the lower half of an axis, and returns where they end. */
  halve(axis: number, from: number, to: number): number {
    const values = this.#axes[axis];
    const middle = this.low[axis] / 2 + this.high[axis] / 2;
    let kept = from;
    for (let at = from; at < to; at++) if (values[this.list[at]] < middle) this.#swap(at, kept++);
    return kept;
  }

  #swap(at: number, other: number): void {
    const i = this.list[at];
    this.list[at] = this.list[other];
    this.list[other] = i;
  }
}

/** Returns the function that adds every overlap to `pairs`. */
export function createSieve(a: BasePool, b: BasePool, pairs: Pairs): () => void {
  const [first, second] = [new Side(a), new Side(b)];

  function sift(from: number, to: number, otherFrom: number, otherTo: number, depth: number): void {
    if (Math.min(to - from, otherTo - otherFrom) > SIEVE_PAYS_ABOVE && depth < MAX_DEPTH) {
      second.measure(otherFrom, otherTo);
      to = first.keepNear(second, from, to);
      first.measure(from, to);
      otherTo = second.keepNear(first, otherFrom, otherTo);
      if (to === from || otherTo === otherFrom) return;
      second.measure(otherFrom, otherTo);
      const axis = first.widestAxis();
      const otherAxis = second.widestAxis();
      if (first.high[axis] - first.low[axis] > second.high[otherAxis] - second.low[otherAxis]) {
        const middle = first.halve(axis, from, to);
        if (middle > from && middle < to) {
          sift(from, middle, otherFrom, otherTo, depth + 1);
          return sift(middle, to, otherFrom, otherTo, depth + 1);
        }
      } else {
        const middle = second.halve(otherAxis, otherFrom, otherTo);
        if (middle > otherFrom && middle < otherTo) {
          sift(from, to, otherFrom, middle, depth + 1);
          return sift(from, to, middle, otherTo, depth + 1);
        }
      }
    }
    testAll(from, to, otherFrom, otherTo);
  }

  function testAll(from: number, to: number, otherFrom: number, otherTo: number): void {
    for (let at = from; at < to; at++) {
      for (let other = otherFrom; other < otherTo; other++)
        pairs.test(a, first.list[at], b, second.list[other]);
    }
  }

  return (): void => sift(0, first.gather(), 0, second.gather(), 0);
}
