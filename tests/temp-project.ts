// A small game in a real folder, for tests of the tools that read one.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** By path from the root. `undefined` leaves a file out, or deletes it. */
export type Files = Record<string, string | Uint8Array | undefined>;

export interface TempProject {
  root: string;
  write(files: Files): void;
}

const SMALLEST_GAME: Files = {
  'package.json': '{ "type": "module" }\n',
  'game.ts': `import { defineGame } from 'gameflag';
export default defineGame({ id: 'test', title: 'Test' });
`,
  'screens/title.ts': `import { defineScreen } from 'gameflag';
export default defineScreen({ main: () => ({}) });
`,
};

/** Writes `files` over a game with one empty `title` screen. Call it inside a test, whose end removes it. */
export function tempProject(files: Files = {}): TempProject {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  function write(changes: Files): void {
    for (const [file, content] of Object.entries(changes)) {
      const full = path.join(root, file);
      mkdirSync(path.dirname(full), { recursive: true });
      if (content === undefined) rmSync(full, { force: true });
      else writeFileSync(full, content);
    }
  }

  write({ ...SMALLEST_GAME, ...files });
  // Only zod is linked, not all of node_modules, so that Vite's cache stays in the temporary folder.
  mkdirSync(path.join(root, 'node_modules'), { recursive: true });
  const zod = realpathSync(path.join(import.meta.dirname, '../node_modules/zod'));
  symlinkSync(zod, path.join(root, 'node_modules/zod'), 'junction');
  return { root, write };
}
