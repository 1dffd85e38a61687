import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { temporaryFolder } from '../browser/harness/index.ts';

/** Unpacks a zip file into a new temporary folder, and returns that folder. */
export function unzipToFolder(zip: string): string {
  const folder = temporaryFolder();
  const files = unzipSync(readFileSync(zip), { filter: ({ name }) => !name.endsWith('/') });
  for (const [file, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), bytes);
  }
  return folder;
}
