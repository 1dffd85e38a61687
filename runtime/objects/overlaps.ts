// Finds the overlapping circles of two pools. Tuned for speed: it avoids allocation, and avoids sorting
// the larger pool into a grid. The smaller pool goes into a hash grid, each circle widened by the
// larger pool's biggest radius, so every object of the larger pool looks in exactly one cell.

import type { BasePool } from './pool.ts';

/** With this few objects on one side, testing every pair is cheaper than building a grid. */
const GRID_PAYS_ABOVE = 4;
/** A cell is twice the root mean square reach, which caps the average at three cells each way. */
const CELLS_PER_OBJECT = 9;

function bucketOf(column: number, row: number, mask: number): number {
  return (column + Math.imul(row, 0x9e37)) & mask;
}

export class Overlaps {
  /** Each pair is `rank in a × stride + rank in b`, so that sorting numbers sorts pairs. */
  pairs: Float64Array = new Float64Array(64);
  count = 0;
  stride = 0;

  private readonly a: BasePool;
  private readonly b: BasePool;
  /** Per bucket, its first entry; per entry, the next one and its object. 0 ends a chain. */
  private readonly heads: Int32Array;
  private readonly next: Int32Array;
  private readonly members: Int32Array;

  constructor(a: BasePool, b: BasePool) {
    const most = Math.min(a.size, b.size) * CELLS_PER_OBJECT + 2;
    this.a = a;
    this.b = b;
    this.heads = new Int32Array(2 << (32 - Math.clz32(most)));
    this.next = new Int32Array(most);
    this.members = new Int32Array(most);
  }

  find(): void {
    const few = this.a.count <= this.b.count ? this.a : this.b;
    const many = few === this.a ? this.b : this.a;
    this.count = 0;
    this.stride = this.b.orderLength;
    if (few.count > GRID_PAYS_ABOVE) this.searchGrid(few, many);
    else this.searchAll(few, many);
    if (this.count > 1) this.pairs.subarray(0, this.count).sort();
  }

  private searchAll(few: BasePool, many: BasePool): void {
    for (let i = 0; i < few.end; i++) {
      if (!(few.radius[i] > 0)) continue;
      for (let j = 0; j < many.end; j++) if (many.radius[j] > 0) this.test(few, i, many, j);
    }
  }

  private searchGrid(few: BasePool, many: BasePool): void {
    const { heads, next, members } = this;
    const { x, y, radius, end } = many;
    let widest = 0;
    for (let j = 0; j < end; j++) if (radius[j] > widest) widest = radius[j];
    let squares = 0;
    for (let i = 0; i < few.end; i++) {
      if (few.radius[i] > 0) squares += (few.radius[i] + widest) * (few.radius[i] + widest);
    }
    if (squares === 0 || widest === 0) return;
    if (squares === Infinity) return this.searchAll(few, many);

    const perPixel = 0.5 / Math.sqrt(squares / few.count);
    const buckets = 2 << (32 - Math.clz32(few.count * CELLS_PER_OBJECT));
    const mask = buckets - 1;
    heads.fill(0, 0, buckets);
    let entry = 0;
    for (let i = 0; i < few.end; i++) {
      if (!(few.radius[i] > 0)) continue;
      const reach = few.radius[i] + widest;
      const left = Math.floor((few.x[i] - reach) * perPixel);
      const top = Math.floor((few.y[i] - reach) * perPixel);
      const columns = Math.floor((few.x[i] + reach) * perPixel) - left;
      const rows = Math.floor((few.y[i] + reach) * perPixel) - top;
      // Rounding far from the origin can beat the cap on cells.
      if (entry + (rows + 1) * (columns + 1) >= members.length) return this.searchAll(few, many);
      for (let row = 0; row <= rows; row++) {
        for (let column = 0; column <= columns; column++) {
          const bucket = bucketOf((left + column) | 0, (top + row) | 0, mask);
          members[++entry] = i;
          next[entry] = heads[bucket];
          heads[bucket] = entry;
        }
      }
    }

    for (let j = 0; j < end; j++) {
      let at = heads[bucketOf(Math.floor(x[j] * perPixel) | 0, Math.floor(y[j] * perPixel) | 0, mask)];
      if (at === 0 || !(radius[j] > 0)) continue;
      for (; at > 0; at = next[at]) this.test(few, members[at], many, j);
    }
  }

  private test(few: BasePool, i: number, many: BasePool, j: number): void {
    const dx = few.x[i] - many.x[j];
    const dy = few.y[i] - many.y[j];
    const reach = few.radius[i] + many.radius[j];
    // A removed object has no radius, unless the game wrote one after removing it.
    if (dx * dx + dy * dy < reach * reach && few.alive[i] && many.alive[j])
      this.add(few, few.rank[i], many.rank[j]);
  }

  private add(few: BasePool, fewRank: number, manyRank: number): void {
    if (this.a === this.b && fewRank >= manyRank) return;
    if (this.count === this.pairs.length) {
      const grown = new Float64Array(this.count * 2);
      grown.set(this.pairs);
      this.pairs = grown;
    }
    this.pairs[this.count++] =
      few === this.a ? fewRank * this.stride + manyRank : manyRank * this.stride + fewRank;
  }
}
