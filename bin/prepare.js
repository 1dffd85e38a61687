// Compiles the package to a clean `lib/`. It is plain JavaScript, because it runs before anything is built.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const config = fileURLToPath(new URL('../tsconfig.package.json', import.meta.url));
const lib = fileURLToPath(new URL('../lib', import.meta.url));

// Only what changed is touched: installing one linked project runs this while another may be using `lib/`.
function updateLibFrom(compiled) {
  fs.mkdirSync(lib, { recursive: true });
  const wanted = new Set(fs.readdirSync(compiled, { recursive: true }));
  for (const name of fs.readdirSync(lib, { recursive: true }))
    if (!wanted.has(name)) fs.rmSync(path.join(lib, name), { recursive: true, force: true });
  for (const name of wanted) {
    const [from, to] = [path.join(compiled, name), path.join(lib, name)];
    if (fs.statSync(from).isDirectory()) continue;
    if (!fs.existsSync(to) || !fs.readFileSync(from).equals(fs.readFileSync(to))) fs.cpSync(from, to);
  }
}

// npm also prepares a folder that is linked to, and an unpacked tarball has its `lib/` but no source.
if (fs.existsSync(config)) {
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const compiled = fs.mkdtempSync(path.join(tmpdir(), 'gameflag-lib-'));
  // Checking is for `npm run typecheck`. Here it would only slow every install.
  const args = [compiler, '-p', config, '--noCheck', '--outDir', compiled];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
  if (process.exitCode === 0) updateLibFrom(compiled);
  fs.rmSync(compiled, { recursive: true });
}
