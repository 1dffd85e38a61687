// The only files that the editor may read and write.

import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { normalizePath } from 'vite';
import type { Change } from '../shared/protocol.ts';

const EDITABLE = /^(game\.ts|stages(\/[^./\\:][^/\\:]*)+\.(json|yarn|tmx|tmj))$/i;

/** Where a path leads once links are followed. It need not exist yet. */
function realPathOf(full: string): string {
  if (lstatSync(full, { throwIfNoEntry: false })) return realpathSync(full);
  return path.join(realPathOf(path.dirname(full)), path.basename(full));
}

function fullPathOf(root: string, file: string): string {
  const full = EDITABLE.test(file) ? realPathOf(path.join(root, file)) : root;
  if (!EDITABLE.test(normalizePath(path.relative(root, full))))
    throw new Error(`the editor changes only game.ts and the stage files inside stages/, and not ${file}`);
  return full;
}

export function readText(root: string, file: string): string | null {
  const full = fullPathOf(root, file);
  if (!existsSync(full)) return null;
  const bytes = readFileSync(full);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(`${file} is not UTF-8 text; save it as UTF-8`);
  }
}

/** Through a second file, so that a crash or a full disk never leaves half of one. */
function put(full: string, text: string | null): void {
  if (text === null) return rmSync(full, { force: true });
  const draft = path.join(path.dirname(full), `.${path.basename(full)}.saving`);
  const { mode } = statSync(full, { throwIfNoEntry: false }) ?? {};
  // Renaming would replace even a file that is marked read-only.
  if (mode !== undefined) accessSync(full, constants.W_OK);
  mkdirSync(path.dirname(full), { recursive: true });
  try {
    writeFileSync(draft, text, { mode });
    renameSync(draft, full);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Gives the files that no longer hold their `before`. If there are any, or if a write fails, nothing is changed. */
export function writeChanges(root: string, changes: readonly Change[]): string[] {
  const stale = changes.filter(({ file, before }) => readText(root, file) !== before);
  if (stale.length > 0) return stale.map(({ file }) => file);
  // Deletions come last, so that a crash in the middle of a rename leaves two copies and not none.
  const inOrder = changes.toSorted((a, b) => Number(a.after === null) - Number(b.after === null));
  for (const [done, { file, after }] of inOrder.entries()) {
    try {
      put(fullPathOf(root, file), after);
    } catch (error) {
      for (const each of inOrder.slice(0, done)) put(fullPathOf(root, each.file), each.before);
      throw new Error(`${file} could not be written: ${(error as NodeJS.ErrnoException).code}`, {
        cause: error,
      });
    }
  }
  return [];
}
