// A message box with typewriter text, a portrait, and choices.

import type { Graphics } from '../../drawing/graphics.ts';
import type { Text } from '../../text/localize.ts';
import type { Steps } from '../../time/sequence.ts';
import {
  type BoxContext,
  type BoxStyle,
  drawBox,
  drawCursor,
  PADDING,
  colorOf,
  playBoxSound,
} from '../menus/box.ts';
import { ROW_HEIGHT } from '../menus/list-layout.ts';
import { createList, type List } from '../menus/list.ts';

export interface Speaker {
  name?: Text;
  /** A sprite of up to 64 × 64. */
  portrait?: string;
}

export interface Dialogue {
  readonly isOpen: boolean;
  /** Types the text out, and waits for the player. A press while it types shows the rest at once. */
  say(text: Text, speaker?: Speaker): Steps;
  /** Returns the position of the answer chosen. Cancel moves the cursor to the last. */
  choose(prompt: Text | undefined, answers: readonly Text[], speaker?: Speaker): Steps<number>;
  /** The box is at the bottom unless `atTop`, and grows if the text needs it to. */
  draw(g: Graphics, atTop?: boolean): void;
}

const MARGIN = 8;
const BOX_HEIGHT = 88;
const PORTRAIT_SIZE = 64;
const LINE_HEIGHT = 20;
const MAX_ANSWERS_SHOWN = 6;
const CHARACTERS_PER_FRAME = 1;
/** A Japanese or Chinese character is as wide as two letters, and is typed out at half their speed. */
const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/;
const FRAMES_BETWEEN_BLIPS = 5;

function roughWidth(text: string): number {
  return [...text].reduce((width, character) => width + (WIDE.test(character) ? 16 : 9), 0);
}

export function createDialogue(context: BoxContext, style: BoxStyle = {}): Dialogue {
  const { input, localize, width, height } = context;
  let page: { text: Text; speaker: Speaker; shown: number; isWaiting: boolean } | undefined;
  let answers: List | undefined;

  const isPressed = (): boolean =>
    input.pressed('confirm') || input.pressed('cancel') || input.pointer.pressed;

  function* typeOut(text: Text, speaker: Speaker): Steps {
    const typing = { text, speaker, shown: 0, isWaiting: false };
    page = typing;
    const whole = localize(text);
    for (let frame = 0; typing.shown < whole.length; frame++) {
      if (frame % FRAMES_BETWEEN_BLIPS === 0) playBoxSound(context, style, 'talk');
      // Wait before reading input, so that the press which opened the box does not also skip its text.
      yield;
      if (isPressed()) break;
      typing.shown += WIDE.test(whole[Math.floor(typing.shown)])
        ? CHARACTERS_PER_FRAME / 2
        : CHARACTERS_PER_FRAME;
    }
    typing.shown = Infinity;
  }

  function drawPage(
    g: Graphics,
    { text, speaker, shown, isWaiting }: NonNullable<typeof page>,
    atTop: boolean,
  ): void {
    const words = localize(text);
    const name = localize(speaker.name ?? '');
    const left = MARGIN + PADDING + 4 + (speaker.portrait ? PORTRAIT_SIZE + PADDING : 0);
    const options = {
      width: width - MARGIN - PADDING - 16 - left,
      lineHeight: LINE_HEIGHT,
      color: colorOf(style, 'text'),
    };
    const nameHeight = name ? LINE_HEIGHT : 0;
    const boxHeight = Math.max(BOX_HEIGHT, nameHeight + g.measure(words, options).height + 2 * PADDING + 4);
    const y = atTop ? MARGIN : height - MARGIN - boxHeight;
    drawBox(g, style, { x: MARGIN, y, width: width - 2 * MARGIN, height: boxHeight });
    if (speaker.portrait)
      g.sprite(speaker.portrait, MARGIN + PADDING + 2 + PORTRAIT_SIZE / 2, y + BOX_HEIGHT / 2);
    if (name) g.text(name, left, y + PADDING + 2, { color: colorOf(style, 'accent') });
    g.text(words, left, y + PADDING + 2 + nameHeight, { ...options, reveal: Math.floor(shown) });
    if (isWaiting) drawCursor(g, style, width - MARGIN - PADDING - 8, y + boxHeight - PADDING - 6, 90);
    g.announce(name ? `${name}: ${words}` : words);
  }

  return {
    get isOpen(): boolean {
      return page !== undefined || answers !== undefined;
    },
    *say(text, speaker = {}): Steps {
      yield* typeOut(text, speaker);
      page!.isWaiting = true;
      do yield;
      while (!isPressed());
      page = undefined;
    },
    *choose(prompt, texts, speaker = {}): Steps<number> {
      if (prompt !== undefined) yield* typeOut(prompt, speaker);
      const boxWidth = Math.min(
        width - 2 * MARGIN,
        Math.max(...texts.map((text) => roughWidth(localize(text)))) + 56,
      );
      const boxHeight = Math.min(texts.length, MAX_ANSWERS_SHOWN) * ROW_HEIGHT + 2 * PADDING;
      const area = {
        x: width - MARGIN - boxWidth,
        y: height - 2 * MARGIN - BOX_HEIGHT - boxHeight,
        width: boxWidth,
        height: boxHeight,
      };
      const list = createList(
        context,
        {
          area,
          rows: () => texts.map((text) => ({ label: localize(text) })),
        },
        style,
      );
      answers = list;
      for (;;) {
        yield;
        const chosen = list.update();
        if (chosen === 'cancel') list.index = texts.length - 1;
        if (typeof chosen !== 'number') continue;
        page = undefined;
        answers = undefined;
        return chosen;
      }
    },
    draw(g, atTop = false): void {
      if (page) drawPage(g, page, atTop);
      answers?.draw(g);
    },
  };
}
