// Brings a save that was made in a script up to date with the stages, which may have been edited since.

import { CALLER_CELLS, LABEL, STACK, STACK_DEPTH } from '../array/cells.ts';
import { screenId } from '../array/ids.ts';
import type { Host } from '../assets/host.ts';
import { viewFlags } from '../flags/view.ts';
import { placeOfIds } from '../project/places.ts';
import { type Bookmark, labelCell, type Relocated } from '../runner/bookmarks.ts';
import { loadScreen } from '../runner/load-screen.ts';
import type { Runner } from '../runner/runner.ts';
import type { Snapshot } from '../runner/snapshot.ts';
import { startVisit } from '../runner/visit.ts';

/** No script has this label, so a screen that starts from it plays nothing. */
const TRIAL_LABEL = 'trial:';

/** A copy of the array that starts the screen at this depth. */
function trialArray(gameflag: Int32Array, depth: number): Int32Array {
  const trial = gameflag.slice();
  if (depth < gameflag[STACK_DEPTH])
    CALLER_CELLS.forEach((cell, i) => (trial[cell] = gameflag[STACK + depth * CALLER_CELLS.length + i]));
  trial[STACK_DEPTH] = depth;
  trial[LABEL] = screenId(TRIAL_LABEL);
  return trial;
}

/** For a screen that makes its scripts after `main`, and so cannot be asked: only a label can be trusted. */
function lastLabelOf(bookmark: Bookmark, isCaller: boolean): Relocated {
  const last = bookmark.fallbacks.at(-1);
  if (isCaller || last?.gameflag[LABEL] === bookmark.label) return { label: bookmark.label, bookmark };
  if (!last) return { label: screenId(TRIAL_LABEL), setback: 'scene-changed' };
  return { label: last.gameflag[LABEL], gameflag: last.gameflag, setback: 'line-changed' };
}

async function relocate(
  { project, resources }: Runner,
  host: Host,
  gameflag: Int32Array,
  bookmark: Bookmark,
): Promise<Relocated> {
  const trial = trialArray(gameflag, bookmark.depth);
  const loaded = await loadScreen(project, host, resources, placeOfIds(project, trial[0], trial[1]));
  if ((loaded.data?.fingerprint ?? 0) === bookmark.fingerprint) return { label: bookmark.label, bookmark };
  // Only `main` knows the screen's events and commands, so it is run on a copy of the array.
  const { script } = startVisit(project, host, trial, viewFlags(trial, project.flags), loaded, []);
  return script?.relocate(bookmark) ?? lastLabelOf(bookmark, bookmark.depth < gameflag[STACK_DEPTH]);
}

export async function followEdits(runner: Runner, host: Host, snapshot: Snapshot): Promise<Snapshot> {
  const gameflag = snapshot.gameflag.slice();
  const bookmarks: Bookmark[] = [];
  let setback: Snapshot['setback'];
  for (const saved of snapshot.bookmarks ?? []) {
    const found = await relocate(runner, host, gameflag, saved);
    if (found.bookmark) bookmarks.push(found.bookmark);
    setback = found.setback ?? setback;
    if (found.gameflag) {
      // The callers' labels are already up to date.
      const callers = gameflag.slice(STACK, STACK + saved.depth * CALLER_CELLS.length);
      gameflag.set(found.gameflag);
      gameflag.set(callers, STACK);
    }
    gameflag[labelCell(gameflag, saved.depth)] = found.label;
    // The screens that this script had called are forgotten with the rest of what came after.
    if (found.gameflag) break;
  }
  return { ...snapshot, gameflag, bookmarks, ...(setback && { setback, replay: undefined }) };
}
