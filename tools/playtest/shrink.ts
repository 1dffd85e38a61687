// Cuts the run that showed a fault down to one that a person can follow.

import { audit } from './audit.ts';
import type { Copies } from './copies.ts';
import type { Finding } from './finding.ts';
import { recordingOf, type Rows } from './gestures.ts';

export interface Case {
  start: Int32Array;
  rows: Rows;
  finding: Finding;
}

/** Counted in tries and frames, not seconds, so that the result is the same on any machine. */
const MOST_TRIES = 80;
const MOST_FRAMES = 30_000;
/** How many of the run's last checkpoints are tried as a later start. */
const LATER_STARTS = 6;

export async function shrink(copies: Copies, found: Case): Promise<Case> {
  let best = { ...found, rows: found.rows.slice(0, found.finding.ticks) };
  if (found.finding.isEndless) return best;
  let [tries, frames] = [0, 0];
  const isSpent = (): boolean => tries >= MOST_TRIES || frames >= MOST_FRAMES;

  async function attempt(rows: Rows, start: Int32Array = best.start): Promise<boolean> {
    if (isSpent()) return false;
    tries++;
    frames += rows.length;
    const { finding } = await audit(copies, start, recordingOf(rows));
    if (finding?.isEndless) tries = MOST_TRIES;
    if (finding?.key !== best.finding.key) return false;
    best = { start, rows: rows.slice(0, finding.ticks), finding };
    return true;
  }

  const checkpoints: { tick: number; gameflag: Int32Array }[] = [];
  await audit(copies, best.start, recordingOf(best.rows), {
    observe({ checkpoint }, tick): void {
      if (checkpoint !== checkpoints.at(-1)?.gameflag) checkpoints.push({ tick, gameflag: checkpoint });
    },
  });
  for (const { tick, gameflag } of checkpoints.slice(1).slice(-LATER_STARTS).toReversed())
    if (await attempt(best.rows.slice(tick), gameflag)) break;

  const without = (from: number, to?: number): Rows => best.rows.map((row) => row.slice().fill(0, from, to));
  // Tries removing all input, and then each channel that is still used.
  await attempt(without(0));
  for (let channel = 0; channel < (best.rows[0]?.length ?? 0); channel++)
    if (best.rows.some((row) => row[channel] !== 0)) await attempt(without(channel, channel + 1));

  for (let size = Math.ceil(best.rows.length / 2); size >= 1 && !isSpent(); size >>= 1) {
    for (let at = 0; at < best.rows.length && !isSpent();)
      if (!(await attempt(best.rows.toSpliced(at, size)))) at += size;
  }
  return best;
}
