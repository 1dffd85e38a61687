// The engine is on no registry, so a new project carries its own copy. A tarball inside the project is the one
// kind of dependency that npm and pnpm both install with no flags, and that moves and clones with the project.

import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { filesUnder } from '../project/files.ts';
import { packageJson, packageRoot } from '../project/own-package.ts';

/** From the project's root. */
export const ENGINE_TARBALL: string = `vendor/gameflag-${packageJson.version}.tgz`;

/** npm packs these whatever "files" says. */
const ALWAYS_PACKED = ['package.json', 'README.md', 'LICENSE'];

/** What the "!" lines of "files" leave out. */
const OUR_TESTS = /^(screens|examples)\/.*\.test\.ts$/;

function packedFiles(): string[] {
  return [...ALWAYS_PACKED, ...packageJson.files]
    .filter((entry) => !entry.startsWith('!'))
    .flatMap((entry) =>
      statSync(path.join(packageRoot, entry)).isFile() ? entry : filesUnder(packageRoot, entry),
    )
    .filter((file) => !OUR_TESTS.test(file));
}

function contentsOf(file: string): Buffer {
  // The copy is already built, and a script would only have the package manager ask leave to run it.
  return file === 'package.json'
    ? Buffer.from(`${JSON.stringify({ ...packageJson, scripts: undefined }, null, 2)}\n`)
    : readFileSync(path.join(packageRoot, file));
}

/** Packs this copy of the engine as `npm pack` would, whether it is a checkout or was installed. */
export async function packEngine(): Promise<Buffer> {
  const entries = packedFiles().map((file) => {
    const body = contentsOf(file);
    const mode = file.startsWith('bin/') ? 0o755 : 0o644;
    // With a fixed date, the same engine always gives the same bytes.
    return {
      header: { name: `package/${file}`, size: body.length, mode, mtime: new Date('2000-01-01') },
      body,
    };
  });
  return gzipSync(await packTar(entries));
}
