// A page without a browser: the real clock, controls and song clock, on a display and a sound device
// whose time a test turns by hand. The player in it goes only by what comes out of the speakers.

import { type Chart, chartsOf } from 'gameflag';
import type { TestGame } from 'gameflag/testing';
import { onTestFinished, vi } from 'vitest';
import { createClock } from '../runtime/browser/page/clock.ts';
import { Controls } from '../runtime/browser/page/controls.ts';
import { createSongClock } from '../runtime/browser/page/song-clock.ts';

/** A key going down or up, when this position of the audio is heard. */
export interface KeyChange {
  ms: number;
  action: string;
  isDown: boolean;
}

const TAP_MS = 20;
const REPORTED_LATENCY_MS = 30;

export function notesOf(game: TestGame): Chart['notes'] {
  const stage = game.driver.visit!.data!.stage as Parameters<typeof chartsOf>[0];
  return chartsOf(stage)[game.flags.difficulty as string].notes;
}

export function keysFor(notes: Chart['notes'], shift: (index: number) => number = () => 0): KeyChange[] {
  return notes
    .flatMap(({ ms, panel, holdMs = TAP_MS }, index) => [
      { ms: ms + shift(index), action: `panel${panel + 1}`, isDown: true },
      { ms: ms + shift(index) + holdMs, action: `panel${panel + 1}`, isDown: false },
    ])
    .toSorted((a, b) => a.ms - b.ms);
}

export class SongRig {
  isPaused = false;
  /** Each number of each count-in. */
  readonly counts: string[] = [];
  readonly controls: Controls;
  readonly audio = {
    state: 'running',
    currentTime: 3,
    outputLatency: REPORTED_LATENCY_MS / 1000,
    getOutputTimestamp: (): AudioTimestamp => this.output,
  };
  /** What the player has still to play. */
  keys: KeyChange[] = [];
  /** Output delay that the browser does not know of, as with Bluetooth. */
  hiddenDelay = 0;

  private now = 5000;
  private lastFrame = this.now;
  private output: AudioTimestamp = {};
  /** The audio clock's time, in milliseconds, at the start of the track that is playing. */
  private trackStart: number | undefined;
  private readonly game: TestGame;
  private readonly clock = createClock();
  private readonly songClock: ReturnType<typeof createSongClock>;

  constructor(game: TestGame) {
    this.game = game;
    this.controls = new Controls(game.driver.project.actions);
    const now = vi.spyOn(performance, 'now').mockImplementation(() => this.now);
    onTestFinished(() => now.mockRestore());
    const parts = {
      controls: this.controls,
      showCount: (count: string) => count && count !== this.counts.at(-1) && this.counts.push(count),
      status: { pause: (): void => this.pause() },
      speakers: {
        context: this.audio,
        playSong: (_: unknown, when: number, offset: number): object => {
          this.trackStart = (when - offset) * 1000;
          return { stop: () => (this.trackStart = undefined) };
        },
      },
    };
    this.songClock = createSongClock(parts as never, game.driver.visit!.song!);
  }

  pause(): void {
    this.isPaused = true;
    this.audio.state = 'suspended';
    this.controls.dropPresses();
  }

  /** As in a browser, the output's timestamp is out of date until sound has flowed again. */
  carryOn(): void {
    this.isPaused = false;
    this.audio.state = 'running';
    this.frame(0);
  }

  /** The page's time at which the song is at this position. */
  pageTimeOf(position: number): number {
    return this.lastFrame - this.songClock.elapsed()! + this.game.driver.visit!.song!.leadIn + position;
  }

  /** Time goes by with no frame shown. */
  pass(ms: number): void {
    this.now += ms;
    if (this.audio.state !== 'running' || ms === 0) return;
    this.audio.currentTime += ms / 1000;
    const contextTime = this.audio.currentTime - this.audio.outputLatency;
    this.output = { contextTime, performanceTime: this.now };
    const heard = contextTime * 1000 - (this.trackStart ?? Infinity) - this.hiddenDelay;
    while (this.keys[0]?.ms <= heard) {
      const key = this.keys.shift()!;
      this.controls.setKey(this.controls.bindings[key.action][0], key.isDown, this.now - (heard - key.ms));
    }
  }

  frame(ms: number): void {
    this.pass(ms);
    const isWaiting = this.songClock.follow(this.now, !this.isPaused);
    const due = this.isPaused || isWaiting ? 0 : this.clock.advance(this.now - this.lastFrame);
    this.lastFrame = this.now;
    for (let update = 0; update < due; update++) this.game.driver.step(this.controls);
  }

  /** Shows frames until the song is at this position, or has been judged to its end. */
  playTo(position: number, hz: number = 60): void {
    const { song } = this.game.driver.visit!;
    while (this.game.songPosition < position && !song!.isFinished) {
      if (this.isPaused) throw new Error(`paused at ${this.game.songPosition} ms`);
      this.frame(1000 / hz);
    }
  }
}
