// Gathers what the devices report between two updates into one row of channels.

import { Events, type Undo } from '../../driver/events.ts';
import type { InputSource } from '../../driver/input-source.ts';
import { ACTIONS, AXIS, createChannels, HELD, POINTERS, PRESSED, SONG, TYPED } from '../../input/channels.ts';
import type { Actions } from '../../input/bindings.ts';
import type { TimedButtons } from './timed-buttons.ts';

const MOST_TYPED_AHEAD = 16;
const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

export type Device = 'keyboard' | 'gamepad' | 'touch';

export function isPadCode(code: string): boolean {
  return code.startsWith('Pad');
}

/** "Z" for `KeyZ`, "←" for `ArrowLeft`. */
export function keyLabel(code: string): string {
  const name = code.replace(/^(Key|Digit|Arrow)/, '');
  return ARROWS[name] ?? name.replace('Escape', 'Esc');
}

interface ControlEvents {
  /** An action's key or a pointer has gone down. */
  press: undefined;
  /** A gamepad's button with this code is being held. The keyboard's keys repeat by themselves. */
  repeat: string;
  /** An update's row is ready. A subscriber may fill in what no key sets. */
  row: Int32Array;
}

/** A key is known by its code. A gamepad's button is `Pad0` and so on, and a touch control is its action's name. */
export class Controls extends Events<ControlEvents> implements InputSource {
  readonly #defaults: Actions;
  readonly #actions: string[];
  readonly #channels: Int32Array;
  readonly #row: Int32Array;
  readonly #down = new Set<string>();
  readonly #typed: number[] = [];
  #keys: Actions;
  #interceptors: ((action: string) => boolean)[] = [];
  #captor: ((code: string) => void) | undefined;
  #lastDevice: Device | undefined;
  /** Present while a song is playing. */
  #timed: TimedButtons | undefined;

  constructor(actions: Actions) {
    super();
    this.#keys = this.#defaults = actions;
    this.#actions = Object.keys(actions);
    this.#channels = createChannels(this.#actions.length);
    this.#row = this.#channels.slice();
  }

  /** For each action, the keys that trigger it. */
  get bindings(): Actions {
    return this.#keys;
  }

  /** The one that the player used last. */
  get device(): Device | undefined {
    return this.#lastDevice;
  }

  get isCapturing(): boolean {
    return this.#captor !== undefined;
  }

  useDevice(device: Device): void {
    this.#lastDevice = device;
  }

  /** The player's own keys, for the actions that this build has. */
  rebind(own: Actions = {}): void {
    this.#keys = Object.fromEntries(
      this.#actions.map((action) => [action, own[action] ?? this.#defaults[action]]),
    );
  }

  /** Hears each action that goes down, before the game and older interceptors. True keeps it from them. */
  intercept(interceptor: (action: string) => boolean): Undo {
    this.#interceptors = [interceptor, ...this.#interceptors];
    return () => (this.#interceptors = this.#interceptors.filter((each) => each !== interceptor));
  }

  /** Takes every key and button in place of the game, whether or not an action has it: for remapping. */
  capture(captor: (code: string) => void): Undo {
    this.#captor = captor;
    return () => (this.#captor = undefined);
  }

  isBound(code: string): boolean {
    return this.#actionOf(code) !== undefined;
  }

  /** A key went down or up. An action is held for as long as any of its keys is. */
  setKey(code: string, isDown: boolean, timeStamp: number): void {
    const isNew = isDown && !this.#down.has(code);
    // The device is player 1's, so a friend's key, whose action is named like `up@2`, leaves it alone.
    if (isNew && !this.#actionOf(code)?.includes('@'))
      this.useDevice(this.#actions.includes(code) ? 'touch' : isPadCode(code) ? 'gamepad' : 'keyboard');
    if (isNew && this.#captor) return this.#captor(code);
    if (isDown) this.#down.add(code);
    else this.#down.delete(code);
    this.#actions.forEach((action, index): void => {
      const keys = [action, ...this.bindings[action]];
      if (!keys.includes(code)) return;
      if (isNew) this.emit('press', undefined);
      const isPressed = isNew && !this.#interceptors.some((interceptor) => interceptor(action));
      const isHeld = keys.some((key) => this.#down.has(key));
      this.#setButton(ACTIONS + index, isHeld, isPressed, timeStamp);
    });
  }

  repeatKey(code: string): void {
    if (!this.#captor) this.emit('repeat', code);
  }

  /** In the game's pixels. */
  movePointer(pointer: number, x: number, y: number): void {
    this.#channels[POINTERS + pointer * 3] = x;
    this.#channels[POINTERS + pointer * 3 + 1] = y;
  }

  setPointerButton(pointer: number, isDown: boolean, timeStamp: number): void {
    if (isDown) this.emit('press', undefined);
    this.#setButton(POINTERS + pointer * 3 + 2, isDown, isDown, timeStamp);
  }

  setStick(x: number, y: number): void {
    this.#channels[AXIS] = x;
    this.#channels[AXIS + 1] = y;
  }

  /** Says how many milliseconds of a song have played. Until `leaveSong`, buttons go through `timed`. */
  followSong(timed: TimedButtons, elapsed: number): void {
    this.#timed = timed;
    this.#channels[SONG] = Math.max(0, Math.round(elapsed)) + 1;
  }

  leaveSong(): void {
    this.#timed?.skip(this.#channels);
    this.#timed = undefined;
    this.#channels[SONG] = 0;
  }

  type(character: string): void {
    if (this.#typed.length < MOST_TYPED_AHEAD) this.#typed.push(character.codePointAt(0)!);
  }

  /** The row for one update. Presses are used up by it. */
  next(): Int32Array {
    this.#row.set(this.#channels);
    this.#timed?.apply(this.#channels, this.#row);
    this.#row[TYPED] = this.#typed.shift() ?? 0;
    this.#maskButtons(HELD);
    this.emit('row', this.#row);
    return this.#row;
  }

  /** Forgets presses made while the game was not listening. What is still down stays held. */
  dropPresses(): void {
    this.#typed.length = 0;
    this.#timed?.skip(this.#channels);
    this.#maskButtons(HELD);
  }

  /** The window has lost the keyboard, so no key will report coming up. */
  releaseAll(): void {
    this.#down.clear();
    this.#timed?.skip(this.#channels);
    this.#maskButtons(0);
  }

  #actionOf(code: string): string | undefined {
    return this.#actions.find((action) => action === code || this.bindings[action].includes(code));
  }

  #setButton(channel: number, isHeld: boolean, isPressed: boolean, timeStamp: number): void {
    const value = (isHeld ? HELD : 0) | (isPressed ? PRESSED : 0);
    if (this.#timed) return this.#timed.add(this.#channels, channel, value, timeStamp);
    // A press that no update has seen yet still counts, though the key may be up again.
    this.#channels[channel] = (this.#channels[channel] & PRESSED) | value;
  }

  #maskButtons(mask: number): void {
    const channels = this.#channels;
    for (let channel = POINTERS + 2; channel < ACTIONS; channel += 3) channels[channel] &= mask;
    for (let channel = ACTIONS; channel < channels.length; channel++) channels[channel] &= mask;
  }
}
