// A page that is closing has no time to read what is stored before it writes. So it leaves its last autosave
// under a key of its own, and whichever tab next looks at the saves files that one like any other autosave.

import type { Project } from '../runtime/project/project.ts';
import type { Branch } from '../runtime/runner/playthrough.ts';
import type { Summary } from '../runtime/runner/save-store.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { summaryOn, writeAutosave } from './autosaves.ts';
import { writeRecord } from './record.ts';
import type { Shelf } from './shelf.ts';
import { exitKeyOf, readStored } from './slot-keys.ts';

interface ExitSave {
  branch: Branch;
  text: string;
}

export function leaveExitSave(
  project: Project,
  shelf: Shelf,
  branch: Branch,
  snapshot: Snapshot,
  summary: Summary,
): void {
  const text = writeRecord(project, snapshot, summaryOn(branch, summary));
  shelf.putAtOnce(exitKeyOf(branch), { branch, text } satisfies ExitSave);
}

/** One that this build cannot load waits for the build that can. So does one that there is no space to file. */
export async function fileExitSaves(project: Project, shelf: Shelf): Promise<void> {
  const keys = (await shelf.keys()).filter((key) => key.startsWith('exit/'));
  if (keys.length === 0) return;
  const saves = (await shelf.read(keys)).flatMap((value) => {
    const { branch, text } = Object(value) as ExitSave;
    const { record, snapshot } = readStored(project, text);
    return record && snapshot ? { branch, snapshot, summary: record.summary } : [];
  });
  for (const save of saves.toSorted((a, b) => a.summary.savedAt - b.summary.savedAt))
    await writeAutosave(project, shelf, save).catch(() => {});
}
