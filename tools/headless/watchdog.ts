// Stops a screen's code that never returns. Only `vm` can interrupt a loop, and it starts a thread for each
// call, which costs more than a frame does. So frames are watched in batches.

import { createContext, Script } from 'node:vm';
import type { Host } from '../../runtime/assets/host.ts';
import { Driver } from '../../runtime/driver/driver.ts';
import type { Project } from '../../runtime/project/project.ts';
import { withScreenLoader } from './screen-loader.ts';
import { TIMEOUT_SECONDS } from './timeout.ts';

const BATCH_SECONDS = 0.25;

const context = createContext();
const script = new Script('work()');

export class EndlessLoop extends Error {}

function watched<Result>(work: () => Result): Result {
  context.work = work;
  try {
    const timeout = Math.ceil((TIMEOUT_SECONDS + BATCH_SECONDS) * 1000);
    return script.runInContext(context, { timeout, displayErrors: false });
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isTimeout ? new EndlessLoop() : error;
  }
}

/** Calls `playFrame` until it returns false. Throws `EndlessLoop` if one call does not return. */
function playWhile(playFrame: () => boolean): void {
  function playBatch(): boolean {
    // Not `performance.now`, which a playtest fakes.
    const end = process.uptime() + BATCH_SECONDS;
    while (playFrame()) if (process.uptime() > end) return true;
    return false;
  }
  while (watched(playBatch));
}

/** A driver that throws `EndlessLoop` if `main` or an update does not return. */
export function createWatchedDriver(project: Project, host: Host): Driver {
  // `main` runs after an `await`, outside any batch, so it is watched by itself.
  const withWatchedMain = withScreenLoader(project, async (entry) => {
    const screen = (await entry.load()).default;
    return { default: { ...screen, main: (given) => watched(() => screen.main(given)) } };
  });
  return new Driver(withWatchedMain, host, { repeat: playWhile });
}
