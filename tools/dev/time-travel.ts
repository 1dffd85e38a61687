// A screen is a function of its entry and its input, so going to any frame is playing that input again.
// Scrubbing, stepping, hot reloading and replay files are all one thing: a seek by the driver.

import { ENTRY_FRAME } from '../../runtime/array/cells.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Tape } from '../../runtime/driver/catch-up.ts';
import type { Undo } from '../../runtime/driver/events.ts';
import { CELL_WRITES } from '../../runtime/input/channels.ts';
import { takeReplay } from '../../runtime/runner/snapshot.ts';
import { readRecord, reportOf } from '../../saves/record.ts';
import { idleFrom, withChanges } from './tapes.ts';

type Parts = Pick<FirstPage, 'controls' | 'driver' | 'overlay' | 'player' | 'status'>;

export class TimeTravel {
  readonly #page: Parts;
  #queue: Promise<unknown> = Promise.resolve();
  #wanted = 0;

  constructor(page: Parts) {
    this.#page = page;
  }

  get tick(): number {
    const { position, visit } = this.#page.driver;
    return position?.tick ?? visit?.recording.ticks ?? 0;
  }

  get length(): number {
    return this.#page.driver.position?.tape.recording.ticks ?? this.tick;
  }

  /** All that has been recorded, which may go on past `tick`. */
  get tape(): Tape {
    const { driver } = this.#page;
    if (driver.position) return driver.position.tape;
    const { gameflag, replay = { ticks: 0, changes: [] } } = takeReplay(driver);
    return { gameflag, recording: replay };
  }

  tapeOf(name: string, bytes: Uint8Array): Tape {
    const { project } = this.#page.driver;
    const { gameflag, replay } = reportOf(project, readRecord(project, name, bytes));
    return { gameflag, recording: replay };
  }

  /** Letting go plays the rest of the tape, and then live input. */
  setHeld(isHeld: boolean): void {
    const { controls, status } = this.#page;
    status.hold(isHeld);
    if (isHeld) return;
    controls.dropPresses();
    if (status.state === 'paused') status.resume();
  }

  /** A press while a tape plays takes the game over, and the rest of the tape is forgotten. */
  letPressesTakeOver(): Undo {
    const { controls, driver, status } = this.#page;
    return controls.on('press', () => void (status.isHeld || driver.isLoading || driver.leaveTape()));
  }

  /**
   * Past the end of the tape, nobody presses anything. While a slider is dragged, only its latest position is
   * worth going to.
   */
  seek(tick: number): Promise<unknown> {
    this.setHeld(true);
    this.#wanted = Math.max(0, tick);
    return this.#inTurn(() => {
      const { tape, length } = this;
      return this.#goTo(this.#wanted > length ? idleFrom(tape, length, this.#wanted) : tape, this.#wanted);
    });
  }

  /** One more update: recorded, or else with whatever keys are down. */
  step(): Promise<unknown> {
    if (this.tick < this.length) return this.seek(this.tick + 1);
    const { controls, driver, status } = this.#page;
    this.setHeld(true);
    return this.#inTurn(async () => status.state === 'playing' && driver.play(controls, 1));
  }

  /** Makes the game's array like this one. That is recorded as input, so scrubbing and replays keep it. */
  write(cells: Int32Array): void {
    const { driver } = this.#page;
    const { position, gameflag } = driver;
    const writes = [...cells.entries()].filter(([cell, value]) => gameflag[cell] !== value);
    if (!position) return writes.forEach(([cell, value]) => driver.write(cell, value));
    const changes = writes.map(([cell, value]): [number, number] => [CELL_WRITES + cell, value]);
    void this.play(withChanges(position.tape, position.tick, changes), position.tick);
  }

  /** Goes to a tick of another tape: by default, to its end. */
  play(tape: Tape, tick: number = tape.recording.ticks): Promise<unknown> {
    return this.#inTurn(() => this.#goTo(tape, tick));
  }

  /** Starts the screen that an array points at, with nothing recorded. */
  start(gameflag: Int32Array): Promise<unknown> {
    return this.play({ gameflag: gameflag.with(ENTRY_FRAME, 0), recording: { ticks: 0, changes: [] } });
  }

  /** Goes to the end of a replay file, which may cross several screens, and holds the game there. */
  playFile(name: string, bytes: Uint8Array): Promise<unknown> {
    const tape = { ...this.tapeOf(name, bytes), followsJumps: true };
    this.#page.player.becomeGuest();
    this.setHeld(true);
    return this.play(tape);
  }

  #inTurn(task: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(task));
  }

  async #goTo(tape: Tape, tick: number): Promise<void> {
    const { driver, overlay } = this.#page;
    const hasArrived = await driver.seek(tape, tick);
    if (!hasArrived || this.tick >= Math.min(tick, tape.recording.ticks)) return;
    this.setHeld(true);
    overlay.notify(
      `This input leaves the screen at frame ${this.tick + 1}, so the game is held just before.`,
    );
  }
}
