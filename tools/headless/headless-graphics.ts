// Draws a screen with no display, and boils the picture down to a number.

import { EMPTY_HASH, hashText, mix } from '../../runtime/array/ids.ts';
import { QUAD_WORDS, SHAPE_WORDS } from '../../runtime/drawing/draw-list.ts';
import { Graphics } from '../../runtime/drawing/graphics.ts';
import { createRandom } from '../../runtime/math/random.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Runner } from '../../runtime/runner/runner.ts';
import { headlessDisplay } from './node-host.ts';

export interface Easel {
  draw(runner: Runner): void;
  /** Of the last picture. It does not depend on what was drawn before. */
  fingerprint(): number;
}

export function createEasel({ game }: Project): Easel {
  const g = new Graphics(game.width, game.height, headlessDisplay);
  // Sparkle may differ from one drawing to the next, so here it is tied to the frame.
  const sparkle = new Int32Array(1);
  Object.assign(g, { random: createRandom(sparkle, 0) });
  const texts: string[] = [];
  const drawText = g.text.bind(g);
  g.text = (text, x, y, options): void => {
    texts.push(JSON.stringify(text));
    drawText(text, x, y, options);
  };

  return {
    draw(runner): void {
      sparkle[0] = runner.visit!.frame;
      texts.length = 0;
      runner.draw(g, 1);
    },
    fingerprint(): number {
      const { quads, shapes, batches, batchCount, quadCount, background } = g.list;
      let hash = mix(mix(EMPTY_HASH, background), hashText(texts.join('\n')));
      for (let at = 0; at < batchCount; at++) {
        const { page, firstQuad, offsetX, offsetY } = batches[at];
        const end = (at + 1 < batchCount ? batches[at + 1].firstQuad : quadCount) * QUAD_WORDS;
        // A letter's place in the atlas depends on what was written first, so the text stands in for it.
        const isText = g.lettering.atlas.pages.includes(page);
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
    },
  };
}
