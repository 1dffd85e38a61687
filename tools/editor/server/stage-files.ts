// The only files that the editor may read and write.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Change } from '../shared/protocol.ts';

function fullPath(root: string, file: string): string {
  if (path.posix.normalize(file) !== file || !/^(game\.ts|stages\/[^\\]+\.(json|yarn|tmx|tmj))$/.test(file))
    throw new Error(`${file} is not a stage file`);
  return path.join(root, file);
}

export function readText(root: string, file: string): string | null {
  const full = fullPath(root, file);
  return existsSync(full)
    ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(full))
    : null;
}

export function writeChanges(root: string, changes: readonly Change[]): void {
  for (const { file, before } of changes)
    if (readText(root, file) !== before) throw new Error(`${file} was changed in another program`);
  for (const { file, after } of changes) {
    const full = fullPath(root, file);
    mkdirSync(path.dirname(full), { recursive: true });
    if (after === null) rmSync(full, { force: true });
    else writeFileSync(full, after);
  }
}
