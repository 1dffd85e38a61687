// Stops a screen's code that never returns. Only `vm` can interrupt a loop, and it starts a thread each time
// it is asked to, which costs more than a frame. So frames are watched in batches.

import { createContext, Script } from 'node:vm';
import type { ScreenEntry } from '../../runtime/project/project.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';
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
export function playWhile(playFrame: () => boolean): void {
  function playBatch(): boolean {
    // Not `performance.now`, which a playtest makes up.
    const end = process.uptime() + BATCH_SECONDS;
    while (playFrame()) if (process.uptime() > end) return true;
    return false;
  }
  while (watched(playBatch));
}

/** The runner calls `main` after an `await`, where no batch reaches. */
export function withWatchedMain(entry: ScreenEntry): ScreenEntry {
  async function load(): Promise<{ default: Screen }> {
    const screen = (await entry.load()).default;
    return { default: { ...screen, main: (given) => watched(() => screen.main(given)) } };
  }
  return { ...entry, load };
}
