import { PLAY_TIME } from '../runtime/array/cells.ts';
import type { GameState } from '../runtime/runner/runner.ts';
import { takeReplay } from '../runtime/runner/snapshot.ts';
import { writeRecord } from './record.ts';

/** The text of a file with all input since the screen was entered, up to and including any frame that threw. */
export function replayFile(game: GameState): string {
  const summary = { place: 'Replay', playTime: game.gameflag[PLAY_TIME], savedAt: Date.now() };
  return writeRecord(game.project, takeReplay(game), summary);
}
