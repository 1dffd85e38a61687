// The work that every subject does. All positions are multiples of 1/8, so every engine's arithmetic
// is exact, no edge falls on a pixel's centre, and no two circles only just meet.

export const WIDTH = 640;
export const HEIGHT = 360;
export const SPRITE_SIZE = 8;
export const BULLET_RADIUS = 2;
export const ENEMY_RADIUS = 12;
/** Steps between the enemies' changes of direction. */
export const PATROL_STEPS = 64;
/** A bullet lives this many steps, so 10,000 of them make 200 removals and 200 spawns a step. */
export const BULLET_LIFE = 50;

export interface Starts {
  x: Float64Array;
  y: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
}

function scatter(count: number, width: number, height: number, speed: number, shift: number): Starts {
  let state = count;
  function quarters(span: number): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * (span * 4 + 1)) / 4;
  }
  const [x, y, vx, vy] = [0, 1, 2, 3].map(() => new Float64Array(count));
  for (let n = 0; n < count; n++) {
    x[n] = quarters(width - 1) + shift;
    y[n] = quarters(height - 1) + shift;
    vx[n] = quarters(2 * speed) - speed;
    vy[n] = quarters(2 * speed) - speed;
  }
  return { x, y, vx, vy };
}

/** Centres. Each step a sprite moves, then turns back along any axis on which it has left the picture. */
export function spriteStarts(count: number): Starts {
  return scatter(count, WIDTH, HEIGHT, 2, 1 / 8);
}

/**
 * 10,000 bullets have 200 enemies and 1920 × 1080; other counts are as dense. Launch `n` takes entry
 * `n % (2 × count)` of `launches`, and replaces the bullet in slot `n % count`.
 */
export function battleStarts(count: number): { launches: Starts; enemies: Starts } {
  const [width, height] = [1920, 1080].map((side) => Math.round(side * Math.sqrt(count / 10_000)));
  return {
    launches: scatter(2 * count, width, height, 3, 0),
    enemies: scatter(count / 50, width, height, 1, 1 / 8),
  };
}

export interface Tally {
  steps: number;
  hit(slot: number, enemy: number): void;
  endStep(): void;
}

/** Reports to the harness, which replaces `console.info`. The checksum ignores the order of overlaps. */
export function createTally(): Tally {
  let hits = 0;
  let checksum = 0;
  const tally = {
    steps: 0,
    hit(slot: number, enemy: number): void {
      hits++;
      checksum = (checksum + Math.imul(slot + 1, enemy * 7919 + tally.steps + 1)) & 0xfffffff;
    },
    endStep(): void {
      console.info(++tally.steps, hits, checksum);
    },
  };
  return tally;
}
