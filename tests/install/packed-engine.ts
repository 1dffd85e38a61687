// Today's engine in the two forms that an author installs: a git repository and a tarball.

import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { OUR_GAME, temporaryFolder } from '../browser/harness/index.ts';
import { run } from './shell.ts';

export interface PackedEngine {
  tarball: string;
  gitUrl: string;
}

let packed: Promise<PackedEngine> | undefined;

/** A repository of the working tree as it is now, so that uncommitted work is tested too. */
async function snapshot(): Promise<string> {
  const folder = temporaryFolder();
  const listed = await run(OUR_GAME, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((each) => each && existsSync(path.join(OUR_GAME, each))))
    cpSync(path.join(OUR_GAME, file), path.join(folder, file));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap(
    (each) => ['-c', each],
  );
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...settings, 'commit', '-m', 'Snapshot');
  return folder;
}

async function pack(): Promise<PackedEngine> {
  const repository = await snapshot();
  // Packed from the snapshot, so that this repository's own lib/ is left alone.
  symlinkSync(path.join(OUR_GAME, 'node_modules'), path.join(repository, 'node_modules'), 'junction');
  const folder = temporaryFolder();
  await run(repository, 'npm', 'pack', '--pack-destination', folder);
  const tarball = path.join(folder, readdirSync(folder)[0]);
  return { tarball, gitUrl: `git+${pathToFileURL(repository)}` };
}

/** Packs on the first call, and shares the result among the test files. */
export function packedEngine(): Promise<PackedEngine> {
  return (packed ??= pack());
}
