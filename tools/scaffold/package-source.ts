// The package is on no registry, so a new project depends on whatever this copy was installed from.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath } from 'vite';

interface NpmFile {
  packages?: Record<string, { resolved?: string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function readNpmFile(project: string, file: string): NpmFile {
  const full = path.join(project, file);
  return existsSync(full) ? JSON.parse(readFileSync(full, 'utf8')) : {};
}

/**
 * npm's lock files are tried first, because they pin a git URL to its commit. With another package manager
 * there is only package.json.
 */
function recordedSource(project: string, copy: string): string | undefined {
  const key = normalizePath(path.relative(project, copy));
  const { dependencies, devDependencies } = readNpmFile(project, 'package.json');
  return (
    readNpmFile(project, 'node_modules/.package-lock.json').packages?.[key]?.resolved ??
    readNpmFile(project, 'package-lock.json').packages?.[key]?.resolved ??
    dependencies?.gameflag ??
    devDependencies?.gameflag
  );
}

/**
 * What to write after `"gameflag":` in a package.json anywhere on this machine, to get the copy in this
 * folder.
 */
export function packageSource(copy: string): string {
  const folder = normalizePath(copy);
  // The project that this copy is installed in. npx makes a temporary one, and a checkout is in none.
  const project = /^(.*?\/)node_modules\//.exec(folder)?.[1];
  const source = project && recordedSource(project, copy);
  if (!source) return `file:${folder}`;
  if (!source.startsWith('file:')) return source;
  const file = path.resolve(project, source.slice('file:'.length));
  // A tarball is often deleted once it is installed.
  return `file:${existsSync(file) ? normalizePath(file) : folder}`;
}
