// What the running game does with its slots: save, autosave and load.

import type { Entry } from '../../driver/driver-events.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { Playthrough } from '../../runner/playthrough.ts';
import type { Autosaved, SaveStore, SlotView } from '../../runner/save-store.ts';
import { takeSnapshot } from '../../runner/snapshot.ts';
import { listen } from '../dom/lifetime.ts';
import { reportUnsaved } from '../page/notices.ts';
import type { Page } from '../page/page.ts';
import { Autosaver } from './autosave.ts';
import { labelContinue } from './continue-label.ts';
import { slotToContinue } from './continue-slot.ts';
import { storageLife } from './storage-life.ts';
import { summarize } from './summary.ts';

const SETBACKS = {
  updated: 'The game has been updated, so this save goes on from its last checkpoint.',
  'too-long': 'This save goes on from its last checkpoint, which was over 30 minutes before it.',
  'line-changed': 'An update has changed this scene, so this save goes on from an earlier point in it.',
  'scene-changed': 'An update has changed this scene, so part of it may be skipped or repeated.',
};

export interface Saving {
  readonly store: SaveStore;
  /** The one being played. */
  playthrough(): Playthrough;
  /** Resolves once the autosaves that are under way have been written. */
  settled(): Promise<void>;
  list(): Promise<SlotView[]>;
  save(slot: SlotView): Promise<void>;
  load(id: string): Promise<void>;
  loadLatest(): Promise<void>;
  stop: Undo;
}

type Parts = Pick<Page, 'driver' | 'loop' | 'overlay' | 'painter' | 'player' | 'status' | 'words'>;

export function startSaving(page: Parts & { store: SaveStore }): Saving {
  const { driver, loop, overlay, player, status, store, words } = page;
  const autosaver = new Autosaver({
    driver,
    store,
    now: () => loop.now,
    isAllowed: () => !player.isGuest,
    summarize: (snapshot) => summarize(page, snapshot),
    onSaved: afterAutosaving,
    onError: (error) => reportUnsaved(page, error),
  });
  let persistence: Promise<boolean> | undefined;

  async function afterSaving(): Promise<void> {
    // Asked only once there is something to lose, since Firefox puts the question to the player.
    persistence ??= navigator.storage?.persist?.().catch(() => false);
    player.retry();
    await player.read();
  }

  function afterAutosaving({ isTakenOver, removed }: Autosaved): Promise<void> {
    const notices = [
      isTakenOver && words.say('Another tab is playing this game, so this one now has its own autosave.'),
      removed &&
        words.say(
          'To make room, the autosave of your shortest playthrough ({}) was deleted. Load has an Undo for it.',
          removed.place,
        ),
    ].filter(Boolean);
    if (notices.length > 0) overlay.notify(notices.join(' '));
    return afterSaving();
  }

  function welcomeBack({ snapshot, isMidScreen, setback }: Entry): void {
    const notices = [
      snapshot?.origin?.isPrevious && words.say('That save was damaged, so the one before it was loaded.'),
      setback && words.say(SETBACKS[setback]),
    ].filter(Boolean);
    if (notices.length > 0) overlay.notify(notices.join(' '));
    // A fight must not start again before the player has their hands on the keys.
    if (isMidScreen) status.pause();
  }

  async function list(): Promise<SlotView[]> {
    await autosaver.settled();
    return (await store.slots()).list();
  }

  async function load(id: string): Promise<void> {
    await autosaver.settled();
    const snapshot = await (await store.slots()).load(id);
    await driver.load(snapshot, player.handOver());
  }

  function close(): void {
    autosaver.consider('closing');
    void autosaver.settled().then(() => store.close());
  }

  if (storageLife(player) === 'until the page closes')
    overlay.notify(words.say('This browser is not letting the game store anything, so saves will not last.'));
  if (storageLife(player) === 'until the browser quits')
    overlay.notify(
      words.say('On this page, saves are erased when the browser quits. The menu shows how to keep them.'),
    );
  // A reloaded page may have gone straight into a save, before this code arrived.
  if (driver.entry?.snapshot?.origin) welcomeBack(driver.entry);
  return {
    store,
    playthrough: () => autosaver.branch.playthrough,
    settled: () => autosaver.settled(),
    list,
    async save(slot): Promise<void> {
      const snapshot = takeSnapshot(driver);
      const summary = summarize(page, snapshot);
      await (await store.slots()).save(slot, autosaver.branch, snapshot, summary);
      await afterSaving();
    },
    load,
    async loadLatest(): Promise<void> {
      const slot = slotToContinue(await list());
      if (slot?.canLoad) await load(slot.id);
      else status.openMenu({ tab: 'load' });
    },
    stop: undoAll(
      autosaver.stop,
      close,
      labelContinue(page, async () => slotToContinue(await list())),
      driver.on('entry', welcomeBack),
      loop.on('after', () => autosaver.consider('playing')),
      status.on(
        'change',
        (state) => (state === 'paused' || state === 'menu') && autosaver.consider('pausing'),
      ),
      // A phone may end a hidden page with no further word. Safari closes a page without hiding it first.
      listen(document, 'visibilitychange', () => document.hidden && autosaver.consider('closing')),
      listen(window, 'pagehide', () => autosaver.consider('closing')),
    ),
  };
}
