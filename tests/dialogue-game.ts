// A screen that says one thing, and a `g` that notes where it all lands, for tests of the dialogue box.

import { Graphics, type TextOptions } from '../runtime/drawing/graphics.ts';
import type { Face } from '../runtime/drawing/lettering.ts';
import {
  createDialogue,
  defineScreen,
  type Dialogue,
  type DialogueStyle,
  int,
  sequence,
  type Steps,
} from '../runtime/index.ts';
import type { Area } from '../runtime/math/numbers.ts';
import type { Game } from '../runtime/screen/define-game.ts';
import type { Start } from '../tools/headless/start-array.ts';
import type { TestGame } from '../tools/testing/test-game.ts';
import { memoryGame } from './memory-game.ts';

export interface TalkOptions extends Start {
  game?: Partial<Game>;
  style?: DialogueStyle;
}

/** The flag `result` is −1 until the script ends, and then what it returned, or 0. */
export function talk(
  script: (dialogue: Dialogue) => Steps<number | void>,
  options: TalkOptions = {},
): Promise<TestGame> {
  const { game, style, ...start } = options;
  const screen = defineScreen({
    upright: true,
    flags: { result: int({ default: -1 }) },
    main(context) {
      const dialogue = createDialogue(context, style);
      const steps = sequence(function* () {
        context.flags.result = (yield* script(dialogue)) ?? 0;
      });
      return { update: () => steps.update(), draw: (g) => dialogue.draw(g) };
    },
  });
  return memoryGame({ screens: { screen }, game }).start(start);
}

export class Onlooker extends Graphics {
  /** Each text, with its size and the area that it takes up. */
  readonly texts: (Area & { text: string; size: number; clip?: Area })[] = [];
  /** The boxes, in the order drawn. */
  readonly boxes: Area[] = [];
  readonly painted: (Face & { text: string })[];

  /** In its font, every character is `ems` wide. */
  constructor(game: TestGame, ems: number = 0.5, reducedMotion: boolean = false) {
    const painted: Onlooker['painted'] = [];
    const measure = (text: string, size: number) =>
      text.replaceAll(/[\p{M}\p{Cf}]/gu, '').length * size * ems;
    function paint(text: string, size: number, _: number, face?: Face) {
      painted.push({ text, ...face });
      return { width: Math.ceil(measure(text, size) + size / 2), height: size * 1.5 };
    }
    super(1, 1, { typeface: { measure, paint }, scale: 1, reducedMotion, bindingLabel: String });
    this.painted = painted;
    game.driver.draw(this);
  }

  /** The left edge and colour of each glyph. */
  get glyphs(): { x: number; color: number }[] {
    const { quads, batches, batchCount, quadCount, glyphPages } = this.list;
    return Array.from({ length: quadCount }, (_, quad) => quad)
      .filter((quad) =>
        glyphPages.includes(
          batches.slice(0, batchCount).findLast(({ firstQuad }) => firstQuad <= quad)!.page,
        ),
      )
      .map((quad) => ({ x: quads.floats[quad * 4], color: quads.words[quad * 4 + 3] & 0xffffff }));
  }

  override text(text: string, x: number, y: number, options: TextOptions = {}): void {
    const { width, height } = this.measure(text, options);
    const left = options.align === 'right' ? x - width : x;
    this.texts.push({ text, x: left, y, width, height, size: options.size ?? 16, clip: this.list.clip });
    super.text(text, x, y, options);
  }

  override rect(...[x, y, width, height, color, options]: Parameters<Graphics['rect']>): void {
    if (options?.thickness) this.boxes.push({ x, y, width, height });
    super.rect(x, y, width, height, color, options);
  }
}
