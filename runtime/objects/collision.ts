import { INTERNALS } from './internals-key.ts';
import { Overlaps } from './overlaps.ts';
import type { Pool } from './pool.ts';

/**
 * Declares what happens when an object of `a` overlaps one of `b`, and returns the function that
 * checks. Pairs come in `a`'s spawn order, then `b`'s. A pair is skipped if an earlier hit removed
 * either object. A pool against itself gives each pair once.
 */
export function collision(a: Pool, b: Pool, hit: (i: number, j: number) => void): () => void {
  const overlaps = new Overlaps(a, b);
  const first = a[INTERNALS];
  const second = b[INTERNALS];
  return (): void => {
    const { ranks, count } = overlaps.find();
    first.loops++;
    second.loops++;
    for (let at = 0; at < count * 2; at += 2) {
      // Two cells can share a bucket, and then a pair is found twice.
      if (at > 0 && ranks[at] === ranks[at - 2] && ranks[at + 1] === ranks[at - 1]) continue;
      const i = first.order[ranks[at]];
      const j = second.order[ranks[at + 1]];
      if (i >= 0 && j >= 0) hit(i, j);
    }
    first.loops--;
    second.loops--;
  };
}
