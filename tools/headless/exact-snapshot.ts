import { hashOf } from '../../runtime/runner/hash.ts';
import type { Host } from '../../runtime/assets/host.ts';
import { Runner } from '../../runtime/runner/runner.ts';
import { type Snapshot, takeReplay, takeSnapshot } from '../../runtime/runner/snapshot.ts';
import { MAX_TICKS } from '../../saves/record.ts';
import { divertConsole } from './game-console.ts';

/** A player's save may go back to the last checkpoint. This one resumes with the very same hash. */
export async function exactSnapshot(runner: Runner, host: Host): Promise<Snapshot> {
  const snapshot = takeSnapshot(runner);
  if (snapshot.replay) return snapshot;
  const trial = new Runner(runner.project, host);
  await divertConsole(() => trial.enter(snapshot.gameflag));
  if (hashOf(trial) === hashOf(runner)) return { gameflag: snapshot.gameflag };
  if (runner.visit!.recording.ticks > MAX_TICKS)
    throw new Error(`cannot save: a file holds at most ${MAX_TICKS} frames of one screen`);
  return takeReplay(runner);
}
