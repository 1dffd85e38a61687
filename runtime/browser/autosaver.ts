// Autosaves soon after each checkpoint, and now and then in between, because a write begun as the page
// closes is often lost. What to save is taken at once; only the writing waits.

import type { Summary } from '../runner/save-store.ts';
import { type Snapshot, takeSnapshot } from '../runner/snapshot.ts';
import { afterSaving, summarize } from './saving.ts';
import type { Session } from './session.ts';

const AFTER_CHECKPOINT_MS = 1000;
const DURING_PLAY_MS = 15_000;

export interface Autosaver {
  /**
   * Call after a frame that ended well. When `pausing`, whatever is new is saved at once. When
   * `leaving`, only a new checkpoint is: the next screen may be one that saves nothing.
   */
  consider(now: number, moment?: 'pausing' | 'leaving'): void;
  /** What is saved from now on is another playthrough, and must not replace this one's autosave. */
  beginNewGame(): void;
  /** Resolves once every autosave taken so far has been written, or has failed. */
  settled(): Promise<void>;
}

export function createAutosaver(session: Session): Autosaver {
  let saved: Int32Array | undefined;
  let savedFrame = 0;
  let savedAt = -Infinity;
  let queue = Promise.resolve();
  let waiting = 0;
  /** The latest write failed, so it is tried again even if nothing new happens. */
  let isOwed = false;

  /** The first screen is left out unless it asks: booting a game must not push out an autosave. */
  function isWanted(): boolean {
    const { visit, project } = session.runner;
    return (
      !!visit &&
      (visit.definition.saves ?? (visit.hasCheckpointed || visit.screen !== project.game.firstScreen))
    );
  }

  async function write(snapshot: Snapshot, summary: Summary): Promise<void> {
    isOwed = true;
    const hasMoved = await (await session.store!.slots()).autosave(snapshot, summary);
    isOwed = false;
    if (hasMoved) session.notify('Another tab is playing this game, so this one now has its own autosave.');
    await afterSaving(session);
  }

  function enqueue(task: () => Promise<void>): void {
    waiting++;
    queue = queue
      .then(task)
      .catch((error) => session.reportUnsaved(error))
      .finally(() => waiting--);
  }

  return {
    beginNewGame: () => enqueue(async () => (await session.store!.slots()).leaveAutosave()),
    settled: () => queue,
    consider(now, moment): void {
      const { checkpoint, visit } = session.runner;
      if (!isWanted() || (waiting > 0 && !moment)) return;
      // A game that has only just been loaded has nothing new in it.
      if (checkpoint === session.startedFrom && checkpoint !== saved)
        [saved, savedFrame, savedAt] = [checkpoint, visit!.frame, now];
      const hasPlayedOn = moment !== 'leaving' && !visit!.hasCheckpointed && visit!.frame !== savedFrame;
      const interval = moment ? 0 : checkpoint === saved ? DURING_PLAY_MS : AFTER_CHECKPOINT_MS;
      const isRetry = isOwed && waiting === 0;
      if ((checkpoint === saved && !hasPlayedOn && !isRetry) || now - savedAt < interval) return;
      [saved, savedFrame, savedAt] = [checkpoint, visit!.frame, now];
      const snapshot = moment === 'leaving' ? { gameflag: checkpoint } : takeSnapshot(session.runner);
      const summary = summarize(session, snapshot);
      enqueue(() => write(snapshot, summary));
    },
  };
}
