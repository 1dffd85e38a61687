// The overlapping pairs of two pools. Tuned for speed: it has a radix sort of its own, because the
// built-in one cannot sort a part of an array without allocating.

import { INTERNALS } from './internals-key.ts';
import type { BasePool } from './pool.ts';

const DIGIT_BITS = 8;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

export class Pairs {
  /** Two numbers a pair: its positions in `a`'s spawn order and in `b`'s. */
  ranks: Int32Array = new Int32Array(128);
  count = 0;

  #spare: Int32Array = new Int32Array(128);
  readonly #starts = new Int32Array(DIGIT_MASK + 1);
  readonly #a: BasePool;
  readonly #b: BasePool;

  constructor(a: BasePool, b: BasePool) {
    this.#a = a;
    this.#b = b;
  }

  /** Adds two objects if they overlap. `one` may be either pool. */
  test(one: BasePool, i: number, other: BasePool, j: number): void {
    const dx = one.x[i] - other.x[j];
    const dy = one.y[i] - other.y[j];
    const reach = one.radius[i] + other.radius[j];
    if (dx * dx + dy * dy < reach * reach) this.#add(one, i, j);
  }

  /** `indexes` holds two numbers a pair: an object of `one`, which may be either pool, and one of the other. */
  addAll(one: BasePool, indexes: Int32Array, length: number): void {
    for (let at = 0; at < length; at += 2) this.#add(one, indexes[at], indexes[at + 1]);
  }

  #add(one: BasePool, i: number, j: number): void {
    if (one === this.#a) this.#addInOrder(i, j);
    else this.#addInOrder(j, i);
  }

  /** By `a`'s spawn order, then `b`'s. */
  sort(): void {
    if (this.count < 2) return;
    for (let side = 1; side >= 0; side--) {
      const bits = 32 - Math.clz32((side ? this.#b : this.#a)[INTERNALS].orderLength);
      for (let shift = 0; shift < bits; shift += DIGIT_BITS) this.#sortByDigit(side, shift);
    }
  }

  #addInOrder(i: number, j: number): void {
    const a = this.#a;
    const b = this.#b;
    // A removed object has no radius, unless the game wrote one after removing it.
    if (!a.alive[i] || !b.alive[j]) return;
    const rankInA = a[INTERNALS].rank[i];
    const rankInB = b[INTERNALS].rank[j];
    if (a === b && rankInA >= rankInB) return;
    const at = this.count++ * 2;
    if (at === this.ranks.length) {
      const grown = new Int32Array(at * 2);
      grown.set(this.ranks);
      this.ranks = grown;
      this.#spare = new Int32Array(at * 2);
    }
    this.ranks[at] = rankInA;
    this.ranks[at + 1] = rankInB;
  }

  #sortByDigit(side: number, shift: number): void {
    const { ranks } = this;
    const spare = this.#spare;
    const starts = this.#starts;
    const end = this.count * 2;
    starts.fill(0);
    for (let at = side; at < end; at += 2) starts[(ranks[at] >> shift) & DIGIT_MASK] += 2;
    for (let digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
      const length = starts[digit];
      starts[digit] = start;
      start += length;
    }
    for (let at = 0; at < end; at += 2) {
      const digit = (ranks[at + side] >> shift) & DIGIT_MASK;
      const to = starts[digit];
      starts[digit] = to + 2;
      spare[to] = ranks[at];
      spare[to + 1] = ranks[at + 1];
    }
    this.ranks = spare;
    this.#spare = ranks;
  }
}
