// All drawing becomes textured quads in two tables, laid out as WebGL reads them. Tuned for speed: it
// avoids allocating, avoids writing four corners, and avoids repeating a shape that a run of quads
// shares. Nor does it add the camera to each quad, which also keeps tile edges exact.

import type { Area } from '../math/numbers.ts';
import type { Page, Region } from './atlas.ts';

/** x and y of the top left corner, the shape's number, and the colour. */
export const QUAD_WORDS = 4;
/** x and y along the top edge, then along the left edge; then the region's left, top, right and bottom. */
export const SHAPE_WORDS = 8;
/** WebGL takes a table in whole rows of this many words, so every table keeps at least one spare row. */
export const ROW_WORDS = 4096;

/** Records of four-byte words, some of which are floats. */
export class Table {
  words: Int32Array = new Int32Array();
  floats: Float32Array = new Float32Array();

  /** `floats` and `words` may be new arrays afterwards. */
  reserve(words: number): void {
    if (words + ROW_WORDS <= this.words.length) return;
    const grown = new Int32Array(words * 2 + ROW_WORDS);
    grown.set(this.words);
    this.words = grown;
    this.floats = new Float32Array(grown.buffer);
  }
}

/** A run of quads that share a page, a camera offset, a clip and a blend. */
export interface Batch {
  page: Page;
  /** The batch ends where the next one starts. */
  firstQuad: number;
  offsetX: number;
  offsetY: number;
  clip: Area | undefined;
  /** Additive blending: it brightens what is behind it. */
  glow: boolean;
}

export class DrawList {
  readonly quads: Table = new Table();
  readonly shapes: Table = new Table();
  quadCount = 0;
  shapeCount = 0;
  readonly batches: Batch[] = [];
  batchCount = 0;
  /** 0xRRGGBB. */
  background = 0;
  /** The atlas pages in use. A back end frees its copies of any others. */
  spritePages: readonly Page[] = [];
  glyphPages: readonly Page[] = [];

  offsetX = 0;
  offsetY = 0;
  clip: Area | undefined;
  glow = false;

  reset(): void {
    this.quadCount = this.shapeCount = this.batchCount = this.offsetX = this.offsetY = 0;
    this.clip = undefined;
    this.glow = false;
  }

  /** Makes room for more quads, each with a shape of its own. */
  reserve(quads: number): void {
    this.quads.reserve((this.quadCount + quads) * QUAD_WORDS);
    this.shapes.reserve((this.shapeCount + quads) * SHAPE_WORDS);
  }

  /** Adds a shape, whose edges the caller then writes, and returns its number. */
  addShape(region: Region): number {
    const { words } = this.shapes;
    const at = this.shapeCount * SHAPE_WORDS;
    words[at + 4] = region.left;
    words[at + 5] = region.top;
    words[at + 6] = region.right;
    words[at + 7] = region.bottom;
    return this.shapeCount++;
  }

  /** Starts a batch, unless the next quad can join the last one. */
  usePage(page: Page): void {
    const { offsetX, offsetY, clip, glow } = this;
    if (this.batchCount > 0) {
      const last = this.batches[this.batchCount - 1];
      const isSameView = last.offsetX === offsetX && last.offsetY === offsetY && last.clip === clip;
      if (isSameView && last.page === page && last.glow === glow) return;
    }
    // Batch objects are reused from frame to frame.
    this.batches[this.batchCount] ??= { page, firstQuad: 0, offsetX, offsetY, clip, glow };
    const batch = this.batches[this.batchCount++];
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
    const { floats, words } = this.quads;
    const edges = this.shapes.floats;
    const at = this.quadCount++ * QUAD_WORDS;
    const shapeNumber = this.addShape(region);
    const shape = shapeNumber * SHAPE_WORDS;
    floats[at] = x;
    floats[at + 1] = y;
    words[at + 2] = shapeNumber;
    words[at + 3] = color;
    edges[shape] = ax;
    edges[shape + 1] = ay;
    edges[shape + 2] = bx;
    edges[shape + 3] = by;
  }
}
