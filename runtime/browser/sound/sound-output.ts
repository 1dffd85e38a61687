// A page's sound. The code that plays it is downloaded with the first sound, so a silent game never needs it.

import type { Sound, SoundOptions } from '../../assets/host.ts';
import type { Settings } from '../../runner/save-store.ts';
import type { Speakers } from './speakers.ts';

export class SoundOutput {
  readonly #settings: () => Settings;
  #loaded: Speakers | undefined;
  #hasBeenPressed = false;
  #isClosed = false;

  constructor(settings: () => Settings) {
    this.#settings = settings;
  }

  /** Absent until a screen has loaded a sound. */
  get speakers(): Speakers | undefined {
    return this.#loaded;
  }

  async decodeSound(bytes: Uint8Array, file: string): Promise<Sound> {
    const { Speakers } = await import('./speakers.ts');
    if (this.#isClosed) return { file };
    this.#loaded ??= new Speakers(this.#settings);
    if (this.#hasBeenPressed) this.#loaded.unlock();
    return this.#loaded.decode(bytes, file);
  }

  playSound(sound: Sound, options?: SoundOptions): void {
    this.#loaded?.playSound(sound, options);
  }

  playMusic(track: Sound | undefined): void {
    this.#loaded?.playMusic(track);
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
