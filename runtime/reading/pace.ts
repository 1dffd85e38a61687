// Skip and auto. Both press `confirm` for the player, so a screen and its recording see nothing but input.

import type { Driver } from '../driver/driver.ts';
import { type Undo, undoAll } from '../driver/events.ts';
import { ACTIONS, HELD, PRESSED } from '../input/channels.ts';
import type { Settings } from '../runner/save-store.ts';
import type { ShownLine } from '../runner/shown-line.ts';
import { HANDOVER_UPDATES, isInScript } from './free-play.ts';
import { lineKey, type ReadLines } from './read-lines.ts';

/** What each choice multiplies auto's wait by. */
export const AUTO_WAITS = { slow: 1.6, normal: 1, fast: 0.5 } as const;

/** All in updates. A Chinese, Japanese or Korean character holds about as much as three letters. */
const AUTO_WAIT = { least: 60, perLetter: 2, perWideCharacter: 6, afterVoice: 30 };
const WIDE_CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** A button has to come up between presses. A line takes two, so skip passes 15 lines a second. */
const UPDATES_PER_PRESS = 2;

export type PaceMode = 'skip' | 'auto';

export interface PaceHost {
  driver: Driver;
  read: ReadLines;
  settings(): Pick<Settings, 'autoSpeed' | 'skipsUnread'>;
  /** The line's voice is playing, or is about to. */
  isSpeaking(): boolean;
}

function updatesToRead(words: string): number {
  const { least, perLetter, perWideCharacter } = AUTO_WAIT;
  return [...words].reduce(
    (sum, each) => sum + (WIDE_CHARACTER.test(each) ? perWideCharacter : perLetter),
    least,
  );
}

export class Pace {
  readonly stop: Undo;

  readonly #host: PaceHost;
  #mode: PaceMode | undefined;
  #line: { shown: ShownLine; key: number } | undefined;
  /** The page that auto is waiting on, and for how many more updates. */
  #wait: { page: number; left: number } | undefined;
  #sincePress = Infinity;
  #updatesOfPlay = 0;
  #isStepWanted = false;

  constructor(host: PaceHost) {
    const { driver } = host;
    this.#host = host;
    this.#look();
    this.stop = undoAll(
      driver.on('frame', () => this.#look()),
      driver.on('departure', ({ cause }): void => {
        // The player did not read past this line, and has not asked to hurry through the next.
        if (cause !== 'jump') this.#line = this.#mode = undefined;
      }),
      driver.on('entry', () => this.#look()),
    );
  }

  get mode(): PaceMode | undefined {
    return this.#mode;
  }

  /** The line on show is not a choice, and has been read or the player skips unread lines too. */
  get canSkip(): boolean {
    const { read, settings } = this.#host;
    const line = this.#line;
    return !!line && !line.shown.answers && (settings().skipsUnread === true || read.has(line.key));
  }

  setMode(mode: PaceMode | undefined): void {
    this.#mode = mode === 'skip' && this.#line && !this.canSkip ? undefined : mode;
    this.#wait = undefined;
  }

  /** One press, if skip would make it: the way forward again after a rollback. */
  stepForward(): void {
    this.#isStepWanted = true;
  }

  /** Call it with each update's input, before the update. */
  beforeUpdate(row: Int32Array): void {
    const isDue = this.#mode === 'auto' ? this.#hasWaited() : this.#mode === 'skip' && this.canSkip;
    const isWanted = isDue || (this.#isStepWanted && this.canSkip);
    this.#isStepWanted = false;
    if (++this.#sincePress < UPDATES_PER_PRESS || !isWanted) return;
    this.#sincePress = 0;
    row[ACTIONS + Object.keys(this.#host.driver.project.actions).indexOf('confirm')] = HELD | PRESSED;
  }

  #hasWaited(): boolean {
    const shown = this.#line?.shown;
    if (shown?.state !== 'waiting') return false;
    if (this.#wait?.page !== shown.page) {
      const factor = AUTO_WAITS[this.#host.settings().autoSpeed as keyof typeof AUTO_WAITS] ?? 1;
      this.#wait = { page: shown.page, left: updatesToRead(shown.pageWords()) * factor };
    }
    const least = shown.isLastPage && this.#host.isSpeaking() ? AUTO_WAIT.afterVoice : 0;
    this.#wait.left = Math.max(this.#wait.left - 1, least);
    return this.#wait.left === 0;
  }

  #look(): void {
    const { driver, read } = this.#host;
    const shown = driver.visit?.shownLine;
    if (shown !== this.#line?.shown) {
      if (this.#line) read.add(this.#line.key);
      this.#line = shown && { shown, key: lineKey(shown) };
      this.#wait = undefined;
    }
    if (this.#mode !== 'skip') return;
    this.#updatesOfPlay = shown || isInScript(driver) ? 0 : this.#updatesOfPlay + 1;
    if (shown ? !this.canSkip : this.#updatesOfPlay >= HANDOVER_UPDATES) this.#mode = undefined;
  }
}
