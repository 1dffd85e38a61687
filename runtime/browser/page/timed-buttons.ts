// In a song, each change to a button carries the moment when it happened. A row of input has room for one
// change to a button, so a second waits for the next update, and a slow frame loses none.

import { ACTIONS, HELD, STAMP_SHIFT } from '../../input/channels.ts';

/** A pointer's change also says where the pointer was. */
interface Change {
  channel: number;
  value: number;
  place?: Int32Array;
}

export class TimedButtons {
  readonly #origin: () => number;
  readonly #waiting: Change[] = [];

  /** `origin` gives the page's time when the song began. */
  constructor(origin: () => number) {
    this.#origin = origin;
  }

  add(channels: Int32Array, channel: number, value: number, timeStamp: number): void {
    const stamp = Math.max(0, Math.round(timeStamp - this.#origin())) + 1;
    const place = channel < ACTIONS ? channels.slice(channel - 2, channel) : undefined;
    this.#waiting.push({ channel, value: (stamp << STAMP_SHIFT) | value, place });
  }

  /** Applies as many changes as this update's row has room for. */
  apply(channels: Int32Array, row: Int32Array): void {
    const waiting = this.#waiting;
    while (waiting.length > 0 && row[waiting[0].channel] >> STAMP_SHIFT === 0) {
      const { channel, value, place } = waiting.shift()!;
      channels[channel] = row[channel] = value;
      if (place) row.set(place, channel - 2);
    }
  }

  /** Applies all changes as plain holds and releases, with no press and no time. */
  skip(channels: Int32Array): void {
    for (const { channel, value } of this.#waiting.splice(0)) channels[channel] = value & HELD;
  }
}
