// One line or question, from its first letter until it is gone: what it says, where, and how far it has got.

import { textScaleOf, textSpeedOf } from '../../input/text-options.ts';
import type { ShownAnswer, ShownLine } from '../../runner/shown-line.ts';
import type { Text } from '../../text/localize.ts';
import { type BoxContext, viewportOf } from '../menus/box.ts';
import { type Layout, layOut } from './layout.ts';
import { metricsOf } from './metrics.ts';
import type { DialogueStyle, QuestionOptions, Speaker } from './options.ts';
import { offsetOf, followWording, type Wording } from './wording.ts';
import { type Page, pageFrom, startOfPageAt } from './pages.ts';
import { remember } from './remember.ts';

/** In beats a second, which is one in each frame. */
const USUAL_SPEED = 60;
const FRAMES_PER_SECOND = 60;

export interface Said extends QuestionOptions {
  text: Text | undefined;
  who: Speaker;
  offered?: readonly Text[];
}

/** A position among the letters of this text. */
interface PageStart {
  letter: number;
  standIn?: string;
}

/** A line with no letters, such as "…", goes the way of its answers or of its speaker's name. */
function isMirrored(wordings: readonly Wording[]): boolean {
  return (wordings.find(({ text }) => /\p{L}/u.test(text)) ?? wordings[0]).isRightToLeft;
}

export class Speech implements ShownLine {
  readonly id: string | undefined;
  readonly text: Text | undefined;
  readonly who: Speaker;
  readonly answers: readonly (ShownAnswer & { wording(): Wording })[] | undefined;
  readonly wording: () => Wording;
  readonly name: () => Wording;
  state: ShownLine['state'] = 'typing';
  page = 0;
  chosen: number | undefined;
  /** How much of the page has been typed. */
  beats = 0;

  readonly #context: BoxContext;
  readonly #style: DialogueStyle;
  /** The page's first letter. It stays the first when the phone is turned, so that no word is passed over. */
  #start: PageStart = { letter: 0 };

  constructor(context: BoxContext, style: DialogueStyle, { text, who, prompt, offered, answers }: Said) {
    this.#context = context;
    this.#style = style;
    this.id = prompt?.id;
    this.text = text;
    this.who = who;
    this.wording = followWording(context, text ?? '', prompt);
    this.name = followWording(context, who.name ?? '');
    this.answers = offered?.map((answer, at) => {
      const { id, disabled = false } = answers?.[at] ?? {};
      const wording = followWording(context, answer, answers?.[at]);
      return { id, disabled, wording, words: (): string => wording().text };
    });
  }

  get layout(): Layout {
    const { width, height, minTarget, minText, isLive } = viewportOf(this.#context);
    const shape = [width, height, minTarget, minText, isLive, this.#textScale].join();
    return this.#layOut(
      shape,
      this.wording(),
      this.name(),
      ...(this.answers ?? []).map((each) => each.wording()),
    );
  }

  get current(): Page {
    return this.#paginate(this.wording(), this.layout, this.#start);
  }

  get isLastPage(): boolean {
    return this.current.to === this.wording().letters.length;
  }

  /** How many beats pass in a frame. */
  get pace(): number {
    const { gameflag } = this.#context;
    return (this.#speed / FRAMES_PER_SECOND) * (gameflag ? textSpeedOf(gameflag) : 1);
  }

  /** Offsets in the wording's text: the page's start, the end of what has been typed, and the page's end. */
  get span(): { from: number; typed: number; to: number } {
    const { from, to, times } = this.current;
    const wording = this.wording();
    const typed = from + times.findLastIndex((time) => time <= this.beats) + 1;
    return { from: offsetOf(wording, from), typed: offsetOf(wording, typed), to: offsetOf(wording, to) };
  }

  /** The typing is held up by a `[pause]`. */
  get isPausing(): boolean {
    const { from, times, duration } = this.current;
    const next = times.findIndex((time) => time > this.beats);
    if (next < 0) return this.beats < duration;
    // No letter takes more than two beats for each of its units.
    return times[next] - this.beats > 2 * this.wording().letters[from + next].text.length;
  }

  speaker(): string {
    return this.name().text;
  }

  words(): string {
    return this.wording().text;
  }

  pageWords(): string {
    const { from, to } = this.span;
    return this.words().slice(from, to);
  }

  turnPage(): void {
    this.#start = { letter: this.current.to, standIn: this.wording().standIn };
    this.page++;
  }

  /** A question that has been read may lose room, as when the phone is turned. Its end is what the answers reply to. */
  keepEndInSight(): void {
    while (!this.isLastPage) this.#start = { letter: this.current.to, standIn: this.wording().standIn };
  }

  get #speed(): number {
    return this.#style.speed ?? USUAL_SPEED;
  }

  get #textScale(): number {
    const { gameflag } = this.#context;
    return gameflag ? textScaleOf(gameflag) : 1;
  }

  readonly #layOut = remember((_shape: string, words: Wording, name: Wording, ...answers: Wording[]) =>
    layOut(metricsOf(viewportOf(this.#context), this.#style, this.#textScale), {
      words: this.text === undefined ? undefined : words,
      hasName: name.text !== '',
      hasPortrait: Boolean(this.who.portrait),
      answers,
      isMirrored: isMirrored([words, ...answers, name]),
    }),
  );

  readonly #paginate = remember((wording: Wording, { page }: Layout, start: PageStart) => {
    // In another language, or with another value in it, the old first letter may be in the middle of a word.
    const from =
      start.standIn === wording.standIn ? start.letter : startOfPageAt(wording, start.letter, page);
    return pageFrom(wording, from, page, this.#speed);
  });
}
