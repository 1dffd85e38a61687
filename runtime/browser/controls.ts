// Gathers what the devices report between two updates into one row of channels.

import { ACTIONS, createChannels, HELD, POINTERS, PRESSED, STAMP_SHIFT, TYPED } from '../input/channels.ts';
import type { Actions } from '../screen/define-game.ts';

const MOST_TYPED_AHEAD = 16;

/** A change to a button in a song, waiting for an update. A pointer's also says where it was. */
interface Edge {
  channel: number;
  value: number;
  place?: Int32Array;
}

export class Controls {
  readonly channels: Int32Array;
  /** For each action, the keys that trigger it. */
  bindings: Actions;
  /** Hears each action that goes down, before the game does. Returning true keeps it from the game. */
  intercept: (action: string) => boolean = () => false;

  /** The key last pressed, which tells the device. A touch control's is the name of its action. */
  lastCode = '';
  hasBeenPressed = false;
  /** While set, takes the next key or button in place of the game: for remapping. */
  capture: ((code: string) => void) | undefined;
  /** The page's time when the song began, while one is playing. */
  songOrigin: number | undefined;

  private readonly defaults: Actions;
  private readonly actions: string[];
  private readonly down = new Set<string>();
  private readonly typed: number[] = [];
  private readonly edges: Edge[] = [];
  private readonly row: Int32Array;

  constructor(actions: Actions) {
    this.bindings = this.defaults = actions;
    this.actions = Object.keys(actions);
    this.channels = createChannels(this.actions.length);
    this.row = this.channels.slice();
  }

  /** The player's own keys, for the actions that this build has. */
  rebind(own: Actions = {}): void {
    this.bindings = Object.fromEntries(
      this.actions.map((action) => [action, own[action] ?? this.defaults[action]]),
    );
  }

  isBound(code: string): boolean {
    return this.actions.some((action) => this.bindings[action].includes(code));
  }

  /** A key went down or up. An action is held for as long as any of its keys is. */
  setKey(code: string, isDown: boolean, timeStamp: number): void {
    const isNew = isDown && !this.down.has(code);
    if (isNew) this.lastCode = code;
    if (isNew && this.capture) return this.capture(code);
    this.down[isDown ? 'add' : 'delete'](code);
    this.actions.forEach((action, index): void => {
      const keys = [action, ...this.bindings[action]];
      if (!keys.includes(code)) return;
      const isPressed = isNew && !this.intercept(action);
      const isHeld = keys.some((key) => this.down.has(key));
      this.setButton(ACTIONS + index, isHeld, isPressed, timeStamp);
    });
  }

  setButton(channel: number, isHeld: boolean, isPressed: boolean, timeStamp: number): void {
    const value = (isHeld ? HELD : 0) | (isPressed ? PRESSED : 0);
    this.hasBeenPressed ||= isPressed;
    if (this.songOrigin === undefined) {
      // A press that no update has seen yet still counts, though the key may be up again.
      this.channels[channel] = (this.channels[channel] & PRESSED) | value;
      return;
    }
    const stamp = Math.max(0, Math.round(timeStamp - this.songOrigin)) + 1;
    const place = channel < ACTIONS ? this.channels.slice(channel - 2, channel) : undefined;
    this.edges.push({ channel, value: (stamp << STAMP_SHIFT) | value, place });
  }

  type(character: string): void {
    if (this.typed.length < MOST_TYPED_AHEAD) this.typed.push(character.codePointAt(0)!);
  }

  /** The row for one update. Presses are used up by it. */
  sample(): Int32Array {
    this.row.set(this.channels);
    this.takeEdges();
    this.row[TYPED] = this.typed.shift() ?? 0;
    this.maskButtons(HELD);
    return this.row;
  }

  /** Forgets presses made while the game was not listening. What is still down stays held. */
  dropPresses(): void {
    this.typed.length = 0;
    this.skipEdges();
    this.maskButtons(HELD);
  }

  /** The window has lost the keyboard, so no key will report coming up. */
  releaseAll(): void {
    this.down.clear();
    this.skipEdges();
    this.maskButtons(0);
  }

  /** Applies the changes that are waiting, and forgets when they were made. */
  skipEdges(): void {
    for (const { channel, value } of this.edges.splice(0)) this.channels[channel] = value & HELD;
  }

  /** A row has room for one change to a button, so a second waits its turn and a slow frame loses none. */
  private takeEdges(): void {
    const { edges, row } = this;
    while (edges.length > 0 && row[edges[0].channel] >> STAMP_SHIFT === 0) {
      const { channel, value, place } = edges.shift()!;
      this.channels[channel] = row[channel] = value;
      if (place) row.set(place, channel - 2);
    }
  }

  private maskButtons(mask: number): void {
    const { channels } = this;
    for (let channel = POINTERS + 2; channel < ACTIONS; channel += 3) channels[channel] &= mask;
    for (let channel = ACTIONS; channel < channels.length; channel++) channels[channel] &= mask;
  }
}
