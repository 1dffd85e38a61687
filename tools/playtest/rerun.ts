// A twin plays one visit again, in a fresh copy of the game, from nothing but the array and the input.

import type { Recording } from '../../runtime/input/recording.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import { createPlayback } from '../../runtime/runner/playback.ts';
import { divertConsole } from '../headless/game-console.ts';
import { EndlessLoop, playWhile } from '../headless/watchdog.ts';
import type { Copies } from './copies.ts';
import type { Easel } from '../headless/headless-graphics.ts';
import { ELSEWHERE, HOME, type World } from './environment.ts';

/** How a visit stood after some updates. */
export interface Sample {
  ticks: number;
  hash: string;
  /** Absent after the update that jumps. */
  picture?: number;
}

export interface Trace {
  /** The array that the runner was asked to enter, and the tick of the whole run at which it was. */
  from: Int32Array;
  startTick: number;
  recording: Recording;
  samples: Sample[];
}

export type Cause = 'carried state' | 'clock' | 'draw';

interface Mismatch {
  /** Updates into the visit. */
  ticks: number;
  isEndless: boolean;
}

export interface Parting extends Mismatch {
  cause: Cause;
}

interface Conditions {
  world: World;
  drawsEveryFrame: boolean;
}

/** Where the twin first fails to match a sample. */
async function firstMismatch(
  { brief, outside }: Copies,
  easel: Easel,
  trace: Trace,
  { world, drawsEveryFrame }: Conditions,
): Promise<Mismatch | undefined> {
  const { samples } = trace;
  let matched = 0;

  async function play(): Promise<void> {
    const runner = brief();
    outside.setTick(trace.startTick);
    await runner.enter(trace.from);
    const playback = createPlayback(runner, trace.recording);
    let ticks = 0;
    let drawnAt = -1;
    function matches(sample: Sample): boolean {
      if (hashOf(runner) !== sample.hash) return false;
      if (sample.picture === undefined) return true;
      easel.draw(runner);
      drawnAt = ticks;
      return easel.fingerprint() === sample.picture;
    }
    playWhile((): boolean => {
      const sample = samples[matched];
      if (ticks === sample.ticks) return matches(sample) && ++matched < samples.length;
      if (drawsEveryFrame && drawnAt < ticks) easel.draw(runner);
      outside.setTick(trace.startTick + ++ticks);
      const hasJumped = playback.step()?.type === 'jump';
      return hasJumped === (ticks === sample.ticks && sample.picture === undefined);
    });
  }

  const globals = outside.takeGlobals();
  // The first run did not throw, so an error here is one more way to differ from it.
  const error: unknown = await divertConsole(() => outside.within(world, play)).catch((thrown) => thrown);
  outside.takeGlobals();
  Object.defineProperties(globalThis, globals);
  return samples[matched] && { ticks: samples[matched].ticks, isEndless: error instanceof EndlessLoop };
}

/** One twin differs in every way that must not matter. Only if it parts do others find out which way did. */
export async function findParting(copies: Copies, easel: Easel, trace: Trace): Promise<Parting | undefined> {
  const parted = await firstMismatch(copies, easel, trace, { world: ELSEWHERE, drawsEveryFrame: false });
  if (!parted) return undefined;
  for (const [cause, world] of [
    ['carried state', HOME],
    ['clock', ELSEWHERE],
  ] as const) {
    const mismatch = await firstMismatch(copies, easel, trace, { world, drawsEveryFrame: true });
    if (mismatch) return { ...mismatch, cause };
  }
  return { ...parted, cause: 'draw' };
}
