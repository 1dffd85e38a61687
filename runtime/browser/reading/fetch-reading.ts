// The code for the backlog, rollback, skip, auto and voice is downloaded only by a game that comes to a dialogue.

import { type Undo, undoAll } from '../../driver/events.ts';
import { whenReady } from '../dom/lifetime.ts';
import type { PictureMarks } from '../devices/picture-marks.ts';
import type { Page } from '../page/page.ts';
import type { Reading } from './reading.ts';

export interface FetchedReading {
  /** Absent until it has been needed, and has arrived. */
  readonly current: Reading | undefined;
  stop: Undo;
}

export function fetchReading(page: Page, marks: PictureMarks): FetchedReading {
  const { driver } = page;
  let current: Reading | undefined;
  let cancel: Undo | undefined;
  /** The line at which the download failed. It is tried again at the next. */
  let failedAt: { line: unknown } | undefined;

  function consider(): void {
    const { script, shownLine } = driver.visit ?? {};
    if (cancel || !(script || shownLine) || (failedAt && failedAt.line === shownLine)) return;
    cancel = whenReady(
      import('./reading.ts'),
      ({ startReading }) => (current = startReading(page, marks)).stop,
      (): void => {
        failedAt = { line: driver.visit?.shownLine };
        cancel = undefined;
      },
    );
  }

  consider();
  return {
    get current(): Reading | undefined {
      return current;
    },
    stop: undoAll(driver.on('frame', consider), driver.on('entry', consider), () => cancel?.()),
  };
}
