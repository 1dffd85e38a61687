// A page's sound. The code that plays it is downloaded with the first sound, so a silent game never needs it.

import type { Host, Sound, SoundOptions } from '../../assets/host.ts';
import { COPY_ENDING, isOgg, OGG_TYPE } from '../../assets/sound-copy.ts';
import type { Settings } from '../../runner/save-store.ts';
import type { Speakers } from './speakers.ts';

export class SoundOutput {
  readonly #settings: () => Settings;
  #loaded: Speakers | undefined;
  #hasBeenPressed = false;
  #isClosed = false;
  #playsOgg: boolean | undefined;

  constructor(settings: () => Settings) {
    this.#settings = settings;
  }

  /** Absent until a screen has loaded a sound. */
  get speakers(): Speakers | undefined {
    return this.#loaded;
  }

  /** The file itself or, for Ogg in a browser that lacks it, the build's MP3 copy. */
  fileToRead(file: string): string {
    const isPlayable = !isOgg(file) || (this.#playsOgg ??= !!new Audio().canPlayType(OGG_TYPE));
    return isPlayable ? file : file + COPY_ENDING;
  }

  async decodeSound(bytes: Uint8Array, file: string, read: Host['read']): Promise<Sound> {
    const { Speakers } = await import('./speakers.ts');
    if (this.#isClosed) return { file };
    this.#loaded ??= new Speakers(this.#settings);
    if (this.#hasBeenPressed) this.#loaded.unlock();
    // A browser may say that it plays Ogg, and then fail to decode it.
    return this.#loaded.decode(bytes, file, (): Promise<Uint8Array> => {
      if (isOgg(file)) this.#playsOgg = false;
      return read(this.fileToRead(file));
    });
  }

  playSound(sound: Sound, options?: SoundOptions): void {
    this.#loaded?.playSound(sound, options);
  }

  playMusic(track: Sound | undefined, fade?: number): void {
    this.#loaded?.playMusic(track, fade);
  }

  /** The player has pressed something, which browsers take as leave to play sound. */
  unlock(): void {
    this.#hasBeenPressed = true;
    this.#loaded?.unlock();
  }

  setPaused(isPaused: boolean): void {
    this.#loaded?.setPaused(isPaused);
  }

  close(): void {
    this.#isClosed = true;
    this.#loaded?.close();
    this.#loaded = undefined;
  }
}
