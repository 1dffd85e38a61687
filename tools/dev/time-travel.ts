// A screen is a function of its entry and its input, so going to any frame is playing that input again.
// Scrubbing, stepping, hot reloading and replay files are all one thing: a seek by the driver.

import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Tape } from '../../runtime/driver/catch-up.ts';
import { takeReplay } from '../../runtime/runner/snapshot.ts';
import { readRecord, reportOf } from '../../saves/record.ts';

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

  tapeOf(name: string, bytes: Uint8Array): Tape {
    const { project } = this.#page.driver;
    const { gameflag, replay } = reportOf(project, readRecord(project, name, bytes));
    return { gameflag, recording: replay };
  }

  /** Letting go plays on from here with live input, and forgets what came after. */
  setHeld(isHeld: boolean): void {
    this.#page.status.hold(isHeld);
    if (!isHeld) this.#page.controls.dropPresses();
  }

  /** While a slider is dragged, only its latest position is worth going to. */
  seek(tick: number): Promise<unknown> {
    this.setHeld(true);
    this.#wanted = Math.max(0, tick);
    return this.#inTurn(() => this.#goTo(this.#page.driver.position?.tape ?? this.#ownTape(), this.#wanted));
  }

  /** One more update: recorded, or else with whatever keys are down. */
  step(): Promise<unknown> {
    if (this.tick < this.length) return this.seek(this.tick + 1);
    const { controls, driver, status } = this.#page;
    this.setHeld(true);
    return this.#inTurn(async () => status.state === 'playing' && driver.play(controls, 1));
  }

  /** Goes to the end of a tape. */
  play(tape: Tape): Promise<unknown> {
    return this.#inTurn(() => this.#goTo(tape, tape.recording.ticks));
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

  #ownTape(): Tape {
    const { gameflag, replay = { ticks: 0, changes: [] } } = takeReplay(this.#page.driver);
    return { gameflag, recording: replay };
  }

  async #goTo(tape: Tape, tick: number): Promise<void> {
    const { driver, overlay } = this.#page;
    const hasArrived = await driver.seek(tape, tick);
    if (!hasArrived || this.tick >= Math.min(tick, tape.recording.ticks)) return;
    this.setHeld(true);
    overlay.notify(
      `With this edit the same input leaves the screen at frame ${this.tick + 1}, so it is held just before.`,
    );
  }
}
