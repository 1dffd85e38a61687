// Keeps rollback from changing the player's luck. A checkpoint holds the random cell, but a screen may draw from
// it in every frame, for rain or a crowd. A roll would then depend on how long the player took over a line.
// So when a line is left for the second time, the cell is first given the value that it had the first time.

import { RANDOM } from '../array/cells.ts';
import type { Driver } from '../driver/driver.ts';
import { ACTIONS, CHANNELS_PER_POINTER, POINTERS } from '../input/channels.ts';

/** A press or a release: a finger gives its answer as it lifts. */
function changesAButton(before: Int32Array, row: Int32Array): boolean {
  const isButton = (channel: number): boolean =>
    channel >= ACTIONS || (channel - POINTERS) % CHANNELS_PER_POINTER === 2;
  return row.some((value, channel) => value !== before[channel] && isButton(channel));
}

/** A `path` stands for a line together with all the lines and answers that led to it. */
export class SameLuck {
  readonly #driver: Driver;
  readonly #onLeaving = new Map<number, number>();
  #beforeUpdate = 0;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  beforeUpdate(path: number, row: Int32Array): void {
    const first = this.#onLeaving.get(path);
    if (first !== undefined && changesAButton(this.#driver.visit!.channels, row))
      this.#driver.write(RANDOM, first);
    this.#beforeUpdate = this.#driver.gameflag[RANDOM];
  }

  /** The line has ended in this update. */
  noteLeft(path: number): void {
    if (!this.#onLeaving.has(path)) this.#onLeaving.set(path, this.#beforeUpdate);
  }

  forget(): void {
    this.#onLeaving.clear();
  }
}
