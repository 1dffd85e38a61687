// Puts an edited project into the running game, on the same frame with the same input.

import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Failure } from '../../runtime/driver/driver-events.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import type { Project } from '../../runtime/project/project.ts';
import { replayFile } from '../../saves/replay-file.ts';
import type { Edited } from './messages.ts';
import type { TimeTravel } from './time-travel.ts';

const CARRIED = 'gameflag dev replay';

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'player' | 'status'>;

/** What the page was built around, and so cannot change without a reload. */
function pageShape({ game, actions }: Project): string {
  return JSON.stringify([game.id, game.width, game.height, actions]);
}

function carryOnFrom({ driver, overlay, player }: Parts, time: TimeTravel, replay: string): Promise<unknown> {
  try {
    return time.play(time.tapeOf('the running game', new TextEncoder().encode(replay)));
  } catch (error) {
    overlay.notify(`Starting again, since ${(error as Error).message}`);
    return driver.load({ gameflag: freshArray(driver.project.flags, 1) }, player.handOver());
  }
}

/** Resolves to false unless the page has just reloaded itself for an edit. */
export async function resumeAfterReload(page: Parts, time: TimeTravel): Promise<boolean> {
  const replay = sessionStorage.getItem(CARRIED);
  sessionStorage.removeItem(CARRIED);
  if (replay) await carryOnFrom(page, time, replay);
  return replay !== null;
}

export function createHotSwap(page: Parts, time: TimeTravel, manifestUrl: string): (edit: Edited) => void {
  const { driver, player, status } = page;
  /** Where the game was before a broken edit, for as long as that edit's error is what stops it. */
  let beforeBreak: { replay: string; failure: Failure } | undefined;
  let queue = Promise.resolve();

  async function swap(replay: string, { timestamp, files, faults }: Edited): Promise<void> {
    if (faults.length > 0) throw new Error(faults.map(formatFault).join('\n'));
    const url = Object.assign(new URL(manifestUrl), { search: `t=${timestamp}` });
    const edited: Project = (await import(/* @vite-ignore */ url.href)).default;
    if (pageShape(edited) !== pageShape(driver.project)) {
      sessionStorage.setItem(CARRIED, replay);
      return location.reload();
    }
    driver.swap(edited, files);
    await player.read();
    await carryOnFrom(page, time, replay);
  }

  async function apply(edit: Edited): Promise<void> {
    while (status.state === 'loading') await new Promise((resolve) => setTimeout(resolve, 10));
    const isStillBroken = beforeBreak !== undefined && beforeBreak.failure === driver.failure;
    const replay = isStillBroken ? beforeBreak!.replay : replayFile(driver);
    await status.wait(swap(replay, edit).catch((error) => driver.fail({ error })));
    beforeBreak = driver.failure && { replay, failure: driver.failure };
  }

  return (edit): void => void (queue = queue.then(() => apply(edit)));
}
