// Draws a screen with no display, so that two pictures can be compared by their hashes.

import { EMPTY_HASH, hashText, mix } from '../../runtime/array/ids.ts';
import type { Color } from '../../runtime/math/color.ts';
import { QUAD_WORDS, SHAPE_WORDS } from '../../runtime/drawing/draw-list.ts';
import { Graphics, type TextOptions } from '../../runtime/drawing/graphics.ts';
import type { Sprites } from '../../runtime/drawing/sprites.ts';
import { createRandom, type Random } from '../../runtime/math/random.ts';
import type { Project } from '../../runtime/project/project.ts';
import { inLanguage, type Text } from '../../runtime/text/localize.ts';
import { headlessDisplay } from './node-host.ts';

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
    const { quads, shapes, batches, batchCount, quadCount, background } = this.list;
    let hash = mix(mix(EMPTY_HASH, background), hashText(this.texts.join('\n')));
    for (let at = 0; at < batchCount; at++) {
      const { page, firstQuad, offsetX, offsetY } = batches[at];
      const end = (at + 1 < batchCount ? batches[at + 1].firstQuad : quadCount) * QUAD_WORDS;
      // A letter's place in the atlas depends on which letters were drawn first, so it is left out.
      const isText = this.lettering.atlas.pages.includes(page);
      function add(word: number): void {
        hash = mix(hash, word + offsetX + offsetY * 4099);
        hash ^= hash >>> 15;
      }
      for (let quad = firstQuad * QUAD_WORDS; quad < end; quad += QUAD_WORDS) {
        const shape = quads.words[quad + 2] * SHAPE_WORDS;
        for (let word = 0; word < QUAD_WORDS; word++) if (word !== 2) add(quads.words[quad + word]);
        for (let word = 0; word < (isText ? 4 : SHAPE_WORDS); word++) add(shapes.words[shape + word]);
      }
    }
    return hash;
  }
}
