// Puts an edited project into the running game, on the same frame with the same input, or on the same line.

import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import type { Project } from '../../runtime/project/project.ts';
import { takeReplay, takeSnapshot } from '../../runtime/runner/snapshot.ts';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import type { Edited } from './messages.ts';
import type { TimeTravel } from './time-travel.ts';

const CARRIED = 'gameflag dev place';
const RECORD_NAME = 'the running game';
const SUMMARY = { place: RECORD_NAME, playTime: 0, savedAt: 0 };

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'player' | 'status'>;

/** Where the game is, in terms that outlast an edit. */
interface GamePlace {
  /** The text of a save or of a replay. */
  record: string;
  /** Of a replay: how far along it the game is. */
  tick?: number;
  followsJumps?: boolean;
}

/** What the page was built around, and so cannot change without a reload. */
function pageShape({ game, actions }: Project): string {
  return JSON.stringify([game.id, game.width, game.height, actions]);
}

/**
 * Input is no guide in a story whose lines come and go, since the same presses then end on another line. So there
 * the record is a save, which finds its line again.
 */
function placeBefore({ driver }: Parts, { tape, tick, length }: TimeTravel, { files }: Edited): GamePlace {
  const save = takeSnapshot(driver);
  const holdsLines = (file: string): boolean =>
    /\.yarn$/i.test(file) || (file.endsWith('.json') && !!save.bookmarks);
  const isStory = files.some(holdsLines) || takeReplay(driver).bookmarks !== undefined;
  if (isStory && tick === length && tick > 0) return { record: writeRecord(driver.project, save, SUMMARY) };
  const replay = { ...tape.recording, fingerprint: 0, hash: '' };
  const record = writeRecord(driver.project, { gameflag: tape.gameflag, replay }, SUMMARY);
  return { record, tick, followsJumps: tape.followsJumps };
}

function carryOnFrom(
  { driver, overlay, player }: Parts,
  time: TimeTravel,
  place: GamePlace,
): Promise<unknown> {
  const { tick, followsJumps } = place;
  const bytes = new TextEncoder().encode(place.record);
  try {
    const record = readRecord(driver.project, RECORD_NAME, bytes);
    if (record.replay) return time.play({ ...time.tapeOf(RECORD_NAME, bytes), followsJumps }, tick);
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
  const place = sessionStorage.getItem(CARRIED);
  sessionStorage.removeItem(CARRIED);
  if (place) await carryOnFrom(page, time, JSON.parse(place));
  return place !== null;
}

/** The function that it returns resolves when the edit is in the game. */
export function createHotSwap(
  page: Parts,
  time: TimeTravel,
  manifestUrl: string,
): (edit: Edited) => Promise<void> {
  const { driver, player, status } = page;
  /** Where the game was before a broken edit, until a screen next starts. */
  let beforeBreak: GamePlace | undefined;
  let runningVersion: string | undefined;
  let queue = Promise.resolve();
  driver.on('entry', () => (beforeBreak = undefined));

  async function swap(place: GamePlace, { timestamp, version, files, faults }: Edited): Promise<void> {
    if (faults.length > 0) throw Object.assign(new Error(faults.map(formatFault).join('\n')), { faults });
    const url = Object.assign(new URL(manifestUrl), { search: `t=${timestamp}` });
    const edited: Project =
      version === runningVersion ? driver.project : (await import(/* @vite-ignore */ url.href)).default;
    if (pageShape(edited) !== pageShape(driver.project)) {
      sessionStorage.setItem(CARRIED, JSON.stringify(place));
      return location.reload();
    }
    runningVersion = version;
    driver.swap(edited, files);
    await player.read();
    await carryOnFrom(page, time, place);
  }

  async function apply(edit: Edited): Promise<void> {
    while (status.state === 'loading') await new Promise((resolve) => setTimeout(resolve, 10));
    const place = beforeBreak ?? placeBefore(page, time, edit);
    await status.wait(swap(place, edit).catch((error) => driver.fail({ error })));
    beforeBreak = driver.failure && place;
  }

  return (edit) => (queue = queue.then(() => apply(edit)));
}
