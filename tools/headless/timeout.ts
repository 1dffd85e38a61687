/** A frame that takes this long counts as an endless loop. It is 600 frames' time, so a busy machine is safe. */
export const TIMEOUT_SECONDS: number = 10;
