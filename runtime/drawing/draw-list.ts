// All drawing becomes textured quads in one buffer, laid out as WebGL reads it. Tuned for speed: it
// avoids allocating, and avoids adding the camera to each vertex, which also keeps tile edges exact.

import type { Area } from '../math/numbers.ts';
import type { Page, Region } from './atlas.ts';

/** Four corners (top left, top right, bottom left, bottom right), each x, y, packed u v, and colour. */
export const QUAD_WORDS = 16;

/** A run of quads that share a page, a camera offset, a clip and a blend. */
export interface Batch {
  page: Page;
  /** The batch ends where the next one starts. */
  firstQuad: number;
  offsetX: number;
  offsetY: number;
  clip: Area | undefined;
  /** Adds light, and covers nothing. */
  glow: boolean;
}

export class DrawList {
  floats: Float32Array = new Float32Array(1024 * QUAD_WORDS);
  words: Int32Array = new Int32Array(this.floats.buffer);
  quadCount = 0;
  readonly batches: Batch[] = [];
  batchCount = 0;
  /** 0xRRGGBB. */
  background = 0;
  /** Pages that are still wanted. A back end frees any others. */
  readonly livePages: Page[][] = [[], []];

  offsetX = 0;
  offsetY = 0;
  clip: Area | undefined;
  glow = false;

  reset(): void {
    this.quadCount = this.batchCount = this.offsetX = this.offsetY = 0;
    this.clip = undefined;
    this.glow = false;
  }

  /** Makes room for more quads. `floats` and `words` may be new arrays afterwards. */
  reserve(quads: number): void {
    const needed = (this.quadCount + quads) * QUAD_WORDS;
    if (needed <= this.words.length) return;
    const grown = new Int32Array(needed * 2);
    grown.set(this.words);
    this.words = grown;
    this.floats = new Float32Array(grown.buffer);
  }

  /** Starts a batch, unless the next quad can join the last one. */
  usePage(page: Page): void {
    const { offsetX, offsetY, clip, glow } = this;
    if (this.batchCount > 0) {
      const last = this.batches[this.batchCount - 1];
      const isSameView = last.offsetX === offsetX && last.offsetY === offsetY && last.clip === clip;
      if (isSameView && last.page === page && last.glow === glow) return;
    }
    const batch = (this.batches[this.batchCount++] ??= { page, firstQuad: 0, offsetX, offsetY, clip, glow });
    batch.page = page;
    batch.firstQuad = this.quadCount;
    batch.offsetX = offsetX;
    batch.offsetY = offsetY;
    batch.clip = clip;
    batch.glow = glow;
  }

  /** A parallelogram: the region's top left corner at (x, y), its top edge along a, its left along b. */
  quad(
    region: Region,
    x: number,
    y: number,
    ax: number,
    ay: number,
    bx: number,
    by: number,
    color: number,
  ): void {
    this.usePage(region.page);
    this.reserve(1);
    const { floats, words } = this;
    const at = this.quadCount++ * QUAD_WORDS;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 4] = x + ax;
    floats[at + 5] = y + ay;
    floats[at + 8] = x + bx;
    floats[at + 9] = y + by;
    floats[at + 12] = x + ax + bx;
    floats[at + 13] = y + ay + by;
    words[at + 2] = region.left | (region.top << 16);
    words[at + 6] = region.right | (region.top << 16);
    words[at + 10] = region.left | (region.bottom << 16);
    words[at + 14] = region.right | (region.bottom << 16);
    words[at + 3] = words[at + 7] = words[at + 11] = words[at + 15] = color;
  }
}
