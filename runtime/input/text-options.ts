// The player's choice of text speed and size. Both change what a dialogue box does, so the host keeps them in its
// cell of the array, where a change is recorded like any other input. Zero is the default for both.

import { HOST } from '../array/cells.ts';

/** Each choice, with what it multiplies the author's own by. Its position is what a recording holds. */
export const TEXT_SPEEDS = { normal: 1, slow: 0.5, fast: 2, instant: Infinity } as const;
export const TEXT_SIZES = { normal: 1, large: 1.25, largest: 1.5, small: 0.85 } as const;

export type TextSpeed = keyof typeof TEXT_SPEEDS;
export type TextSize = keyof typeof TEXT_SIZES;

/** Two bits each, between those of `viewport.ts`. */
const SPEED_SHIFT = 4;
const SIZE_SHIFT = 6;
const TWO_BITS = 3;

const SPEED_NAMES = Object.keys(TEXT_SPEEDS);
const SIZE_NAMES = Object.keys(TEXT_SIZES);
const SPEED_FACTORS = Object.values(TEXT_SPEEDS);
const SIZE_FACTORS = Object.values(TEXT_SIZES);

/** What to multiply the speed of typing by. `Infinity` shows a page at once, with no pauses. */
export function textSpeedOf(gameflag: Int32Array): number {
  return SPEED_FACTORS[(gameflag[HOST] >> SPEED_SHIFT) & TWO_BITS];
}

/** What to multiply the size of text by. */
export function textScaleOf(gameflag: Int32Array): number {
  return SIZE_FACTORS[(gameflag[HOST] >> SIZE_SHIFT) & TWO_BITS];
}

/** These choices as bits of the host's cell. A name that this version does not know counts as the default. */
export function textOptionBits(speed: string = 'normal', size: string = 'normal'): number {
  return (
    (Math.max(0, SPEED_NAMES.indexOf(speed)) << SPEED_SHIFT) |
    (Math.max(0, SIZE_NAMES.indexOf(size)) << SIZE_SHIFT)
  );
}

/** The host's cell with the speed set to `instant`. */
export function withInstantText(hostCell: number): number {
  return (hostCell & ~(TWO_BITS << SPEED_SHIFT)) | textOptionBits('instant');
}
