// Finds the overlapping circles of two pools. Tuned for speed: it avoids allocation, and avoids sorting
// the larger pool into a grid. The smaller pool goes into a hash grid, each circle widened by the
// larger pool's usual radius, so an object of the larger pool looks in exactly one cell. If the grid
// keeps offering pairs that do not touch, the search starts again with `sieve.ts`.

import { Pairs } from './pairs.ts';
import type { BasePool } from './pool.ts';
import { createSieve } from './sieve.ts';

/** With this few objects on one side, testing every pair is cheaper than building a grid. */
const GRID_PAYS_ABOVE = 4;
/** A cell is at least the root mean square reach, which caps the average at four cells each way. */
const CELLS_PER_OBJECT = 16;
/** Cells half as wide take longer to fill and offer fewer pairs. That pays when one pool is this much larger. */
const FINE_CELLS_PAY_ABOVE = 8;
/** Above this many times its pool's mean radius, an object would coarsen the grid, so it bypasses it. */
const GIANT = 4;
/** Once the grid has offered this many pairs that do not touch, for each object so far, the sieve is cheaper. */
const MISSES_PER_OBJECT = 16;
/** The margin is kept for this many searches, unless more objects outgrow it. */
const SEARCHES_PER_MARGIN = 64;
/** Room in a row for the cells that the outermost objects reach into. */
const SPARE_COLUMNS = 4;
const HITS_AT_ONCE = 256;

