// One frame of input is a row of whole numbers, called channels. A host fills the row, a screen reads
// it through `Input`, and a replay is the list of changes to it. The numbering is part of the save format.

/** The code point typed this frame, or 0. */
export const TYPED = 0;
/** Milliseconds since the song's lead-in began, plus 1. It is 0 if the host keeps no such clock. */
export const SONG = 1;
/** A stick, from −127 to 127. The vertical axis is the next channel. */
export const AXIS = 2;
export const AXIS_RANGE = 127;
/** Each pointer has three channels: x, y and its button. */
export const POINTERS = 4;
export const CHANNELS_PER_POINTER = 3;
export const POINTER_COUNT = 10;
/** One button per action, in the order that the project lists them. */
export const ACTIONS: number = POINTERS + POINTER_COUNT * CHANNELS_PER_POINTER;
/** In a recording, the channel `CELL_WRITES + n` is a write to cell `n` of the array from outside the screen. */
export const CELL_WRITES = 1024;

/** The bits of a button. PRESSED is separate so that a tap shorter than a frame is not lost. */
export const HELD = 1;
export const PRESSED = 2;
/** In a song, in the frame when a button changes, its higher bits hold the time of the change, counted like SONG. */
export const STAMP_SHIFT = 2;

export function createChannels(actionCount: number): Int32Array {
  return new Int32Array(ACTIONS + actionCount);
}
