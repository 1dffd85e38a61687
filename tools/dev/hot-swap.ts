// Puts an edited project into the running game, on the same frame with the same input, or on the same line.

import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Failure } from '../../runtime/driver/driver-events.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import type { Project } from '../../runtime/project/project.ts';
import { takeReplay, takeSnapshot } from '../../runtime/runner/snapshot.ts';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import { replayFile } from '../../saves/replay-file.ts';
import type { Edited } from './messages.ts';
import type { TimeTravel } from './time-travel.ts';

const CARRIED = 'gameflag dev replay';
const RECORD_NAME = 'the running game';
const SUMMARY = { place: RECORD_NAME, playTime: 0, savedAt: 0 };

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'player' | 'status'>;

/** What the page was built around, and so cannot change without a reload. */
function pageShape({ game, actions }: Project): string {
  return JSON.stringify([game.id, game.width, game.height, actions]);
}

/**
 * A record of where the game is. Input is no guide in a story whose lines come and go, since the same presses
 * then end on another line. So there it is a save, which finds its line again.
 */
function recordBefore({ driver }: Parts, { files }: Edited): string {
  const save = takeSnapshot(driver);
  const holdsLines = (file: string): boolean =>
    /\.yarn$/i.test(file) || (file.endsWith('.json') && !!save.bookmarks);
  const isStory = files.some(holdsLines) || takeReplay(driver).bookmarks !== undefined;
  return isStory ? writeRecord(driver.project, save, SUMMARY) : replayFile(driver);
}

function carryOnFrom({ driver, overlay, player }: Parts, time: TimeTravel, text: string): Promise<unknown> {
  const bytes = new TextEncoder().encode(text);
  try {
    const record = readRecord(driver.project, RECORD_NAME, bytes);
    if (record.replay) return time.play(time.tapeOf(RECORD_NAME, bytes));
    const snapshot = snapshotOf(driver.project, record);
    const bookmarks = snapshot.bookmarks?.map((bookmark) => ({ ...bookmark, isPinned: true }));
    return driver.load({ ...snapshot, bookmarks }, player.handOver());
  } catch (error) {
    overlay.notify(`Starting again, since ${(error as Error).message}`);
    return driver.load({ gameflag: freshArray(driver.project.flags, 1) }, player.handOver());
  }
}

/** Resolves to false unless the page has just reloaded itself for an edit. */
export async function resumeAfterReload(page: Parts, time: TimeTravel): Promise<boolean> {
  const record = sessionStorage.getItem(CARRIED);
  sessionStorage.removeItem(CARRIED);
  if (record) await carryOnFrom(page, time, record);
  return record !== null;
}

export function createHotSwap(page: Parts, time: TimeTravel, manifestUrl: string): (edit: Edited) => void {
  const { driver, player, status } = page;
  /** Where the game was before a broken edit, for as long as that edit's error is what stops it. */
  let beforeBreak: { record: string; failure: Failure } | undefined;
  let queue = Promise.resolve();

  async function swap(record: string, { timestamp, files, faults }: Edited): Promise<void> {
    if (faults.length > 0) throw new Error(faults.map(formatFault).join('\n'));
    const url = Object.assign(new URL(manifestUrl), { search: `t=${timestamp}` });
    const edited: Project = (await import(/* @vite-ignore */ url.href)).default;
    if (pageShape(edited) !== pageShape(driver.project)) {
      sessionStorage.setItem(CARRIED, record);
      return location.reload();
    }
    driver.swap(edited, files);
    await player.read();
    await carryOnFrom(page, time, record);
  }

  async function apply(edit: Edited): Promise<void> {
    while (status.state === 'loading') await new Promise((resolve) => setTimeout(resolve, 10));
    const isStillBroken = beforeBreak !== undefined && beforeBreak.failure === driver.failure;
    const record = isStillBroken ? beforeBreak!.record : recordBefore(page, edit);
    await status.wait(swap(record, edit).catch((error) => driver.fail({ error })));
    beforeBreak = driver.failure && { record, failure: driver.failure };
  }

  return (edit): void => void (queue = queue.then(() => apply(edit)));
}
