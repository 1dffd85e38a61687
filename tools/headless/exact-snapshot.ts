import type { Host } from '../../runtime/assets/host.ts';
import { Driver } from '../../runtime/driver/driver.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { GameState } from '../../runtime/runner/runner.ts';
import { type Snapshot, takeReplay, takeSnapshot } from '../../runtime/runner/snapshot.ts';
import { MAX_TICKS } from '../../saves/record.ts';
import { divertConsole } from './game-console.ts';

/** A snapshot that resumes with the same hash, where a player's save might go back to the last checkpoint. */
export async function exactSnapshot(game: GameState, host: Host): Promise<Snapshot> {
  const snapshot = takeSnapshot(game);
  if (snapshot.replay) return snapshot;
  const trial = new Driver(game.project, host);
  await divertConsole(() => trial.load(snapshot));
  if (hashOf(trial) === hashOf(game)) return { ...snapshot, setback: undefined };
  if (game.visit!.recording.ticks > MAX_TICKS)
    throw new Error(`cannot save: a file holds at most ${MAX_TICKS} frames of one screen`);
  return takeReplay(game);
}