function bucketsFor(objects: number, cellsPerReach: number): number {
  return 4 << (32 - Math.clz32(objects * CELLS_PER_OBJECT * cellsPerReach));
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
  /** Pairs that touch, on their way to `#pairs`. */
  readonly #hits = new Int32Array(HITS_AT_ONCE * 2);
  #mask = 0;
  /** Buckets from one row of cells to the next. */
  #stride = 1;
  /** Cells to a pixel. */
  #perPixel = 0.5;
  /** The largest radius in the larger pool that the grid allows for. */
  #margin = 0.5;
  /** The pool that the margin was chosen for, how many of its objects were over it, and the searches left. */
  #measured: BasePool | undefined;
  #giants = 0;
  #searchesLeft = 0;

  constructor(a: BasePool, b: BasePool) {
    const fewest = Math.min(a.size, b.size);
    this.#a = a;
    this.#b = b;
    this.#pairs = new Pairs(a, b);
    this.#sieve = createSieve(a, b, this.#pairs);
    this.#heads = new Int32Array(bucketsFor(fewest, 1));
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
    if (many !== this.#measured || this.#searchesLeft-- <= 0) this.#chooseMargin(many);
    this.#sizeGrid(few, many.count > few.count * FINE_CELLS_PAY_ABOVE ? 1 : 0.5);
    if (!this.#fillGrid(few)) return false;
    const length = this.#listCandidates(many);
    return length < 0 ? this.#searchGrid(few, many) : this.#testCandidates(few, many, length);
  }

  #chooseMargin(many: BasePool): void {
    const { radius, end } = many;
    let widest = 0;
    let sum = 0;
    let solid = 0;
    for (let j = 0; j < end; j++) {
      if (!(radius[j] > 0)) continue;
      if (radius[j] > widest) widest = radius[j];
      sum += radius[j];
      solid++;
    }
    const margin = solid > 0 ? Math.min(widest, (GIANT * sum) / solid) : 0;
    this.#giants = 0;
    if (widest > margin) for (let j = 0; j < end; j++) if (radius[j] > margin) this.#giants++;
    this.#margin = margin;
    this.#measured = many;
    this.#searchesLeft = SEARCHES_PER_MARGIN;
  }

  /** Makes a row of buckets as long as these objects are spread, so that two cells seldom share a bucket. */
  #sizeGrid({ x, radius, end, count }: BasePool, cellsPerReach: number): void {
    const margin = this.#margin;
    let squares = 0;
    let left = Infinity;
    let right = -Infinity;
    for (let i = 0; i < end; i++) {
      if (!(radius[i] > 0)) continue;
      squares += (radius[i] + margin) * (radius[i] + margin);
      if (x[i] < left) left = x[i];
      if (x[i] > right) right = x[i];
    }
    this.#perPixel = cellsPerReach / Math.sqrt(squares / count);
    this.#stride = ((right - left) * this.#perPixel + SPARE_COLUMNS) | 1;
    this.#mask = bucketsFor(count, cellsPerReach) - 1;
  }

  #fillGrid({ x, y, radius, end }: BasePool): boolean {
    const heads = this.#heads;
    const next = this.#next;
    const members = this.#members;
    const margin = this.#margin;
    const perPixel = this.#perPixel;
    const stride = this.#stride;
    const mask = this.#mask;
    // Some radius is endless.
    if (perPixel === 0) return false;
    heads.fill(0, 0, mask + 1);
    let entry = 0;
    for (let i = 0; i < end; i++) {
      if (!(radius[i] > 0)) continue;
      const reach = radius[i] + margin;
      // Truncated, to match the `| 0` that finds a cell. Cells that touch an axis are merely twice as wide.
      const left = Math.trunc((x[i] - reach) * perPixel);
      const top = Math.trunc((y[i] - reach) * perPixel);
      const columns = Math.trunc((x[i] + reach) * perPixel) - left;
      const rows = Math.trunc((y[i] + reach) * perPixel) - top;
      // Far from the origin, rounding errors can give an object more than CELLS_PER_OBJECT.
      if (entry + (rows + 1) * (columns + 1) >= members.length) return false;
      for (let row = 0; row <= rows; row++) {
        const first = (left | 0) + Math.imul((top | 0) + row, stride);
        for (let column = 0; column <= columns; column++) {
          const bucket = (first + column) & mask;
          members[++entry] = i;
          next[entry] = heads[bucket];
          heads[bucket] = entry;
        }
      }
    }
    return true;
  }

  /** Returns the length of the list, in which a giant's entry is −1. Returns −1 if the margin has to change. */
  #listCandidates({ x, y, radius, end }: BasePool): number {
    const heads = this.#heads;
    const candidates = this.#candidates;
    const mask = this.#mask;
    const stride = this.#stride;
    const perPixel = this.#perPixel;
    const margin = this.#margin;
    let giants = 0;
    let length = 0;
    for (let j = 0; j < end; j++) {
      let entry = heads[(((x[j] * perPixel) | 0) + Math.imul((y[j] * perPixel) | 0, stride)) & mask];
      if (radius[j] > margin) {
        entry = -1;
        giants++;
      }
      candidates[length] = j;
      candidates[length | 1] = entry;
      // Adds 2 unless the entry is 0. An `if` would be slower, because the processor cannot predict it.
      length = (length + (((entry | (0 - entry)) >> 31) & 2)) | 0;
    }
    if (giants <= this.#giants) return length;
    this.#searchesLeft = 0;
    return -1;
  }

  #testCandidates(few: BasePool, many: BasePool, length: number): boolean {
    const candidates = this.#candidates;
    const next = this.#next;
    const members = this.#members;
    const pairs = this.#pairs;
    const { x, y, radius } = many;
    const { x: otherX, y: otherY, radius: otherRadius } = few;
    const missesToSpare = few.count * MISSES_PER_OBJECT;
    const hits = this.#hits;
    let hitsLength = 0;
    let misses = 0;
    for (let at = 0; at < length; at += 2) {
      const j = candidates[at];
      if (!(radius[j] > 0)) continue;
      let entry = candidates[at + 1];
      if (entry < 0) {
        for (let i = 0; i < few.end; i++) if (otherRadius[i] > 0) pairs.test(few, i, many, j);
        misses += few.end;
      }
      for (; entry > 0; entry = next[entry]) {
        const i = members[entry];
        const dx = otherX[i] - x[j];
        const dy = otherY[i] - y[j];
        const reach = otherRadius[i] + radius[j];
        // Counted without an `if`, as in `#listCandidates`.
        const hit = +(dx * dx + dy * dy < reach * reach);
        hits[hitsLength] = i;
        hits[hitsLength | 1] = j;
        hitsLength = (hitsLength + hit + hit) | 0;
        misses = (misses + 1 - hit) | 0;
        if (hitsLength < hits.length) continue;
        pairs.addAll(few, hits, hitsLength);
        hitsLength = 0;
      }
      if (misses > missesToSpare + j * MISSES_PER_OBJECT) return false;
    }
    pairs.addAll(few, hits, hitsLength);
    return true;
  }
}
