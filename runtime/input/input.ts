import { noSuch } from '../faults/suggest.ts';
import { ACTIONS, AXIS, AXIS_RANGE, HELD, POINTER_COUNT, POINTERS, PRESSED, TYPED } from './channels.ts';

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
}

export function createInput(channels: Int32Array, actions: readonly string[]): Input {
  function button(action: string): number {
    const index = actions.indexOf(action);
    if (index < 0) throw new Error(noSuch('action', action, actions));
    return channels[ACTIONS + index];
  }
  const pointers = Array.from({ length: POINTER_COUNT }, (_, finger): Pointer => {
    const at = POINTERS + finger * 3;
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
  return {
    held: (action): boolean => (button(action) & HELD) !== 0,
    pressed: (action): boolean => (button(action) & PRESSED) !== 0,
    axis: (name): number =>
      name === 'x'
        ? channels[AXIS] / AXIS_RANGE || (button('right') & HELD) - (button('left') & HELD)
        : channels[AXIS + 1] / AXIS_RANGE || (button('down') & HELD) - (button('up') & HELD),
    pointer: pointers[0],
    pointers,
    typed: (): string => (channels[TYPED] > 0 ? String.fromCodePoint(channels[TYPED]) : ''),
  };
}
