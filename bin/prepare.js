// Compiles the package to a clean `lib/`. It is plain JavaScript, because it runs before anything is built.

import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const config = fileURLToPath(new URL('../tsconfig.package.json', import.meta.url));

// npm also prepares a folder that is linked to, and an unpacked tarball has its `lib/` but no source.
if (existsSync(config)) {
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  rmSync(new URL('../lib', import.meta.url), { recursive: true, force: true });
  // Checking is for `npm run typecheck`. Here it would only slow every install.
  const { status } = spawnSync(process.execPath, [compiler, '-p', config, '--noCheck'], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
