// Gathers what the devices report between two updates into one row of channels.

import { ACTIONS, createChannels, HELD, POINTERS, PRESSED, STAMP_SHIFT, TYPED } from '../input/channels.ts';
import type { Actions } from '../screen/define-game.ts';

const MOST_TYPED_AHEAD = 16;

export class Controls {
  readonly channels: Int32Array;
  /** For each action, the keys that trigger it. */
  bindings: Actions;
  /** Hears each action that goes down, before the game does. Returning true keeps it from the game. */
  intercept: (action: string) => boolean = () => false;

  /** The page's time when the song began, while one is playing. */
  songOrigin: number | undefined;

  private readonly actions: string[];
  private readonly down = new Set<string>();
  private readonly typed: number[] = [];
  private readonly row: Int32Array;

  constructor(actions: Actions) {
    this.bindings = actions;
    this.actions = Object.keys(actions);
    this.channels = createChannels(this.actions.length);
    this.row = this.channels.slice();
  }

  isBound(code: string): boolean {
    return this.actions.some((action) => this.bindings[action].includes(code));
  }

  /** A key went down or up. An action is held for as long as any of its keys is. */
  setKey(code: string, isDown: boolean, timeStamp: number): void {
    const isNew = isDown && !this.down.has(code);
    this.down[isDown ? 'add' : 'delete'](code);
    this.actions.forEach((action, index): void => {
      const keys = this.bindings[action];
      if (!keys.includes(code)) return;
      const isPressed = isNew && !this.intercept(action);
      const isHeld = keys.some((key) => this.down.has(key));
      this.setButton(ACTIONS + index, isHeld, isPressed, timeStamp);
    });
  }

  setButton(channel: number, isHeld: boolean, isPressed: boolean, timeStamp: number): void {
    const was = this.channels[channel];
    const stamp =
      this.songOrigin === undefined ? 0 : Math.max(0, Math.round(timeStamp - this.songOrigin)) + 1;
    // A press that no update has seen yet keeps its own time, though the key may be up again.
    const change = was & PRESSED ? was & ~HELD : (stamp << STAMP_SHIFT) | (isPressed ? PRESSED : 0);
    this.channels[channel] = change | (isHeld ? HELD : 0);
  }

  type(character: string): void {
    if (this.typed.length < MOST_TYPED_AHEAD) this.typed.push(character.codePointAt(0)!);
  }

  /** The row for one update. Presses are used up by it. */
  sample(): Int32Array {
    this.row.set(this.channels);
    this.row[TYPED] = this.typed.shift() ?? 0;
    this.maskButtons(HELD);
    return this.row;
  }

  /** Forgets presses made while the game was not listening. What is still down stays held. */
  dropPresses(): void {
    this.typed.length = 0;
    this.maskButtons(HELD);
  }

  /** The window has lost the keyboard, so no key will report coming up. */
  releaseAll(): void {
    this.down.clear();
    this.maskButtons(0);
  }

  private maskButtons(mask: number): void {
    const { channels } = this;
    for (let channel = POINTERS + 2; channel < ACTIONS; channel += 3) channels[channel] &= mask;
    for (let channel = ACTIONS; channel < channels.length; channel++) channels[channel] &= mask;
  }
}
