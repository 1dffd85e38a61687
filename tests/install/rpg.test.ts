// An author follows docs/rpg.md, far from this repository, and edits no TypeScript.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Testing from 'gameflag/testing';
import { expect, test } from 'vitest';
import { filesUnder } from '../../tools/project/files.ts';
import { openSite, runFrames, statusOf, tap, temporaryFolder } from '../browser/harness/index.ts';
import { follow, GUIDE_STEPS, loadAtEveryCheckpoint, playGuideGame } from '../rpg-project.ts';
import { packedEngine } from './packed-engine.ts';
import { run } from './shell.ts';
import { unzipToFolder } from './unzip.ts';

test('an RPG gets another hero, items, stats and map, is played to its ending, and is zipped', async () => {
  const host = temporaryFolder();
  writeFileSync(path.join(host, 'package.json'), '{}');
  await run(host, 'npm', 'install', (await packedEngine()).tarball);
  const project = path.join(temporaryFolder(), 'my-rpg');
  await run(host, 'npx', '--no', '--', 'gameflag', 'new', project, '--template', 'rpg');
  await run(project, 'npm', 'install');
  const gameflag = (...words: string[]) => run(project, 'npx', '--no', '--', 'gameflag', ...words);
  expect(await run(project, 'npm', 'run', 'check')).toContain('no faults and no warnings');
  await gameflag('playtest', '--frames', '300');

  const code = () =>
    ['game.ts', ...filesUnder(project, 'screens')].map((file) =>
      readFileSync(path.join(project, file), 'latin1'),
    );
  const before = code();
  for (const step of GUIDE_STEPS) follow(step, project);
  expect(code()).toEqual(before);
  expect(existsSync(path.join(project, 'stages/field/maps/village.tmx'))).toBe(false);

  const installed = pathToFileURL(path.join(project, 'node_modules/gameflag/lib/tools/testing/index.js'));
  const { play } = (await import(installed.href)) as typeof Testing;
  const game = await play({ root: project, seed: 1 });
  const count = loadAtEveryCheckpoint(game);
  await playGuideGame(game);
  expect(count.loads).toBeGreaterThan(20);

  await gameflag('tag');
  await gameflag('build', '--zip', '--release');
  const page = await openSite(unzipToFolder(path.join(project, 'my-rpg.zip')));
  await runFrames(page, 30);
  await tap(page, 'Enter');
  await runFrames(page, 30);
  expect(await statusOf(page)).toMatchObject({ screen: 'field', stage: 'farm' });
}, 600_000);
