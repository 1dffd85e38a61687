// Decides when to autosave: soon after each checkpoint, and now and then in between, because a write
// begun as the page closes is often lost.

import type { Session } from './session.ts';

const AFTER_CHECKPOINT_MS = 1000;
const DURING_PLAY_MS = 15_000;

export interface Autosaver {
  /** Call after a frame that ended well. With `isUrgent`, saves whatever is new at once. */
  consider(now: number, isUrgent?: boolean): void;
  /** The game was just started or loaded, so there is nothing new to save yet. */
  reset(now: number): void;
}

export function createAutosaver(session: Session): Autosaver {
  let saved: Int32Array | undefined;
  let savedFrame = 0;
  let savedAt = 0;
  let isBusy = false;

  /** The first screen is left out unless it asks: booting a game must not push out its autosave. */
  function isWanted(): boolean {
    const { visit, project } = session.runner;
    if (!visit || !session.store || session.state === 'loading' || session.failure) return false;
    return visit.definition.saves ?? (visit.hasCheckpointed || visit.screen !== project.game.firstScreen);
  }

  function reset(now: number): void {
    saved = session.runner.checkpoint;
    savedFrame = session.runner.visit?.frame ?? 0;
    savedAt = now;
  }

  async function save(): Promise<void> {
    isBusy = true;
    try {
      await (await import('./saving.ts')).autosave(session, isWanted);
    } catch (error) {
      session.reportUnsaved(error);
    }
    isBusy = false;
  }

  return {
    reset,
    consider(now, isUrgent): void {
      if (isBusy || !isWanted()) return;
      const { checkpoint, visit } = session.runner;
      const isNew = checkpoint !== saved || (!visit!.hasCheckpointed && visit!.frame !== savedFrame);
      const interval = isUrgent ? 0 : checkpoint === saved ? DURING_PLAY_MS : AFTER_CHECKPOINT_MS;
      if (!isNew || now - savedAt < interval) return;
      reset(now);
      void save();
    },
  };
}
