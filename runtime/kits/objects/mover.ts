// A mover is a named behaviour. Its parameters come from JSON and are shared by every object that uses
// them; all that one object remembers sits in a few scratch fields.

import type * as z from 'zod';
import type { Point } from '../../math/numbers.ts';
import type { Random } from '../../math/random.ts';
import type { Pool } from '../../objects/pool.ts';

export const SCRATCH_FIELDS = 6;

/** The object being moved. One record serves a whole pool, so do not keep it. */
export interface Moving {
  readonly pool: Pool;
  readonly i: number;
  /** Updates since the object got this mover. */
  readonly age: number;
  /** Six fields, read like a pool's: `scratch[0][i]`. They are 0 when the mover starts. */
  readonly scratch: readonly Float64Array[];
  /** What aimed things aim at. */
  readonly target: Point;
  readonly random: Random;
  /**
   * Where the object that spawned this one (1), or the one that spawned that (2), will be after this
   * frame's move; `undefined` once it is gone. The next call overwrites the point.
   */
  ancestor(generations: number): Point | undefined;
  /** Adds an object of the same kind, with no mover or pattern, that is removed with this one. −1 if full. */
  copy(): number;
}

export interface Mover<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** The schemas of the fields that a stage writes beside `"type"`. */
  params: Shape;
  start?(object: Moving, params: z.output<z.ZodObject<Shape>>): void;
  /** Usually sets `vx` and `vy`, which the pool's `move` then applies. */
  update(object: Moving, params: z.output<z.ZodObject<Shape>>): void;
}

export function defineMover<Shape extends z.ZodRawShape>(mover: Mover<Shape>): Mover<Shape> {
  return mover;
}
