import type { Picture } from '../drawing/atlas.ts';

/** Decoded sound, in whatever form the host plays. */
export interface Sound {
  readonly file: string;
}

export interface SoundOptions {
  /** From 0 to 1. */
  volume?: number;
  /** 2 is an octave up, and twice as fast. */
  pitch?: number;
}

/** The world outside the game: a browser, or Node. Paths start at the project's root. */
export interface Host {
  read(file: string): Promise<Uint8Array>;
  decodePicture(bytes: Uint8Array, file: string): Promise<Picture>;
  decodeSound(bytes: Uint8Array, file: string): Sound | Promise<Sound>;
  readonly whitePixel: Picture;
  playSound(sound: Sound, options?: SoundOptions): void;
  /** Does nothing if that track is already playing. `fade` is in milliseconds. */
  playMusic(track: Sound | undefined, fade?: number): void;
  /** From 0 to 1. */
  showProgress?(share: number): void;
}
