/** The part of a game that input can change directly. */
export interface Writable {
  write(cell: number, value: number): void;
}

/** Where a game's input comes from: devices, a test, a bot or a recording. */
export interface InputSource {
  /** The channels for the next update, or undefined if there is no more input. */
  next(game: Writable): Int32Array | undefined;
}
