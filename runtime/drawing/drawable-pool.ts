// `createPool` attaches the code that draws a pool to the pool, and `g.pool` calls it from there. If
// `Graphics` imported that code, a game without pools would have to download it.

import type { Pool } from '../objects/pool.ts';
import type { DrawList } from './draw-list.ts';
import type { Sprites } from './sprites.ts';

/** A symbol for the same reasons as `INTERNALS`. */
export const DRAW: unique symbol = Symbol.for('gameflag.pool.draw');

export type DrawablePool = Pool & {
  readonly [DRAW]: (list: DrawList, sprites: Sprites, pool: Pool, between: number) => void;
};
