// How the game is being shown and held. The host keeps this in one cell of the array, so `main` can read it,
// and a change to it is recorded like any other input.

import { HOST } from '../array/cells.ts';
import type { Size } from '../math/numbers.ts';

/** The bits of the host's cell. On a touch screen, twelve bits each hold the room's width and height in CSS pixels. */
export const HAS_SAVE = 1;
const IS_LIVE = 2;
const IS_TOUCH = 4;
const IS_UPRIGHT = 8;
const WIDTH_SHIFT = 8;
const HEIGHT_SHIFT = 20;
const LONGEST_SIDE = 0xfff;

/** In CSS pixels. */
const FINGER = 44;
const SMALLEST_TEXT = 14;

/** It is live: read it when you need it, since the player may turn the phone or pick up a gamepad at any time. */
export interface Viewport {
  /** The picture's size at present, in the game's pixels. */
  readonly width: number;
  readonly height: number;
  /** The picture has the game's `upright` size. Never true unless the screen says `upright: true`. */
  readonly isUpright: boolean;
  /** The player is playing by touch. */
  readonly isTouch: boolean;
  /** The least width and height for something to tap, in the game's pixels. 0 unless `isTouch`. */
  readonly minTarget: number;
  /** The least size of text that can be read there. 0 unless `isTouch`. */
  readonly minText: number;
  /**
   * @internal A person is playing. It is false in a test, and in a replay from release 0.1, so the kits use it
   * for behaviour that would make those play differently.
   */
  readonly isLive: boolean;
}

/** The host's cell, without `HAS_SAVE`, for a person who plays in a room of this many CSS pixels. */
export function viewportBits({ width, height }: Size, isTouch: boolean): number {
  const side = (length: number): number => Math.min(Math.floor(length), LONGEST_SIDE);
  // Left out otherwise, so that resizing a desktop's window is not recorded.
  const room = isTouch ? IS_TOUCH | (side(width) << WIDTH_SHIFT) | (side(height) << HEIGHT_SHIFT) : 0;
  return IS_LIVE | (height > width ? IS_UPRIGHT : 0) | room;
}

export function createViewport(gameflag: Int32Array, wide: Size, upright: Size | undefined): Viewport {
  const has = (bit: number): boolean => (gameflag[HOST] & bit) !== 0;
  const size = (): Size => (upright && has(IS_UPRIGHT) ? upright : wide);

  function inGamePixels(cssPixels: number): number {
    const across = ((gameflag[HOST] >> WIDTH_SHIFT) & LONGEST_SIDE) / size().width;
    const down = (gameflag[HOST] >>> HEIGHT_SHIFT) / size().height;
    return across * down > 0 ? Math.ceil(cssPixels / Math.min(across, down)) : 0;
  }

  return {
    get width(): number {
      return size().width;
    },
    get height(): number {
      return size().height;
    },
    get isUpright(): boolean {
      return size() === upright;
    },
    get isTouch(): boolean {
      return has(IS_TOUCH);
    },
    get minTarget(): number {
      return inGamePixels(FINGER);
    },
    get minText(): number {
      return inGamePixels(SMALLEST_TEXT);
    },
    get isLive(): boolean {
      return has(IS_LIVE);
    },
  };
}
