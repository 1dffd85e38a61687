// Plays recorded input as fast as it will go: to resume a save, or to seek. A new game needs neither, so the
// driver downloads this when it is first asked to.

import { viewFlags } from '../flags/view.ts';
import { CELL_WRITES } from '../input/channels.ts';
import type { Recording } from '../input/recording.ts';
import type { Bookmark } from '../runner/bookmarks.ts';
import type { Request } from '../runner/exits.ts';
import { hashOf } from '../runner/hash.ts';
import type { Runner } from '../runner/runner.ts';
import type { Replay } from '../runner/snapshot.ts';
import { LANGUAGE_FLAG } from '../text/localize.ts';
import type { InputSource } from './input-source.ts';
import { Playback } from './playback.ts';

export { followEdits } from './follow-edits.ts';

const UPDATES_BETWEEN_REPORTS = 2000;

/** Recorded input, and the array that it starts from. */
export interface Tape {
  gameflag: Int32Array;
  recording: Recording;
  /** Those of the array, if it is not from the script that is running now. */
  bookmarks?: readonly Bookmark[];
  /** Otherwise the tape is of one screen, and a seek stops just before an update that would leave it. */
  followsJumps?: boolean;
}

/** The driver's loop. It plays up to `most` updates, and stops at the first request. */
export type PlayUpdates = (input: InputSource, most: number) => { request?: Request };

/** First fetches the catalog of each language that the player changed to during the recording. */
async function playbackOf(runner: Runner, recording: Recording): Promise<Playback> {
  const { changes } = recording;
  const cells = runner.gameflag.slice();
  const flags = viewFlags(cells, runner.project.flags);
  const languages = new Set<unknown>();
  for (let at = 0; at < changes.length; at += 3) {
    if (changes[at + 1] < CELL_WRITES) continue;
    cells[changes[at + 1] - CELL_WRITES] = changes[at + 2];
    languages.add(flags[LANGUAGE_FLAG]);
  }
  for (const language of languages) await runner.fetchCatalog(language);
  return new Playback(recording, Object.keys(runner.project.actions).length);
}

/** Plays a save's replay. Resolves to false if the game has changed, so that it no longer ends as it did. */
export async function resumeReplay(
  runner: Runner,
  play: PlayUpdates,
  { gameflag, replay }: { gameflag: Int32Array; replay: Replay },
  onProgress?: (share: number) => Promise<void>,
): Promise<boolean> {
  const visit = await runner.enter(gameflag);
  if ((visit.data?.fingerprint ?? 0) !== replay.fingerprint) return false;
  const playback = await playbackOf(runner, replay);
  while (!playback.isOver) {
    // The screen itself may have changed the language.
    await runner.fetchCatalog();
    try {
      if (play(playback, UPDATES_BETWEEN_REPORTS).request?.type === 'jump') return false;
    } catch {
      // It played without an error when it was saved, so this is no longer the same game.
      return false;
    }
    if (!playback.isOver) await onProgress?.(playback.tick / replay.ticks);
  }
  playback.catchUp(runner);
  return hashOf(runner) === replay.hash;
}

/** Moves a game along one tape. Going forward plays on; going back starts again from the tape's array. */
export class Seeker {
  readonly tape: Tape;

  readonly #runner: Runner;
  readonly #play: PlayUpdates;
  #playback: Playback | undefined;

  constructor(runner: Runner, play: PlayUpdates, tape: Tape) {
    this.#runner = runner;
    this.#play = play;
    this.tape = tape;
  }

  get tick(): number {
    return this.#playback?.tick ?? 0;
  }

  /** The input that is left on the tape, if there is any. */
  rest(): InputSource | undefined {
    this.#playback?.catchUp(this.#runner);
    return this.#playback?.isOver ? undefined : this.#playback;
  }

  /** Pass `fromStart` after a failure, which leaves an update half played. */
  async goTo(tick: number, fromStart: boolean): Promise<void> {
    const { tape } = this;
    const runner = this.#runner;
    if (!this.#playback || fromStart || this.#playback.tick > tick) {
      if (tape.bookmarks) runner.bookmarks = [...tape.bookmarks];
      await runner.enter(tape.gameflag);
      this.#playback = await playbackOf(runner, tape.recording);
    }
    const playback = this.#playback;
    while (playback.tick < tick && !playback.isOver) {
      await runner.fetchCatalog();
      if (this.#play(playback, tick - playback.tick).request?.type !== 'jump') continue;
      if (!tape.followsJumps) return this.goTo(playback.tick - 1, true);
      await runner.enter();
    }
    playback.catchUp(runner);
  }
}
