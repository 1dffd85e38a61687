// What the running game does with its slots: save, autosave and load.

import type { Entry } from '../../driver/driver-events.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { SaveStore, SlotView } from '../../runner/save-store.ts';
import { takeSnapshot } from '../../runner/snapshot.ts';
import type { Page } from '../page/page.ts';
import { startAutosaving } from './autosave.ts';
import { summarize } from './summary.ts';

const SETBACKS = {
  updated: 'The game has been updated, so this save goes on from its last checkpoint.',
  'too-long': 'This save goes on from its last checkpoint, which was over 30 minutes before it.',
};

export interface Saving {
  readonly store: SaveStore;
  save(slot: SlotView): Promise<void>;
  /** Autosaves whatever is new, without waiting for the usual interval. */
  autosave(): void;
  load(id: string): Promise<void>;
  loadLatest(): Promise<void>;
  stop: Undo;
}

type Parts = Pick<Page, 'driver' | 'loop' | 'overlay' | 'painter' | 'player' | 'status' | 'words'>;

export function startSaving(page: Parts & { store: SaveStore }): Saving {
  const { driver, overlay, player, status, store, words } = page;
  const autosaver = startAutosaving(page, afterSaving);
  let persistence: Promise<boolean> | undefined;
  let isPreviousVersion = false;

  async function afterSaving(): Promise<void> {
    // Asked only once there is something to lose, since Firefox puts the question to the player.
    persistence ??= navigator.storage?.persist?.().catch(() => false);
    player.retry();
    await player.read();
  }

  function welcomeBack({ cause, isMidScreen, setback }: Entry): void {
    if (cause !== 'load') return;
    const notices = [
      isPreviousVersion && 'That save was damaged, so the one before it was loaded.',
      setback && SETBACKS[setback],
    ].flatMap((notice) => (notice ? words.say(notice) : []));
    isPreviousVersion = false;
    if (notices.length > 0) overlay.notify(notices.join(' '));
    // A fight must not start again before the player has their hands on the keys.
    if (isMidScreen) status.pause();
  }

  async function load(id: string): Promise<void> {
    await autosaver.settled();
    const { snapshot, isPrevious } = await (await store.slots()).load(id);
    isPreviousVersion = isPrevious;
    await driver.load(snapshot, player.handOver());
  }

  async function loadLatest(): Promise<void> {
    // The latest save may still be on its way to the disk.
    await autosaver.settled();
    const filled = (await (await store.slots()).list()).filter((slot) => slot.summary ?? slot.problem);
    const [latest] = filled.toSorted(
      (a, b) => (b.summary?.savedAt ?? Infinity) - (a.summary?.savedAt ?? Infinity),
    );
    // If the latest might be one that cannot be loaded, the player should see that, and choose.
    if (latest?.canLoad) await load(latest.id);
    else status.openMenu({ tab: 'load' });
  }

  return {
    store,
    async save(slot): Promise<void> {
      const snapshot = takeSnapshot(driver);
      const summary = summarize(page, snapshot);
      await (await store.slots()).save(slot, snapshot, summary);
      await afterSaving();
    },
    autosave: autosaver.saveNow,
    load,
    loadLatest,
    stop: undoAll(driver.on('entry', welcomeBack), autosaver.stop),
  };
}
