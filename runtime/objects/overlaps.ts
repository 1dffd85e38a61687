// Finds the overlapping circles of two pools. Tuned for speed: it avoids allocation, and avoids sorting
// the larger pool into a grid. The smaller pool goes into a hash grid, each circle widened by the
// larger pool's usual radius, so an object of the larger pool looks in exactly one cell. If the grid
// keeps offering pairs that do not touch, the search starts again with `sieve.ts`.

import { Pairs } from './pairs.ts';
import type { BasePool } from './pool.ts';
import { createSieve } from './sieve.ts';

/** With this few objects on one side, testing every pair is cheaper than building a grid. */
const GRID_PAYS_ABOVE = 4;
/** A cell is twice the root mean square reach, which caps the average at three cells each way. */
const CELLS_PER_OBJECT = 9;
/** Above this many times its pool's mean radius, an object would coarsen the grid, so it bypasses it. */
const GIANT = 4;
/** Once the grid has offered this many pairs per object that do not touch, the sieve is cheaper. */
const MISSES_PER_OBJECT = 16;

function bucketOf(column: number, row: number, mask: number): number {
  return (column + Math.imul(row, 0x9e37)) & mask;
}

function bucketsFor(objects: number): number {
  return 4 << (32 - Math.clz32(objects * CELLS_PER_OBJECT));
}

export class Overlaps {
  readonly #a: BasePool;
  readonly #b: BasePool;
  readonly #pairs: Pairs;
  readonly #sieve: () => void;
  /** Per bucket, its first entry; per entry, the next one and its object. 0 ends a chain. */
  readonly #heads: Int32Array;
  readonly #next: Int32Array;
  readonly #members: Int32Array;
  /** Objects of the larger pool that need a closer look, each followed by its bucket's first entry. */
  readonly #candidates: Int32Array;
  #mask = 0;
  /** Cells to a pixel. */
  #perPixel = 0.5;
  /** The largest radius in the larger pool that the grid allows for. */
  #margin = 0.5;

  constructor(a: BasePool, b: BasePool) {
    const fewest = Math.min(a.size, b.size);
    this.#a = a;
    this.#b = b;
    this.#pairs = new Pairs(a, b);
    this.#sieve = createSieve(a, b, this.#pairs);
    this.#heads = new Int32Array(bucketsFor(fewest));
    this.#next = new Int32Array(fewest * CELLS_PER_OBJECT + 2);
    this.#members = new Int32Array(this.#next.length);
    this.#candidates = new Int32Array(Math.max(a.size, b.size) * 2);
  }

  find(): Pairs {
    const a = this.#a;
    const b = this.#b;
    const pairs = this.#pairs;
    const few = a.count <= b.count ? a : b;
    const many = few === a ? b : a;
    pairs.count = 0;
    if (few.count <= GRID_PAYS_ABOVE) this.#searchAll(few, many);
    else if (!this.#searchGrid(few, many)) {
      pairs.count = 0;
      this.#sieve();
    }
    pairs.sort();
    return pairs;
  }

  #searchAll(few: BasePool, many: BasePool): void {
    for (let i = 0; i < few.end; i++) {
      if (!(few.radius[i] > 0)) continue;
      for (let j = 0; j < many.end; j++) if (many.radius[j] > 0) this.#pairs.test(few, i, many, j);
    }
  }

  /** False if the grid does not suit these objects. */
  #searchGrid(few: BasePool, many: BasePool): boolean {
    this.#chooseMargin(many);
    // Nothing in the larger pool has a radius, so nothing overlaps.
    if (this.#margin === 0) return true;
    return this.#fillGrid(few) && this.#testCandidates(few, many, this.#listCandidates(many));
  }

  #chooseMargin({ radius, end }: BasePool): void {
    let widest = 0;
    let sum = 0;
    let solid = 0;
    for (let j = 0; j < end; j++) {
      if (!(radius[j] > 0)) continue;
      if (radius[j] > widest) widest = radius[j];
      sum += radius[j];
      solid++;
    }
    this.#margin = solid > 0 ? Math.min(widest, (GIANT * sum) / solid) : 0;
  }

  #fillGrid({ x, y, radius, end, count }: BasePool): boolean {
    const heads = this.#heads;
    const next = this.#next;
    const members = this.#members;
    const margin = this.#margin;
    let squares = 0;
    for (let i = 0; i < end; i++) if (radius[i] > 0) squares += (radius[i] + margin) * (radius[i] + margin);
    if (squares === Infinity) return false;
    this.#perPixel = 0.5 / Math.sqrt(squares / count);
    this.#mask = bucketsFor(count) - 1;
    const perPixel = this.#perPixel;
    const mask = this.#mask;
    heads.fill(0, 0, mask + 1);
    let entry = 0;
    for (let i = 0; i < end; i++) {
      if (!(radius[i] > 0)) continue;
      const reach = radius[i] + margin;
      const left = Math.floor((x[i] - reach) * perPixel);
      const top = Math.floor((y[i] - reach) * perPixel);
      const columns = Math.floor((x[i] + reach) * perPixel) - left;
      const rows = Math.floor((y[i] + reach) * perPixel) - top;
      // Far from the origin, rounding errors can give an object more than CELLS_PER_OBJECT.
      if (entry + (rows + 1) * (columns + 1) >= members.length) return false;
      for (let row = 0; row <= rows; row++) {
        for (let column = 0; column <= columns; column++) {
          const bucket = bucketOf((left + column) | 0, (top + row) | 0, mask);
          members[++entry] = i;
          next[entry] = heads[bucket];
          heads[bucket] = entry;
        }
      }
    }
    return true;
  }

  /** Returns the length of the list. A giant's entry is −1. */
  #listCandidates({ x, y, radius, end }: BasePool): number {
    const heads = this.#heads;
    const candidates = this.#candidates;
    const mask = this.#mask;
    const perPixel = this.#perPixel;
    const margin = this.#margin;
    let length = 0;
    for (let j = 0; j < end; j++) {
      const bucket = bucketOf(Math.floor(x[j] * perPixel) | 0, Math.floor(y[j] * perPixel) | 0, mask);
      const entry = radius[j] > margin ? -1 : heads[bucket];
      candidates[length] = j;
      candidates[length + 1] = entry;
      // Adds 2 unless the entry is 0. An `if` would be slower, because the processor cannot predict it.
      length += ((entry | -entry) >> 31) & 2;
    }
    return length;
  }

  #testCandidates(few: BasePool, many: BasePool, length: number): boolean {
    const candidates = this.#candidates;
    const next = this.#next;
    const members = this.#members;
    const pairs = this.#pairs;
    let missesLeft = (few.count + many.count) * MISSES_PER_OBJECT;
    for (let at = 0; at < length; at += 2) {
      const j = candidates[at];
      if (!(many.radius[j] > 0)) continue;
      let entry = candidates[at + 1];
      if (entry < 0) {
        for (let i = 0; i < few.end; i++) if (few.radius[i] > 0) pairs.test(few, i, many, j);
        missesLeft -= few.end;
      }
      for (; entry > 0; entry = next[entry]) if (!pairs.test(few, members[entry], many, j)) missesLeft--;
      if (missesLeft < 0) return false;
    }
    return true;
  }
}
