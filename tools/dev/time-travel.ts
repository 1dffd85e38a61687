// A screen is a function of its entry and its input, so going to any frame is playing that input again.
// Scrubbing, stepping, hot reloading and replay files are all this one thing.

import { Player } from '../../runtime/browser/player.ts';
import type { Session } from '../../runtime/browser/session.ts';
import type { Recording } from '../../runtime/input/recording.ts';
import { createPlayback, type Playback } from '../../runtime/runner/playback.ts';
import { takeReplay } from '../../runtime/runner/snapshot.ts';
import { readRecord, reportOf } from '../../saves/record.ts';

export interface Tape {
  gameflag: Int32Array;
  recording: Recording;
  /** A file, which may cross several screens. Otherwise it is the running screen's own past. */
  isFile?: boolean;
}

export class TimeTravel {
  private readonly session: Session;
  /** Present while the game stands at some point of a tape, and has not played on from there. */
  private loaded: { tape: Tape; playback: Playback; tick: number } | undefined;
  private queue = Promise.resolve();
  private wanted = 0;

  constructor(session: Session) {
    this.session = session;
  }

  get tick(): number {
    return this.loaded?.tick ?? this.session.runner.visit?.recording.ticks ?? 0;
  }

  get length(): number {
    return this.loaded?.tape.recording.ticks ?? this.tick;
  }

  tapeOf(name: string, bytes: Uint8Array): Tape {
    const { project } = this.session.runner;
    const { gameflag, replay } = reportOf(project, readRecord(project, name, bytes));
    return { gameflag, recording: replay };
  }

  /** Letting go plays on from here with live input, and forgets what came after. */
  setHeld(isHeld: boolean): void {
    this.session.isHeld = isHeld;
    if (isHeld) return;
    this.loaded = undefined;
    this.session.controls.dropPresses();
  }

  /** While a slider is dragged, only its latest position is worth going to. */
  seek(tick: number): Promise<void> {
    this.session.isHeld = true;
    this.wanted = Math.max(0, tick);
    return this.inTurn(() => this.goTo(this.loaded?.tape ?? this.ownTape(), this.wanted));
  }

  /** One more update: recorded, or else with whatever keys are down. */
  step(): Promise<void> {
    if (this.tick < this.length) return this.seek(this.tick + 1);
    this.session.isHeld = true;
    this.loaded = undefined;
    return this.inTurn(async () => this.session.frame(this.session.now, 1));
  }

  /** Goes to the end of a tape. */
  play(tape: Tape): Promise<void> {
    const { session } = this;
    if (tape.isFile) {
      // Someone else's play must not reach this browser's saves or high scores.
      session.autosaver = undefined;
      session.player = new Player(session.runner.project, undefined, console.error);
      session.isHeld = true;
    }
    return this.inTurn(async (): Promise<void> => {
      this.loaded = undefined;
      await this.goTo(tape, tape.recording.ticks);
      if (!session.isHeld) this.loaded = undefined;
    });
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(task));
  }

  private ownTape(): Tape {
    const { gameflag, replay = { ticks: 0, changes: [] } } = takeReplay(this.session.runner);
    return { gameflag, recording: replay };
  }

  private async goTo(tape: Tape, tick: number): Promise<void> {
    const { session } = this;
    const { runner } = session;
    const state = session.state === 'paused' ? 'paused' : 'playing';
    // A frame that threw is half played, so there is no going on from it.
    if (session.failure && this.loaded) this.loaded.tick = Infinity;
    const wind = async (target: number): Promise<void> => {
      if (this.loaded?.tape !== tape || this.loaded.tick > target) {
        await runner.enter(tape.gameflag);
        this.loaded = { tape, playback: createPlayback(runner, tape.recording), tick: 0 };
      }
      const at = this.loaded;
      while (at.tick < target && !at.playback.done) {
        at.tick++;
        if (at.playback.step()?.type !== 'jump') continue;
        if (tape.isFile) await runner.enter();
        else {
          session.isHeld = true;
          session.overlay.notify(
            `With this edit the same input leaves the screen at frame ${at.tick}, so it is held just before.`,
          );
          return wind(at.tick - 1);
        }
      }
      if (at.playback.done) at.playback.flushWrites();
    };
    await session.load(async () => {
      session.isSilent = true;
      await wind(tick);
      if (!tape.isFile) session.player.tell(runner);
      return state;
    });
  }
}
