/**
 * The key of a pool's `PoolInternals`. An author's fields are properties of the pool too, and a symbol
 * cannot clash with their names. `Symbol.for`, because a tool and the game that it runs may each load
 * their own copy of the engine. It has its own file so that a game without pools downloads only this.
 */
export const INTERNALS: unique symbol = Symbol.for('gameflag.pool.internals');
