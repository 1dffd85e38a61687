import type { Point } from '../../math/numbers.ts';
import type { Random } from '../../math/random.ts';
import type { Pool } from '../../objects/pool.ts';
import type { Counters } from './counters.ts';
import type { MoverChoice } from './steps.ts';

/** The objects of one pool, as a pattern sees them. The factory has one group for each of its pools. */
export interface PatternGroup {
  readonly pool: Pool;
  readonly counters: Counters;
  /** What aimed things aim at. */
  readonly target: Point;
  readonly random: Random;
  /** The index that the factory last spawned here, or −1 if the pool was full. */
  latest: number;
  kindOf(i: number): { speed: number; angle: number } | undefined;
  setMover(i: number, choice?: MoverChoice): void;
}
