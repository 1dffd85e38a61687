// A message box with typewriter text, pages, a portrait, and choices.

import type { Graphics } from '../../drawing/graphics.ts';
import { INTERNALS } from '../../objects/internals-key.ts';
import type { ScriptAccess } from '../../runner/visit.ts';
import type { Text } from '../../text/localize.ts';
import type { Steps } from '../../time/sequence.ts';
import { type BoxContext, playBoxSound } from '../menus/box.ts';
import type { List } from '../menus/list.ts';
import { createAnswers } from './answers.ts';
import { drawPage } from './draw-page.ts';
import type { DialogueStyle, LineOptions, QuestionOptions, Speaker } from './options.ts';
import { Speech } from './speech.ts';

export type { Speaker };

export interface Dialogue {
  readonly isOpen: boolean;
  /** Types the text out, and waits for the player after each page. A press while it types shows the page at once. */
  say(text: Text, speaker?: Speaker, options?: LineOptions): Steps;
  /** Returns the position of the answer chosen. Cancel moves the cursor to the last that can be chosen. */
  choose(
    prompt: Text | undefined,
    answers: readonly Text[],
    speaker?: Speaker,
    options?: QuestionOptions,
  ): Steps<number>;
  /** With `atTop`, a box that is low in the picture goes to the top, unless the answers are there. */
  draw(g: Graphics, atTop?: boolean): void;
}

const FRAMES_BETWEEN_BLIPS = 5;

export function createDialogue(context: BoxContext, style: DialogueStyle = {}): Dialogue {
  const { input } = context;
  const visit = (context as { [INTERNALS]?: ScriptAccess })[INTERNALS]?.visit;
  let shown: Speech | undefined;
  let answers: List | undefined;
  for (const [name, value] of Object.entries({
    speed: style.speed,
    textSize: style.textSize ?? style.upright?.textSize,
  }))
    if (value !== undefined && !(value > 0))
      throw new Error(`a dialogue's ${name} must be above 0, not ${value}`);

  const isPressed = (): boolean =>
    input.pressed('confirm') || input.pressed('cancel') || input.pointer.pressed;

  function show(speech: Speech | undefined): void {
    // A screen may have two boxes, and closing one must not hide the other from the host.
    if (visit && (speech || visit.shownLine === shown)) visit.shownLine = speech;
    shown = speech;
    answers = undefined;
  }

  function* typePage(speech: Speech): Steps {
    const { duration } = speech.current;
    speech.state = 'typing';
    speech.beats = 0;
    for (let frame = 0; speech.beats < duration && speech.pace < Infinity; frame++) {
      if (frame % FRAMES_BETWEEN_BLIPS === 0 && !speech.isPausing) playBoxSound(context, style, 'talk');
      // Wait before reading input, so that the press which opened the box does not also skip its text.
      yield;
      if (isPressed()) break;
      speech.beats += speech.pace;
    }
    speech.beats = Infinity;
  }

  function* waitForPress(speech: Speech): Steps {
    speech.state = 'waiting';
    do yield;
    while (!isPressed());
  }

  /** Ends when the last page has been typed out and, with `waitsAtEnd`, read. */
  function* typePages(speech: Speech, waitsAtEnd: boolean): Steps {
    for (;;) {
      yield* typePage(speech);
      if (waitsAtEnd || !speech.isLastPage) yield* waitForPress(speech);
      if (speech.isLastPage) return;
      speech.turnPage();
    }
  }

  function* pickAnswer(speech: Speech): Steps<number> {
    const canChoose = speech.answers!.map(({ disabled }) => !disabled);
    let frames = 0;
    const list = createAnswers(context, style, speech, () => frames);
    list.index = canChoose.indexOf(true);
    answers = list;
    speech.state = 'choosing';
    for (;;) {
      yield;
      const before = list.index;
      const chosen = list.update();
      if (typeof chosen === 'number') return chosen;
      if (chosen === 'cancel') list.index = canChoose.lastIndexOf(true);
      frames = list.index === before ? frames + 1 : 0;
      speech.keepEndInSight();
    }
  }

  return {
    get isOpen(): boolean {
      return shown !== undefined;
    },
    *say(text, who = {}, options = {}): Steps {
      const speech = new Speech(context, style, { text, who, prompt: options });
      show(speech);
      yield* typePages(speech, true);
      show(undefined);
    },
    *choose(text, offered, who = {}, options = {}): Steps<number> {
      const speech = new Speech(context, style, { ...options, text, who, offered });
      if (speech.answers!.every(({ disabled }) => disabled))
        throw new Error('choose() needs an answer that can be chosen');
      show(speech);
      yield* typePages(speech, false);
      speech.chosen = yield* pickAnswer(speech);
      show(undefined);
      return speech.chosen;
    },
    draw(g, atTop = false): void {
      if (shown?.text !== undefined) drawPage(g, style, shown, atTop);
      answers?.draw(g);
    },
  };
}
