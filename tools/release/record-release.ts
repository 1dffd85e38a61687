// Adds a release to `released.json`, with the names that the game has today.

import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { namesSchema } from '../history/names.ts';
import { readExactly } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { RELEASED_FILE, releasedText } from '../project/released.ts';
import { labelsInCode } from './code-labels.ts';

/** Counts one more release, and returns its number and a way to take it back if the build then fails. */
export function recordRelease({ root, screens, history }: LoadedProject): { release: number; undo(): void } {
  const file = path.join(root, RELEASED_FILE);
  const before = existsSync(file) ? readExactly(root, RELEASED_FILE) : undefined;
  const today = history.at(-1)!;
  const inCode = screens
    .map((screen) => [screen.name, labelsInCode(root, screen)])
    .filter(([, labels]) => labels.length > 0);
  const names = namesSchema.parse({ ...today, labels: { ...today.labels, ...Object.fromEntries(inCode) } });
  writeFileSync(file, releasedText({ release: today.since, names: [...history.slice(0, -1), names] }));
  return { release: today.since, undo: () => (before ? writeFileSync(file, before) : rmSync(file)) };
}
