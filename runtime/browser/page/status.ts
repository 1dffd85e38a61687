// Whether the game is going on and, if not, why. The state is worked out from its causes, so that no part of
// the host has to remember what to go back to.

import type { Driver } from '../../driver/driver.ts';
import { Events, type Undo } from '../../driver/events.ts';
import type { MenuTab } from '../../screen/define-screen.ts';

export type PageState = 'loading' | 'menu' | 'error' | 'paused' | 'playing';

/** The backlog is there only while it has lines, so a screen cannot ask for it. */
export type MenuPage = MenuTab | 'log';

export interface MenuRequest {
  tab?: MenuPage;
  /** A save file to import. */
  file?: File;
}

export class Status extends Events<{ change: PageState }> {
  readonly #driver: Driver;
  #current: PageState = 'loading';
  #menu: MenuRequest | undefined;
  #isPaused = false;
  #held = false;
  #waits = 0;

  constructor(driver: Driver) {
    super();
    this.#driver = driver;
    driver.on('status', () => this.#update());
    driver.on('departure', () => (this.#menu = undefined));
  }

  get state(): PageState {
    return this.#current;
  }

  /** What the open menu was asked to show first. */
  get menuRequest(): MenuRequest | undefined {
    return this.#menu;
  }

  /** The dev tools have stopped time, and show the game with nothing over it. */
  get isHeld(): boolean {
    return this.#held;
  }

  hold(isHeld: boolean): void {
    this.#held = isHeld;
  }

  /** Asked for while a screen loads, the pause comes when it has loaded. */
  pause(): void {
    if (this.#current === 'menu' || this.#current === 'error') return;
    this.#isPaused = true;
    this.#update();
  }

  /** Ends a pause or closes the menu: back to the game, or to the error page if the player came from there. */
  resume(): void {
    this.#isPaused = false;
    this.#menu = undefined;
    this.#update();
  }

  openMenu(request: MenuRequest = {}): void {
    this.#isPaused = false;
    this.#menu = request;
    this.#update();
  }

  /** Counts as loading until the task has ended. */
  async wait(task: Promise<unknown>): Promise<void> {
    this.#waits++;
    this.#update();
    try {
      await task;
    } finally {
      this.#waits--;
      this.#update();
    }
  }

  /** Calls `start` whenever this state begins, and what it returns when the state ends. */
  during(state: PageState, start: () => Undo): Undo {
    let stop: Undo | undefined;
    const follow = (): void => {
      if (this.#current === state) stop ??= start();
      else stop = void stop?.();
    };
    const unsubscribe = this.on('change', follow);
    follow();
    return (): void => {
      unsubscribe();
      stop?.();
    };
  }

  #workOutState(): PageState {
    const { isLoading, failure, visit } = this.#driver;
    if (isLoading || this.#waits > 0 || (!visit && !failure)) return 'loading';
    if (this.#menu) return 'menu';
    if (failure) return 'error';
    return this.#isPaused ? 'paused' : 'playing';
  }

  #update(): void {
    const state = this.#workOutState();
    if (state === this.#current) return;
    this.#current = state;
    this.emit('change', state);
  }
}
