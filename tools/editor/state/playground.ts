// The running game, as the editor drives it. It always starts from a new game's flags, with any that the author
// has set, so that a test can be repeated. Nothing that it does is saved.

import { signal } from '@preact/signals';
import { LABEL } from '../../../runtime/array/cells.ts';
import { screenId } from '../../../runtime/array/ids.ts';
import { Events } from '../../../runtime/driver/events.ts';
import { messageWithHint } from '../../../runtime/faults/suggest.ts';
import { freshArray, withOwnCells } from '../../../runtime/flags/fresh-array.ts';
import { writeTypedFlag } from '../../../runtime/flags/paths.ts';
import { viewFlags } from '../../../runtime/flags/view.ts';
import { aimAt, type Place } from '../../../runtime/project/places.ts';
import { isInScript } from '../../../runtime/reading/free-play.ts';
import type { LiveGame } from '../../dev/live-game.ts';
import type { Edited } from '../../dev/messages.ts';

export interface Start extends Place {
  /** What the screen's `resumedAt` answers to. */
  label?: string;
  /** By path, as typed. */
  flags?: Record<string, string>;
  /** Otherwise it is held on its first frame. */
  plays?: boolean;
}

const FRAMES_TO_SHOW_A_LINE = 240;

export class Playground extends Events<{ start: undefined; started: undefined }> {
  readonly game: LiveGame;
  /** By path, as typed. */
  readonly setFlags = signal<Record<string, string>>({});
  /** Changes whenever the picture may have, and when the game is held or let go. */
  readonly moment = signal(0);
  readonly isHeld = signal(true);
  /** What has stopped the game, if anything has. */
  readonly failure = signal<string>();
  /** A stage that the game has yet to hear of, because it has only just been made. */
  #awaited: Start | undefined;
  #queue = Promise.resolve();

  constructor(game: LiveGame) {
    super();
    this.game = game;
    const { driver, player, painter, status, loop } = game.page;
    player.becomeGuest();
    game.time.setHeld(true);
    painter.on('drawn', () => this.moment.value++);
    loop.on('before', () => this.#followHold());
    status.on('change', (state): void => {
      if (state !== 'loading') this.failure.value = driver.failure && messageWithHint(driver.failure.error);
    });
    this.#followHold();
  }

  isAt(place: Place | undefined): boolean {
    const { visit } = this.game.page.driver;
    return !!visit && visit.screen === place?.screen && visit.stage === place.stage;
  }

  start(start: Start): Promise<void> {
    return this.#inTurn(() => this.#start(start));
  }

  /** Does something to the game, after starting it at this place if it has been played elsewhere. */
  doAt(place: Place, task: () => Promise<void>): Promise<void> {
    return this.#inTurn(async (): Promise<void> => {
      if (!this.isAt(place) && !this.game.page.driver.failure) await this.#start(place);
      await task();
    });
  }

  async #start(start: Start): Promise<void> {
    const { page, time } = this.game;
    const { project } = page.driver;
    const isKnown = !start.stage || project.screens[start.screen]?.stages.includes(start.stage);
    this.#awaited = isKnown ? undefined : start;
    if (!isKnown) return;
    const gameflag = withOwnCells(freshArray(project.flags, 1), page.player.handOver());
    const flags = viewFlags(gameflag, project.flags);
    for (const [path, typed] of Object.entries({ ...this.setFlags.peek(), ...start.flags })) {
      try {
        writeTypedFlag(flags, path, typed);
      } catch (error) {
        page.overlay.notify((error as Error).message);
      }
    }
    aimAt(gameflag, start);
    if (start.label) gameflag[LABEL] = screenId(start.label);
    this.emit('start', undefined);
    time.setHeld(true);
    this.#followHold();
    await time.start(gameflag);
    if (start.plays) this.play();
    else if (page.driver.visit?.script) await this.#showLine();
    this.emit('started', undefined);
  }

  /** Lets the game run, and gives it the keyboard. */
  play(): void {
    this.game.time.setHeld(false);
    this.#followHold();
    this.game.page.container.focus();
  }

  follow(edit: Edited): Promise<void> {
    return this.#inTurn(async (): Promise<void> => {
      await this.game.swap(edit);
      if (this.#awaited) await this.#start(this.#awaited);
      const { driver } = this.game.page;
      if (this.isHeld.peek() && driver.entry?.cause === 'load' && isInScript(driver)) await this.#showLine();
    });
  }

  /** On a script's first frame its scene has yet to fade in, and its line to be typed out. */
  #showLine(): Promise<unknown> {
    const { time } = this.game;
    return time.seek(time.tick + FRAMES_TO_SHOW_A_LINE);
  }

  /** An edit puts the game back where it was, which would undo a start or a seek that came in the middle of it. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task, task));
  }

  /** A game that is held cannot take the focus, as a name's field would each time that an edit reloads it. */
  #followHold(): void {
    const { container, status } = this.game.page;
    this.isHeld.value = status.isHeld;
    container.toggleAttribute('inert', status.isHeld);
  }
}
