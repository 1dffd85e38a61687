import { unknownName } from '../faults/unknown-name.ts';
import {
  ACTIONS,
  AXIS,
  AXIS_RANGE,
  CHANNELS_PER_POINTER,
  HELD,
  POINTER_COUNT,
  POINTERS,
  PRESSED,
  TYPED,
} from './channels.ts';

/** The mouse or a finger, in the game's pixels. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly held: boolean;
  /** It went down this frame. */
  readonly pressed: boolean;
}

export interface Input {
  held(action: string): boolean;
  /** True for the one frame in which the action went down. */
  pressed(action: string): boolean;
  /** From −1 to 1: a stick, or else the direction actions. */
  axis(name: 'x' | 'y'): number;
  /** The mouse, or the first finger. */
  readonly pointer: Pointer;
  /** Every finger. The first is `pointer`. */
  readonly pointers: readonly Pointer[];
  /** The character typed this frame, `'\b'` for Backspace, or `''`. */
  typed(): string;
  /** @internal */
  readonly actions: readonly string[];
  /** @internal The number in an action's channel. */
  channel(action: string): number;
}

export function createInput(channels: Int32Array, actions: readonly string[]): Input {
  function button(action: string): number {
    const index = actions.indexOf(action);
    if (index < 0) throw unknownName('action', action, actions);
    return channels[ACTIONS + index];
  }
  const pointers = Array.from({ length: POINTER_COUNT }, (_, finger): Pointer => {
    const at = POINTERS + finger * CHANNELS_PER_POINTER;
    return {
      get x(): number {
        return channels[at];
      },
      get y(): number {
        return channels[at + 1];
      },
      get held(): boolean {
        return (channels[at + 2] & HELD) !== 0;
      },
      get pressed(): boolean {
        return (channels[at + 2] & PRESSED) !== 0;
      },
    };
  });
  const held = (action: string): boolean => (button(action) & HELD) !== 0;
  function axis(channel: number, negative: string, positive: string): number {
    if (channels[channel] !== 0) return channels[channel] / AXIS_RANGE;
    return Number(held(positive)) - Number(held(negative));
  }
  return {
    actions,
    channel: button,
    held,
    pressed: (action): boolean => (button(action) & PRESSED) !== 0,
    axis: (name): number => (name === 'x' ? axis(AXIS, 'left', 'right') : axis(AXIS + 1, 'up', 'down')),
    pointer: pointers[0],
    pointers,
    typed: (): string => (channels[TYPED] > 0 ? String.fromCodePoint(channels[TYPED]) : ''),
  };
}
