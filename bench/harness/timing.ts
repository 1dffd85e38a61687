// Times pages against each other. All are open at once and take turns, so that other work on the
// machine slows them all equally.

import type { Page } from 'playwright-core';
import { median } from './results.ts';

export interface Workload {
  isDrawn: boolean;
  /** The step at which the subjects are compared. The steps up to it also warm them up. */
  checkedStep: number;
  /** The most frames that a subject plays in one turn. */
  frames: number;
  /** The share of a picture's colour values that may differ from the first subject's. None by default. */
  shareThatMayDiffer?: number;
}

/** The median frame of each round, in milliseconds. */
export interface RoundTimes {
  main: number[];
  wall: number[];
  /** The mean frame by the main thread's own clock, which stops while another program has the core. */
  cpu: number[];
}

const ROUNDS = 7;
/** A subject that is slow to draw gets fewer frames in a turn, so that the run ends in minutes. */
const TURN_MS = 400;
const FEWEST_FRAMES = 1;
/** How far a colour value may differ, out of 255: engines round differently when they blend. */
const COLOUR_TOLERANCE = 2;

export function warmUp(page: Page, steps: number): Promise<void> {
  return page.evaluate((last) => {
    probe.skipDrawingUntil(last);
    return probe.playToStep(last);
  }, steps);
}

/** Throws unless every page found the overlaps, or drew the picture, that the first one did. */
export async function checkSameWork(
  pages: Map<string, Page>,
  { isDrawn, checkedStep, shareThatMayDiffer = 0 }: Workload,
): Promise<void> {
  let expected: { name: string; found: string; pixels: Buffer } | undefined;
  for (const [name, page] of pages) {
    await warmUp(page, checkedStep);
    const [steps, hits, checksum, picture] = await page.evaluate(
      () => [probe.steps, probe.hits, probe.checksum, probe.picture] as const,
    );
    const found = `${hits} overlaps with checksum ${checksum} in ${steps} steps`;
    const pixels = Buffer.from(picture, 'base64').filter((_, at) => at % 4 < 3) as Buffer;
    const first = (expected ??= { name, found, pixels });
    if (isDrawn ? !pixels.some((byte) => byte > 0) : hits === 0) throw new Error(`${name} did nothing`);
    if (found !== first.found) throw new Error(`${name} found ${found}, but ${first.name} ${first.found}`);
    if (!isDrawn) continue;
    const wrong = first.pixels.filter(
      (byte, at) => !(Math.abs(byte - pixels[at]) <= COLOUR_TOLERANCE),
    ).length;
    if (wrong > shareThatMayDiffer * pixels.length)
      throw new Error(`${name}'s picture differs from ${first.name}'s in ${wrong} colour values`);
  }
}

async function threadClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000;
  };
}

export async function timeInTurns(pages: Page[], { isDrawn, frames }: Workload): Promise<RoundTimes[]> {
  const times = pages.map((): RoundTimes => ({ main: [], wall: [], cpu: [] }));
  const clocks = await Promise.all(pages.map(threadClock));
  const framesPerTurn = pages.map(() => FEWEST_FRAMES);
  // Round −1 is not counted: it finds how many frames fit in each subject's turn.
  for (let round = -1; round < ROUNDS; round++) {
    for (let turn = 0; turn < pages.length; turn++) {
      const at = (turn + round + 1) % pages.length;
      const before = await clocks[at]();
      const { main, wall } = await pages[at].evaluate((args) => probe.time(...args), [
        framesPerTurn[at],
        isDrawn,
      ] as const);
      framesPerTurn[at] = Math.max(FEWEST_FRAMES, Math.min(frames, Math.round(TURN_MS / median(wall))));
      if (round < 0) continue;
      times[at].main.push(median(main));
      times[at].wall.push(median(wall));
      times[at].cpu.push(((await clocks[at]()) - before) / main.length);
    }
  }
  return times;
}
