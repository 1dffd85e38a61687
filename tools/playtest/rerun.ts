// Plays one visit to a screen a second time, from only its array and its input, and compares the two runs.

import type { InputSource } from '../../runtime/driver/input-source.ts';
import { Playback } from '../../runtime/driver/playback.ts';
import type { Recording } from '../../runtime/input/recording.ts';
import type { Project } from '../../runtime/project/project.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import { divertConsole } from '../headless/game-console.ts';
import { createWatchedDriver, EndlessLoop } from '../headless/watchdog.ts';
import type { Copies } from './copies.ts';
import { type Clock, FIRST_CLOCK, SECOND_CLOCK } from './environment.ts';

/** The state of a visit after some updates. */
export interface Sample {
  ticks: number;
  hash: string;
  /** The picture's hash. Absent after an update that jumps, which is never drawn. */
  picture?: number;
}

/** What the first run of a visit did. */
export interface Trace {
  /** The array that it was entered with. */
  from: Int32Array;
  /** How many updates the whole run had played by then. */
  startTick: number;
  recording: Recording;
  samples: Sample[];
}

export interface Mismatch {
  /** Updates into the visit. */
  ticks: number;
  isEndless: boolean;
}

export interface Divergence extends Mismatch {
  cause: 'state' | 'clock' | 'draw';
}

interface Conditions {
  copy(): Project;
  clock: Clock;
  drawsEveryFrame: boolean;
}

/** Reruns a visit, and returns the first sample that it does not match. */
async function firstMismatch(
  { environment, host, g }: Copies,
  { from, startTick, recording, samples }: Trace,
  { copy, clock, drawsEveryFrame }: Conditions,
): Promise<Mismatch | undefined> {
  let matched = 0;

  async function rerun(): Promise<void> {
    const driver = createWatchedDriver(copy(), host);
    const playback = new Playback(recording, Object.keys(driver.project.actions).length);
    let hasStopped = false;

    function matches({ hash, picture }: Sample): boolean {
      if (hashOf(driver) !== hash) return false;
      driver.draw(g);
      return g.pictureHash() === picture;
    }
    const input: InputSource = {
      next(game): Int32Array | undefined {
        if (hasStopped) return undefined;
        const sample = samples[matched];
        if (playback.tick === sample.ticks) hasStopped = !matches(sample) || ++matched === samples.length;
        else if (drawsEveryFrame) driver.draw(g);
        if (hasStopped) return undefined;
        environment.setTick(startTick + playback.tick + 1);
        return playback.next(game);
      },
    };

    environment.setTick(startTick);
    await driver.load({ gameflag: from });
    driver.on('departure', (): never => {
      const { ticks, hash, picture } = samples[matched];
      if (ticks === playback.tick && picture === undefined && hash === hashOf(driver)) matched++;
      throw new Error('the visit is over, so the next screen is not loaded');
    });
    await driver.play(input);
  }

  // The first run did not throw, so an error before the last sample is one more way to differ from it.
  const error: unknown = await divertConsole(() => environment.within(clock, rerun)).catch(
    (thrown) => thrown,
  );
  return samples[matched] && { ticks: samples[matched].ticks, isEndless: error instanceof EndlessLoop };
}

/**
 * Reruns a visit in a fresh copy of the game, with another clock and fewer calls of `draw`. Only if that
 * differs do more reruns, which change one thing at a time, find the cause.
 */
export async function compareWithFreshCopy(copies: Copies, trace: Trace): Promise<Divergence | undefined> {
  const rerun = (clock: Clock, drawsEveryFrame: boolean): Promise<Mismatch | undefined> =>
    copies.environment.withoutGlobals(() =>
      firstMismatch(copies, trace, { copy: copies.lazyCopy, clock, drawsEveryFrame }),
    );
  const mismatch = await rerun(SECOND_CLOCK, false);
  if (!mismatch) return undefined;
  const withSameClock = await rerun(FIRST_CLOCK, true);
  if (withSameClock) return { ...withSameClock, cause: 'state' };
  const withSameDrawing = await rerun(SECOND_CLOCK, true);
  return withSameDrawing ? { ...withSameDrawing, cause: 'clock' } : { ...mismatch, cause: 'draw' };
}

/**
 * Reruns a visit in the copy that has just played it, as loading a save does. This shows state that the
 * visit left at module level, even in a screen that is never entered twice.
 */
export function compareWithReload(
  copies: Copies,
  trace: Trace,
  used: Project,
): Promise<Mismatch | undefined> {
  return firstMismatch(copies, trace, { copy: () => used, clock: FIRST_CLOCK, drawsEveryFrame: false });
}
