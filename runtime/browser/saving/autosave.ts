// Autosaves soon after each checkpoint, and now and then in between, because a write begun as the page
// closes is often lost. What to save is taken at once; only the writing waits.

import { PLAY_TIME } from '../../array/cells.ts';
import type { Entry } from '../../driver/driver-events.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { SaveStore, Summary } from '../../runner/save-store.ts';
import { type Snapshot, takeSnapshot } from '../../runner/snapshot.ts';
import { listen } from '../dom/lifetime.ts';
import { reportUnsaved } from '../page/notices.ts';
import type { Page } from '../page/page.ts';
import { summarize } from './summary.ts';

const AFTER_CHECKPOINT_MS = 1000;
const DURING_PLAY_MS = 15_000;

export interface Autosaver {
  saveNow(): void;
  /** Resolves once every autosave taken so far has been written, or has failed. */
  settled(): Promise<void>;
  /** Saves one last time. */
  stop: Undo;
}

type Parts = Pick<Page, 'driver' | 'loop' | 'overlay' | 'painter' | 'player' | 'status' | 'words'>;

export function startAutosaving(
  page: Parts & { store: SaveStore },
  afterSaving: () => Promise<void>,
): Autosaver {
  const { driver, loop, overlay, player, status, store, words } = page;
  let saved: { checkpoint?: Int32Array; frame: number; at: number } = { frame: 0, at: -Infinity };
  let queue = Promise.resolve();
  let waiting = 0;
  /** The latest write failed, so it is tried again even if nothing new happens. */
  let isOwed = false;

  /** The first screen is left out unless it asks: booting a game must not push out an autosave. */
  function isWanted(): boolean {
    const { visit, project, failure } = driver;
    if (!visit || failure || player.isGuest) return false;
    return visit.definition.saves ?? (visit.hasCheckpointed || visit.screen !== project.game.firstScreen);
  }

  async function write(snapshot: Snapshot, summary: Summary): Promise<void> {
    isOwed = true;
    const hasMoved = await (await store.slots()).autosave(snapshot, summary);
    isOwed = false;
    if (hasMoved)
      overlay.notify(words.say('Another tab is playing this game, so this one now has its own autosave.'));
    await afterSaving();
  }

  function enqueue(task: () => Promise<void>): void {
    waiting++;
    queue = queue
      .then(task)
      .catch((error) => reportUnsaved(page, error))
      .finally(() => waiting--);
  }

  function markSaved(checkpoint: Int32Array): void {
    saved = { checkpoint, frame: driver.visit!.frame, at: loop.now };
  }

  /** When `leaving`, only a new checkpoint is saved: the next screen may be one that saves nothing. */
  function consider(moment: 'playing' | 'pausing' | 'leaving'): void {
    if (!isWanted() || (waiting > 0 && moment === 'playing')) return;
    const { checkpoint, visit } = driver;
    const isNewCheckpoint = checkpoint !== saved.checkpoint;
    const hasPlayedOn = moment !== 'leaving' && !visit!.hasCheckpointed && visit!.frame !== saved.frame;
    if (!isNewCheckpoint && !hasPlayedOn && !(isOwed && waiting === 0)) return;
    const interval = isNewCheckpoint ? AFTER_CHECKPOINT_MS : DURING_PLAY_MS;
    if (moment === 'playing' && loop.now - saved.at < interval) return;
    markSaved(checkpoint);
    const snapshot = moment === 'leaving' ? { gameflag: checkpoint } : takeSnapshot(driver);
    const summary = summarize(page, snapshot);
    enqueue(() => write(snapshot, summary));
  }

  function onEntry({ cause, checkpoint }: Entry): void {
    // A game that has only just been loaded has nothing new in it.
    if (cause === 'load' && isWanted()) markSaved(checkpoint);
    // Play time starts again only in a new game, whose autosaves must not replace the last one's.
    if (cause === 'jump' && driver.gameflag[PLAY_TIME] === 0)
      enqueue(async () => (await store.slots()).leaveAutosave());
  }

  function saveNow(): void {
    if (!driver.isLoading) consider('pausing');
  }

  if (driver.entry && !driver.isLoading) onEntry(driver.entry);
  return {
    saveNow,
    settled: () => queue,
    stop: undoAll(
      () => void queue.then(() => store.close()),
      saveNow,
      driver.on('entry', onEntry),
      driver.on('frame', (request) => request?.type === 'jump' && consider('leaving')),
      loop.on('after', () => consider('playing')),
      status.on('change', (state) => state === 'paused' && saveNow()),
      // A page is often closed from its menu.
      listen(document, 'visibilitychange', () => document.hidden && saveNow()),
    ),
  };
}
