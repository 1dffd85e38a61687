// Moves the game on from the display's frames.

import type { Driver } from '../../driver/driver.ts';
import { Events, type Undo } from '../../driver/events.ts';
import type { View } from '../picture/view.ts';
import { createClock } from './clock.ts';
import type { Controls } from './controls.ts';
import type { Painter } from './painter.ts';
import type { SongClock } from './song-clock.ts';
import type { Status } from './status.ts';

interface Parts {
  driver: Driver;
  status: Status;
  controls: Controls;
  view: View;
  painter: Painter;
}

/** `before` is for devices that have to be polled. `after` follows a frame that was played and drawn. */
export class FrameLoop extends Events<{ before: undefined; after: undefined }> {
  readonly #parts: Parts;
  readonly #clock = createClock();
  #song: SongClock | undefined;
  #latest = 0;
  #sinceLast = 0;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
  }

  /** The time of the latest display frame, in milliseconds. */
  get now(): number {
    return this.#latest;
  }

  /** Milliseconds between the last two display frames. */
  get elapsed(): number {
    return this.#sinceLast;
  }

  /** Lets a song hold the game back, and say what moment to draw. */
  followSong(clock: SongClock): Undo {
    this.#song = clock;
    return () => (this.#song = undefined);
  }

  start(): Undo {
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      this.#frame(now);
    };
    let request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  }

  #frame(now: number): void {
    const { driver, status, controls, view, painter } = this.#parts;
    this.#sinceLast = now - this.#latest;
    this.#latest = now;
    this.emit('before', undefined);
    if (view.isLost) status.pause();
    const isRunning = status.state === 'playing' && !status.isHeld;
    const isWaitingForSong = this.#song?.follow(now, isRunning);
    if (isRunning && !isWaitingForSong) driver.step(controls, this.#clock.advance(this.#sinceLast));
    if (isRunning) painter.invalidate();
    painter.paint(isRunning ? this.#clock.between : 1, this.#song?.elapsed());
    if (isRunning && !driver.isLoading && !driver.failure) this.emit('after', undefined);
  }
}
