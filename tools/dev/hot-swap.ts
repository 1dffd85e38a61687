// Puts an edited project into the running game, on the same frame with the same input.

import { freshArray } from '../../runtime/flags/fresh-array.ts';
import { Player } from '../../runtime/browser/player.ts';
import type { Session } from '../../runtime/browser/session.ts';
import type { Project } from '../../runtime/project/project.ts';
import { Runner } from '../../runtime/runner/runner.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { replayFile } from '../../saves/replay-file.ts';
import type { Edited } from './messages.ts';
import type { TimeTravel } from './time-travel.ts';

const CARRIED = 'gameflag dev replay';

/** What the page was built around, and so cannot change without a reload. */
function pageShape({ game, actions }: Project): string {
  return JSON.stringify([game.id, game.width, game.height, actions]);
}

async function carryOnFrom(session: Session, time: TimeTravel, file: string): Promise<void> {
  let tape;
  try {
    tape = time.tapeOf('the running game', new TextEncoder().encode(file));
  } catch (error) {
    session.overlay.notify(`Starting again, since ${(error as Error).message}`);
    return session.start(freshArray(session.runner.project.flags, 1));
  }
  await time.play(tape);
}

/** Resolves to false unless the page has just reloaded itself for an edit. */
export async function resumeAfterReload(session: Session, time: TimeTravel): Promise<boolean> {
  const file = sessionStorage.getItem(CARRIED);
  sessionStorage.removeItem(CARRIED);
  if (file) await carryOnFrom(session, time, file);
  return file !== null;
}

export function createHotSwap(
  session: Session,
  time: TimeTravel,
  manifestUrl: string,
): (edit: Edited) => void {
  /** Where the game was before a broken edit, for as long as that edit's error is what stops it. */
  let kept: { file: string; failure: Session['failure']; wasPaused: boolean } | undefined;
  let queue = Promise.resolve();

  async function swap(file: string, { timestamp, faults }: Edited): Promise<void> {
    if (faults.length > 0) throw new Error(faults.map(formatFault).join('\n'));
    const { project } = session.runner;
    const url = Object.assign(new URL(manifestUrl), { search: `t=${timestamp}` });
    const edited: Project = (await import(/* @vite-ignore */ url.href)).default;
    if (pageShape(edited) !== pageShape(project)) {
      sessionStorage.setItem(CARRIED, file);
      return location.reload();
    }
    // In place, so that the save slots, which hold the project too, see the new flags.
    Object.assign(project, edited);
    const old = session.runner;
    session.runner = new Runner(project, session.host, old.resources);
    session.player = new Player(project, session.store, (error) => session.reportUnsaved(error));
    await session.player.read();
    await carryOnFrom(session, time, file);
  }

  async function apply(edit: Edited): Promise<void> {
    while (session.state === 'loading') await new Promise((resolve) => setTimeout(resolve, 10));
    if (!kept || kept.failure !== session.failure || !session.failure) {
      kept = { file: replayFile(session.runner), failure: undefined, wasPaused: session.state === 'paused' };
    }
    const { file, wasPaused } = kept;
    session.runner.resources.forget(edit.files);
    session.setState('loading');
    await swap(file, edit).catch((error) => session.fail(error));
    kept.failure = session.failure;
    if (wasPaused) session.pause();
  }

  return (edit): void => void (queue = queue.then(() => apply(edit)));
}
