#!/usr/bin/env node
import { existsSync } from 'node:fs';

const compiled = new URL('../lib/tools/cli/main.js', import.meta.url);

if (existsSync(compiled)) {
  await import(compiled.href);
} else {
  console.error(
    'gameflag was installed without being built, which happens when install scripts are turned off.\n' +
      'Run "npm run prepare" in its folder, or install a tarball made by "npm pack".',
  );
  process.exitCode = 1;
}
