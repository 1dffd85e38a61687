import { CELL_WRITES, createChannels } from '../input/channels.ts';
import type { Recording } from '../input/recording.ts';
import type { InputSource, Writable } from './input-source.ts';

/** Plays a recording back. The game has to be at the array where the recording began. */
export class Playback implements InputSource {
  /** How many updates have been played. */
  tick = 0;

  readonly #recording: Recording;
  readonly #channels: Int32Array;
  #nextChange = 0;

  constructor(recording: Recording, actionCount: number) {
    this.#recording = recording;
    this.#channels = createChannels(actionCount);
  }

  get isOver(): boolean {
    return this.tick >= this.#recording.ticks;
  }

  /** Makes the writes to cells that come before the next update, or after the last. */
  catchUp(game: Writable): void {
    const { changes } = this.#recording;
    for (; changes[this.#nextChange] === this.tick; this.#nextChange += 3) {
      const channel = changes[this.#nextChange + 1];
      const value = changes[this.#nextChange + 2];
      if (channel >= CELL_WRITES) game.write(channel - CELL_WRITES, value);
      else this.#channels[channel] = value;
    }
  }

  next(game: Writable): Int32Array | undefined {
    this.catchUp(game);
    if (this.isOver) return undefined;
    this.tick++;
    return this.#channels;
  }
}
