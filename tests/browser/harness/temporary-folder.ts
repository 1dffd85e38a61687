import { mkdtempSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';

/** An empty folder, removed when the test run ends. */
export function temporaryFolder(): string {
  // Vite compares real paths, and macOS reaches its temporary folder through a link.
  return realpathSync(mkdtempSync(path.join(inject('temporaryRoot'), 'folder-')));
}
