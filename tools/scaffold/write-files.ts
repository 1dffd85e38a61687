// Writes files into a project without ever replacing one.

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Contents, by path from the project's root. */
export type FileSet = ReadonlyMap<string, Buffer>;

/** Text files count as the same if only their line endings differ, since Git on Windows changes those. */
function isSame(file: string, a: Buffer, b: Buffer): boolean {
  const lines = (bytes: Buffer): string => bytes.toString('latin1').replaceAll('\r\n', '\n');
  return a.equals(b) || (/\.([jt]s|json|t[ms]?[xj])$/.test(file) && lines(a) === lines(b));
}

function obstacleTo(root: string, file: string, bytes: Buffer): string | undefined {
  const full = path.join(root, file);
  if (existsSync(full))
    return statSync(full).isFile() && isSame(file, readFileSync(full), bytes) ? undefined : file;
  let folder = path.posix.dirname(file);
  while (folder !== '.' && !existsSync(path.join(root, folder))) folder = path.posix.dirname(folder);
  return statSync(path.join(root, folder)).isDirectory() ? undefined : folder;
}

/** The paths at which something different is in the way. */
export function conflictsIn(root: string, files: FileSet): string[] {
  return [...new Set([...files].flatMap(([file, bytes]) => obstacleTo(root, file, bytes) ?? []))];
}

/** Returns the paths that were new. */
export function writeNewFiles(root: string, files: FileSet): string[] {
  const missing = [...files].filter(([file]) => !existsSync(path.join(root, file)));
  for (const [file, bytes] of missing) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), bytes, { flag: 'wx' });
  }
  return missing.map(([file]) => file);
}
