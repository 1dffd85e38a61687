// All drawing becomes textured quads in three tables, laid out as WebGL reads them. Tuned for speed: it
// avoids allocating, avoids writing four corners, and avoids repeating a shape that many quads share.
// Nor does it apply the camera to each quad, which also keeps tile edges exact.

import type { Area } from '../math/numbers.ts';
import type { Page, Region } from './atlas.ts';
import type { Lens } from './lens.ts';

/** x and y, the shape's number, and the colour. A quad that has a pose holds `~shape` in place of the number. */
export const QUAD_WORDS = 4;
/**
 * x and y along the top edge, then along the left edge. The region's left and top, then its right and bottom,
 * in half a word each. Last, x and y from the quad's position to the top left corner.
 */
export const SHAPE_WORDS = 8;
/** Degrees and scale, about the quad's position. A quad's pose has the same number as the quad. */
export const POSE_WORDS = 2;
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

/** A run of quads that share a page, a camera, a clip and a blend. */
export interface Batch {
  page: Page;
  /** The batch ends where the next one starts. */
  firstQuad: number;
  offsetX: number;
  offsetY: number;
  /** Applied after the offset. There is none unless the camera zooms or turns. */
  lens: Lens | undefined;
  clip: Area | undefined;
  /** Additive blending: it brightens what is behind it. */
  glow: boolean;
}

export class DrawList {
  readonly quads: Table = new Table();
  readonly shapes: Table = new Table();
  readonly poses: Table = new Table();
  quadCount = 0;
  shapeCount = 0;
  /** No quad from this one on has a pose. */
  poseCount = 0;
  readonly batches: Batch[] = [];
  batchCount = 0;
  /** 0xRRGGBB. */
  background = 0;
  /** The atlas pages in use. A back end frees its copies of any others. */
  spritePages: readonly Page[] = [];
  glyphPages: readonly Page[] = [];

  offsetX = 0;
  offsetY = 0;
  lens: Lens | undefined;
  clip: Area | undefined;
  glow = false;

  reset(): void {
    this.quadCount = this.shapeCount = this.poseCount = this.batchCount = this.offsetX = this.offsetY = 0;
    this.lens = this.clip = undefined;
    this.glow = false;
  }

  /** Adds a shape, whose edges and corner the caller then writes, and returns its number. */
  addShape({ left, top, right, bottom }: Region): number {
    const at = this.shapeCount * SHAPE_WORDS;
    this.shapes.reserve(at + SHAPE_WORDS);
    const { words } = this.shapes;
    words[at + 4] = (left & 0xffff) | (top << 16);
    words[at + 5] = (right & 0xffff) | (bottom << 16);
    return this.shapeCount++;
  }

  /** Starts a batch, unless the next quad can join the last one. */
  usePage(page: Page): void {
    const { offsetX, offsetY, lens, clip, glow } = this;
    if (this.batchCount > 0) {
      const last = this.batches[this.batchCount - 1];
      const isSameView = last.offsetX === offsetX && last.offsetY === offsetY && last.lens === lens;
      if (isSameView && last.clip === clip && last.page === page && last.glow === glow) return;
    }
    // Batch objects are reused from frame to frame.
    this.batches[this.batchCount] ??= { page, firstQuad: 0, offsetX, offsetY, lens, clip, glow };
    const batch = this.batches[this.batchCount++];
    batch.page = page;
    batch.firstQuad = this.quadCount;
    batch.offsetX = offsetX;
    batch.offsetY = offsetY;
    batch.lens = lens;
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
    const { parts } = region;
    if (parts) {
      for (const { region: part, x: along, y: down, width, height } of parts) {
        const left = x + ax * along + bx * down;
        const top = y + ay * along + by * down;
        this.quad(part, left, top, ax * width, ay * width, bx * height, by * height, color);
      }
      return;
    }
    this.usePage(region.page);
    const at = this.quadCount++ * QUAD_WORDS;
    this.quads.reserve(at + QUAD_WORDS);
    const shapeNumber = this.addShape(region);
    const shape = shapeNumber * SHAPE_WORDS;
    const { floats, words } = this.quads;
    const edges = this.shapes.floats;
    floats[at] = x;
    floats[at + 1] = y;
    words[at + 2] = shapeNumber;
    words[at + 3] = color;
    edges[shape] = ax;
    edges[shape + 1] = ay;
    edges[shape + 2] = bx;
    edges[shape + 3] = by;
    edges[shape + 6] = edges[shape + 7] = 0;
  }
}
