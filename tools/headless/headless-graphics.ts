// Draws a screen with no display, so that two pictures can be compared by their hashes.

import { EMPTY_HASH, hashText, mix } from '../../runtime/array/ids.ts';
import type { Color } from '../../runtime/math/color.ts';
import { Graphics, type TextOptions } from '../../runtime/drawing/graphics.ts';
import { endOfBatch, readQuad } from '../../runtime/drawing/read-quad.ts';
import type { Sprites } from '../../runtime/drawing/sprites.ts';
import { createRandom, type Random } from '../../runtime/math/random.ts';
import type { Project } from '../../runtime/project/project.ts';
import { inLanguage, type Text } from '../../runtime/text/localize.ts';
import { headlessDisplay } from './node-host.ts';

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

export class HeadlessGraphics extends Graphics {
  /** Every text in the last picture. */
  texts: string[] = [];

  readonly #seed = new Int32Array(1);
  /** Seeded from the frame count, so that drawing the same frame twice gives the same picture. */
  override readonly random: Random = createRandom(this.#seed, 0);

  constructor({ game }: Project) {
    super(game.width, game.height, headlessDisplay);
  }

  override begin(sprites: Sprites, frame: number, between: number, background: Color): void {
    this.#seed[0] = frame;
    this.texts = [];
    super.begin(sprites, frame, between, background);
  }

  override text(text: Text, x: number, y: number, options?: TextOptions): void {
    this.texts.push(inLanguage(text, this.language, this.catalog));
    super.text(text, x, y, options);
  }

  /** A hash of the last picture. It does not depend on earlier pictures. */
  pictureHash(): number {
    const { batches, batchCount, background } = this.list;
    let hash = mix(mix(EMPTY_HASH, background), hashText(this.texts.join('\n')));
    function add(value: number): void {
      float[0] = value;
      hash = mix(hash, floatBits[0]);
      hash ^= hash >>> 15;
    }
    for (let at = 0; at < batchCount; at++) {
      const { page, firstQuad, offsetX, offsetY, lens } = batches[at];
      // A letter's place in the atlas depends on which letters were drawn first, so it is left out.
      const isText = this.lettering.atlas.pages.includes(page);
      for (let quad = firstQuad; quad < endOfBatch(this.list, at); quad++) {
        const { x, y, ax, ay, bx, by, sides, color } = readQuad(this.list, quad);
        hash = mix(hash, color);
        for (const value of [x, y, ax, ay, bx, by, offsetX, offsetY]) add(value);
        if (lens) for (const value of [lens.across, lens.down]) add(value);
        if (!isText) for (const side of sides) add(side);
      }
    }
    return hash;
  }
}
