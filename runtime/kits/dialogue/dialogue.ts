// A message box with typewriter text, a portrait, and choices.

import type { Graphics } from '../../drawing/graphics.ts';
import type { Area } from '../../math/numbers.ts';
import { INTERNALS } from '../../objects/internals-key.ts';
import type { ShownLine } from '../../runner/shown-line.ts';
import type { ScriptAccess } from '../../runner/visit.ts';
import type { Text } from '../../text/localize.ts';
import type { Steps } from '../../time/sequence.ts';
import {
  type BoxContext,
  colorOf,
  drawBox,
  drawCursor,
  PADDING,
  playBoxSound,
  viewportOf,
} from '../menus/box.ts';
import { createList, type List } from '../menus/list.ts';
import {
  boxHeightFor,
  layOutAnswers,
  LEAST_BOX_HEIGHT,
  MARGIN,
  type PageWords,
  PORTRAIT_SIZE,
  textColumn,
  WIDE,
} from './layout.ts';
import type { DialogueStyle, LineOptions, QuestionOptions, Speaker } from './options.ts';

import { followWording, type Wording } from './wording.ts';

export type { Speaker };

export interface Dialogue {
  readonly isOpen: boolean;
  /** Types the text out, and waits for the player. A press while it types shows the rest at once. */
  say(text: Text, speaker?: Speaker, options?: LineOptions): Steps;
  /** Returns the position of the answer chosen. Cancel moves the cursor to the last. */
  choose(
    prompt: Text | undefined,
    answers: readonly Text[],
    speaker?: Speaker,
    options?: QuestionOptions,
  ): Steps<number>;
  /** The box is at the bottom unless `atTop`, and grows if the text needs it to. */
  draw(g: Graphics, atTop?: boolean): void;
}

interface Page {
  text(): Wording;
  speaker: Speaker;
  /** How many characters have been typed out. */
  shown: number;
  isWaiting: boolean;
}

/** Wide characters are typed out at half this speed. */
const CHARACTERS_PER_FRAME = 1;
const FRAMES_BETWEEN_BLIPS = 5;

export function createDialogue(context: BoxContext, style: DialogueStyle = {}): Dialogue {
  const { input, localize } = context;
  const viewport = viewportOf(context);
  let page: Page | undefined;
  let answers: { list: List; area(): Area } | undefined;

  const isPressed = (): boolean =>
    input.pressed('confirm') || input.pressed('cancel') || input.pointer.pressed;

  function wordsOf({ text, speaker }: Page): PageWords {
    return {
      words: text().text,
      name: localize(speaker.name ?? ''),
      hasPortrait: Boolean(speaker.portrait),
    };
  }

  function* typeOut(text: () => Wording, speaker: Speaker): Steps {
    const typing = { text, speaker, shown: 0, isWaiting: false };
    page = typing;
    const whole = text().text;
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

  const visit = (context as { [INTERNALS]?: ScriptAccess })[INTERNALS]?.visit ?? { shownLine: undefined };

  function show(
    text: Text | undefined,
    speaker: Speaker,
    options?: LineOptions,
    offered?: ShownLine['answers'],
  ): ShownLine {
    const wording = followWording(context, text ?? '', options);
    const words = (): string => wording().text;
    const name = (): string => localize(speaker.name ?? '');
    visit.shownLine = {
      id: options?.id,
      text,
      speaker: name,
      words,
      pageWords: words,
      state: 'typing',
      page: 0,
      isLastPage: true,
      answers: offered,
    };
    return visit.shownLine;
  }

  function openAnswers(texts: NonNullable<ShownLine['answers']>): List {
    const labels = (): string[] => texts.map((text) => text.words());
    const layout = (): ReturnType<typeof layOutAnswers> =>
      layOutAnswers(viewport, labels(), page && wordsOf(page));
    const area = (): Area => layout().area;
    const list = createList(
      context,
      {
        area,
        rows: () => texts.map(({ words, disabled }) => ({ label: words(), disabled })),
        rowHeight: () => layout().rowHeight,
        // An answer cannot be taken back, so no amount of mashing gives one.
        longestWait: Infinity,
      },
      style,
    );
    answers = { list, area };
    return list;
  }

  function drawPage(g: Graphics, shownPage: Page, atTop: boolean): void {
    const { speaker, shown, isWaiting } = shownPage;
    const { name, words, hasPortrait } = wordsOf(shownPage);
    const { left, ...column } = textColumn(viewport, hasPortrait);
    const nameHeight = name ? column.lineHeight : 0;
    const height = boxHeightFor(nameHeight + g.measure(words, column).height);
    const fitsAtTop = !answers || answers.area().y >= MARGIN + height;
    const y = atTop && fitsAtTop ? MARGIN : viewport.height - MARGIN - height;
    const box = { x: MARGIN, y, width: viewport.width - 2 * MARGIN, height };
    drawBox(g, style, box);
    if (speaker.portrait)
      g.sprite(speaker.portrait, MARGIN + PADDING + 2 + PORTRAIT_SIZE / 2, y + LEAST_BOX_HEIGHT / 2);
    if (name) g.text(name, left, y + PADDING + 2, { size: column.size, color: colorOf(style, 'accent') });
    const options = { ...column, color: colorOf(style, 'text'), reveal: Math.floor(shown) };
    g.text(words, left, y + PADDING + 2 + nameHeight, options);
    if (isWaiting) drawCursor(g, style, box.x + box.width - PADDING - 8, y + height - PADDING - 6, 90);
    g.tapTarget(box);
    g.announce(name ? `${name}: ${words}` : words);
  }

  return {
    get isOpen(): boolean {
      return page !== undefined || answers !== undefined;
    },
    *say(text, speaker = {}, options = {}): Steps {
      const line = show(text, speaker, options);
      yield* typeOut(followWording(context, text, options), speaker);
      line.state = 'waiting';
      page!.isWaiting = true;
      do yield;
      while (!isPressed());
      page = visit.shownLine = undefined;
    },
    *choose(prompt, texts, speaker = {}, options = {}): Steps<number> {
      const offered = texts.map((text, at) => {
        const own = options.answers?.[at];
        const wording = followWording(context, text, own);
        return { id: own?.id, disabled: own?.disabled ?? false, words: (): string => wording().text };
      });
      const line = show(prompt, speaker, options.prompt, offered);
      if (prompt !== undefined) yield* typeOut(followWording(context, prompt, options.prompt), speaker);
      line.state = 'choosing';
      const list = openAnswers(offered);
      for (;;) {
        yield;
        const chosen = list.update();
        if (chosen === 'cancel') list.index = texts.length - 1;
        if (typeof chosen !== 'number') continue;
        line.chosen = chosen;
        page = visit.shownLine = undefined;
        answers = undefined;
        return chosen;
      }
    },
    draw(g, atTop = false): void {
      if (page) drawPage(g, page, atTop);
      answers?.list.draw(g);
    },
  };
}
