import { EMPTY_HASH, mix } from '../array/ids.ts';
import { INTERNALS } from '../objects/internals-key.ts';
import type { GameState } from './runner.ts';

/** A fingerprint of the array, the frame count and every pool: equal runs have equal hashes. */
export function hashOf(game: GameState): string {
  const number = new Float64Array(1);
  const halves = new Int32Array(number.buffer);
  let hash = EMPTY_HASH;

  function addWord(word: number): void {
    hash = mix(hash, word);
    // A multiplication only carries changes upward; this brings the top bits back down.
    hash ^= hash >>> 15;
  }

  function add(value: number): void {
    // Engines disagree on the bits of NaN.
    number[0] = Number.isNaN(value) ? Infinity : value;
    addWord(halves[0]);
    addWord(halves[1]);
  }

  game.gameflag.forEach(addWord);
  addWord(game.visit?.frame ?? 0);
  for (const pool of game.visit?.pools ?? []) {
    const fields = [
      pool.x,
      pool.y,
      pool.vx,
      pool.vy,
      pool.radius,
      pool.rotation,
      pool.scale,
      pool.alpha,
      pool.tint,
      ...pool[INTERNALS].fields,
    ];
    addWord(pool.count);
    pool.each((i) => fields.forEach((field) => add(field[i])));
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
