// The package as an author meets it: installed far from this repository, from a tarball and from git.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unpackTar } from 'modern-tar';
import type { Page } from 'playwright-core';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  sharedBrowser,
  openGame,
  openSite,
  runFrames,
  statusOf,
  tap,
  temporaryFolder,
} from '../browser/harness/index.ts';
import { packedEngine } from './packed-engine.ts';
import { run, runOwnTests, startDev } from './shell.ts';
import { unzipToFolder } from './unzip.ts';

const BLANK_NAME = '星の game';

let tarball: string;
let gitUrl: string;

beforeAll(async () => {
  ({ tarball, gitUrl } = await packedEngine());
});

/** The names of the files in a tarball. */
async function namesIn(file: string): Promise<string[]> {
  return (await unpackTar(gunzipSync(readFileSync(file)))).map(({ header }) => header.name).toSorted();
}

async function expectToCarryEngine(project: string): Promise<void> {
  const vendored = `vendor/${path.basename(tarball)}`;
  const { dependencies } = JSON.parse(readFileSync(path.join(project, 'package.json'), 'utf8'));
  expect(dependencies.gameflag).toBe(`file:${vendored}`);
  expect(await namesIn(path.join(project, vendored))).toEqual(await namesIn(tarball));
}

async function expectScreen(page: Page, screen: string): Promise<void> {
  await expect
    .poll(async () => {
      await runFrames(page, 20);
      return statusOf(page);
    })
    .toMatchObject({ screen, state: 'playing' });
}

async function gatherEveryStar(page: Page): Promise<void> {
  await expectScreen(page, 'title');
  await tap(page, 'Enter');
  await expectScreen(page, 'meadow');
  await page.keyboard.down('ArrowRight');
  await runFrames(page, 100);
  await page.keyboard.down('ArrowUp');
  await runFrames(page, 55);
  await page.keyboard.up('ArrowUp');
  await page.keyboard.up('ArrowRight');
}

describe('a blank project, from the tarball', () => {
  let project: string;

  beforeAll(async () => {
    const folder = temporaryFolder();
    // A host project stands in for npx's, which would stay in the user's cache for good.
    writeFileSync(path.join(folder, 'package.json'), '{}');
    await run(folder, 'npm', 'install', tarball);
    project = path.join(temporaryFolder(), BLANK_NAME);
    await run(folder, 'npx', '--no', 'gameflag', 'new', project);
    await run(project, 'npm', 'install');
  });

  test('carries the files of that tarball, which is well formed and holds no tests of ours', async () => {
    await expectToCarryEngine(project);
    const installed = path.join(project, 'node_modules/gameflag');
    expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => /^(?!templates|node_modules).*\.test\./.test(file))).toEqual([]);
  });

  test('passes its checks and its test', async () => {
    expect(await run(project, 'npm', 'run', 'check')).not.toContain(': warning: ');
    expect(await runOwnTests(project)).toContain('1 passed');
  });

  test('the types of every entry compile', async () => {
    const entries = ['', '/browser', '/saves', '/vite', '/testing'];
    writeFileSync(
      path.join(project, 'entries.ts'),
      entries.map((entry, i) => `export * as e${i} from 'gameflag${entry}';`).join('\n'),
    );
    const strictest = {
      extends: './tsconfig.json',
      compilerOptions: { skipLibCheck: false },
      files: ['entries.ts'],
    };
    writeFileSync(path.join(project, 'strictest.json'), JSON.stringify(strictest));
    const report = await run(project, 'npx', '--no', '--', 'tsc', '-p', 'strictest.json').catch(String);
    // Vite's and vitest's own types want those of Node, which a game has no use for.
    const errors = report
      .split('\n')
      .filter((line) => /error TS/.test(line) && !/^node_modules\/(?!gameflag\/lib)/.test(line));
    expect(errors).toEqual([]);
  });

  test('plays from its zip', async () => {
    await run(project, 'npm', 'run', 'build', '--', '--zip');
    const page = await openSite(unzipToFolder(path.join(project, `${BLANK_NAME}.zip`)), { webgl2: true });
    expect(await page.title()).toBe(BLANK_NAME);
    await gatherEveryStar(page);
    await expectScreen(page, 'title');
  });

  test('plays under gameflag dev', async () => {
    const page = await openGame(await sharedBrowser({ webgl2: true }), await startDev(project));
    await gatherEveryStar(page);
    await expectScreen(page, 'title');
  });

  test("takes our high-score screen with one jump changed, and builds by the author's own config", async () => {
    await run(project, 'npx', '--no', 'gameflag', 'add', 'scores');
    const meadow = path.join(project, 'screens/meadow/index.ts');
    writeFileSync(meadow, readFileSync(meadow, 'utf8').replace("jump('title'", "jump('scores'"));
    writeFileSync(
      path.join(project, 'vite.config.ts'),
      "import { gameflag } from 'gameflag/vite';\nexport default { plugins: [gameflag()], build: { outDir: 'site' } };",
    );
    await run(project, 'npm', 'run', 'check');
    await run(project, 'npm', 'run', 'build');
    const page = await openSite(path.join(project, 'site'), { webgl2: true });
    await gatherEveryStar(page);
    await expectScreen(page, 'scores');
    await tap(page, 'Enter');
    await expectScreen(page, 'title');
  });
});

test('the demo, from git, carries the engine, and checks, builds and plays', async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', gitUrl);
  const project = temporaryFolder();
  await run(folder, 'npx', '--no', '--', 'gameflag', 'new', project, '--template', 'demo');
  await expectToCarryEngine(project);
  await run(project, 'npm', 'install');
  await run(project, 'npm', 'run', 'check');
  await runOwnTests(project);
  await run(project, 'npm', 'run', 'build');

  const page = await openSite(path.join(project, 'dist'), { webgl2: true });
  for (const screen of ['title', 'select']) {
    await expectScreen(page, screen);
    await runFrames(page, 60);
    await tap(page, 'Enter');
  }
  await expectScreen(page, 'anchor');
}, 600_000);
