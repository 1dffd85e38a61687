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

/** The mixed sheet has a row for each look, and a column for each picture of its animation. */
export const LOOKS = 8;
export const PICTURES = 4;
export const STEPS_PER_PICTURE = 8;

export interface MixedStarts extends Starts {
  look: Uint8Array;
  /** Steps into its animation. Earlier sprites are older, so the pictures do not all change at once. */
  age: Int32Array;
  /** Degrees, and degrees a step. */
  rotation: Float32Array;
  spin: Float32Array;
  scale: Float32Array;
  /** 0xRRGGBB. */
  tint: Int32Array;
}

/** Sprites that move as the plain ones do. Each also spins, and has its own look, scale and tint. */
export function mixedStarts(count: number): MixedStarts {
  const { x: first, y: second, vx: third, vy: fourth } = scatter(count + 1, 2 ** 20, 2 ** 20, 3, 0);
  const each = { length: count };
  return {
    ...spriteStarts(count),
    look: Uint8Array.from(each, (_, n) => Math.floor((first[n] / 2 ** 20) * LOOKS)),
    age: Int32Array.from(each, (_, n) =>
      Math.floor(((count - 1 - n) / count) * PICTURES * STEPS_PER_PICTURE),
    ),
    rotation: Float32Array.from(each, (_, n) => second[n] % 360),
    spin: Float32Array.from(each, (_, n) => third[n] + 1 / 8),
    scale: Float32Array.from(each, (_, n) => 1 + fourth[n] / 8),
    tint: Int32Array.from(each, (_, n) => (second[n] * 16) | 0x404040),
  };
}

export function pictureAt(age: number): number {
  return Math.floor(age / STEPS_PER_PICTURE) % PICTURES;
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
