import type { Page } from '../page/page.ts';
import type { MenuPage } from '../page/status.ts';

export type MenuParts = Pick<
  Page,
  'container' | 'controls' | 'driver' | 'overlay' | 'painter' | 'player' | 'status' | 'words'
>;

/** The open menu, as its pages see it. */
export interface Menu {
  readonly page: MenuParts;
  /** The device has no mouse, and the menu was not opened by a key or a gamepad. */
  readonly hasOnlyTouch: boolean;
  /** The game shows dialogue, here or in another screen. */
  readonly hasDialogue: boolean;
  say(english: string, value?: string | number): string;
  /** Draws a tab again, with the focus on the control whose `name` is given, if it is still there. */
  show(tab?: MenuPage, focusName?: string): Promise<void>;
  /** Runs a task, says what it returns or why it failed, and draws the tab again. */
  attempt(failure: string, task: () => Promise<string | void>, focusName?: string): Promise<void>;
  /** Resolves to the position of the answer chosen, or to −1 if the player backs out or the menu closes. */
  ask(question: string, ...answers: string[]): Promise<number>;
}
