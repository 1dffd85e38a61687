// The package is on no registry, so a new project depends on whatever this copy was installed from.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath } from 'vite';

interface Records {
  packages?: Record<string, { resolved?: string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function readRecords(host: string, file: string): Records {
  const full = path.join(host, file);
  return existsSync(full) ? JSON.parse(readFileSync(full, 'utf8')) : {};
}

/** A lock file comes first, because it pins a git URL to its commit. Other package managers leave none of npm's. */
function recordedSource(host: string, copy: string): string | undefined {
  const key = normalizePath(path.relative(host, copy));
  const { dependencies, devDependencies } = readRecords(host, 'package.json');
  return (
    readRecords(host, 'node_modules/.package-lock.json').packages?.[key]?.resolved ??
    readRecords(host, 'package-lock.json').packages?.[key]?.resolved ??
    dependencies?.gameflag ??
    devDependencies?.gameflag
  );
}

/** What to write after `"gameflag":` in a package.json anywhere on this machine, to get the copy in this folder. */
export function packageSource(copy: string): string {
  const folder = normalizePath(copy);
  // npx installs into a project of its own, so it has a host too. A checkout has none.
  const host = /^(.*?\/)node_modules\//.exec(folder)?.[1];
  const source = host && recordedSource(host, copy);
  if (!source) return `file:${folder}`;
  if (!source.startsWith('file:')) return source;
  const file = path.resolve(host, source.slice('file:'.length));
  // A tarball is often deleted once it is installed.
  return `file:${existsSync(file) ? normalizePath(file) : folder}`;
}
