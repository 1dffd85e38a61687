import { drawPool } from '../drawing/draw-pool.ts';
import { DRAW, type DrawablePool } from '../drawing/drawable-pool.ts';
import { BasePool, type Pool } from '../objects/pool.ts';

/**
 * Makes a pool that lives as long as the screen. `pools` is the context's, and `name` is for messages
 * and the dev panel.
 */
export function createPool<const Field extends string = never>(
  pools: Pool[],
  name: string,
  size: number,
  fields: readonly Field[] = [],
): Pool<Field> {
  const pool: DrawablePool = Object.assign(new BasePool(name, size, fields), { [DRAW]: drawPool });
  pools.push(pool);
  return pool as Pool as Pool<Field>;
}
