import { PLAY_TIME } from '../runtime/array/cells.ts';
import type { Runner } from '../runtime/runner/runner.ts';
import { takeReplay } from '../runtime/runner/snapshot.ts';
import { writeRecord } from './record.ts';

/** The text of a file with all input since the screen was entered, up to and including any frame that threw. */
export function replayFile(runner: Runner): string {
  const summary = { place: 'Replay', playTime: runner.gameflag[PLAY_TIME], savedAt: Date.now() };
  return writeRecord(runner.project, takeReplay(runner), summary);
}
