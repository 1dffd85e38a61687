import { type OwnCells, withOwnCells } from '../flags/fresh-array.ts';
import { hashOf } from './hash.ts';
import { createPlayback } from './playback.ts';
import type { Runner } from './runner.ts';
import type { Replay, Snapshot } from './snapshot.ts';

export type Breather = (share: number) => Promise<void>;

const TICKS_BETWEEN_BREATHS = 2000;

async function catchUp(
  runner: Runner,
  gameflag: Int32Array,
  replay: Replay,
  breathe?: Breather,
): Promise<boolean> {
  const visit = await runner.enter(gameflag);
  if ((visit.data?.fingerprint ?? 0) !== replay.fingerprint) return false;
  const playback = createPlayback(runner, replay);
  try {
    for (let tick = 1; !playback.done; tick++) {
      if (playback.step()?.type === 'jump') return false;
      if (tick % TICKS_BETWEEN_BREATHS === 0) await breathe?.(tick / replay.ticks);
    }
  } catch {
    // It played without an error when it was saved, so this is no longer the same game.
    return false;
  }
  playback.flushWrites();
  return hashOf(runner) === replay.hash;
}

/**
 * Carries on from a snapshot, and returns why it had to start earlier, if it did. A replay runs with
 * the `keep` flags that it was recorded with; today's are written in only afterwards.
 */
export async function resume(
  runner: Runner,
  snapshot: Snapshot,
  own: OwnCells,
  breathe?: Breather,
): Promise<Snapshot['setback']> {
  const { gameflag, replay } = snapshot;
  if (replay && (await catchUp(runner, gameflag, replay, breathe))) {
    own.forEach((value, cell) => runner.write(cell, value));
    return undefined;
  }
  await runner.enter(withOwnCells(gameflag, own));
  return replay ? 'updated' : snapshot.setback;
}
