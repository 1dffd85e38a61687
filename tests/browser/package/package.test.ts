// The package as an author meets it: installed far from this repository, from a tarball and from git.

import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import type { Browser, Page } from 'playwright-core';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  launchChromium,
  openGame,
  OUR_GAME,
  runFrames,
  serve,
  statusOf,
  tap,
  temporaryFolder,
} from '../harness/index.ts';
import { run, startDev } from './shell.ts';

const BLANK_NAME = '星の game';

let browser: Browser;
let tarball: string;
let gitUrl: string;
let commit: string;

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

beforeAll(async () => {
  const repository = await snapshot();
  gitUrl = `git+${pathToFileURL(repository)}`;
  commit = (await run(repository, 'git', 'rev-parse', 'HEAD')).trim();
  // Packed from the snapshot, so that this repository's own lib/ is left alone.
  symlinkSync(path.join(OUR_GAME, 'node_modules'), path.join(repository, 'node_modules'), 'junction');
  const packed = temporaryFolder();
  await run(repository, 'npm', 'pack', '--pack-destination', packed);
  tarball = path.join(packed, readdirSync(packed)[0]);
  browser = await launchChromium();
});

afterAll(() => browser?.close());

function sourceOf(project: string): string {
  return JSON.parse(readFileSync(path.join(project, 'package.json'), 'utf8')).dependencies.gameflag;
}

async function openSite(folder: string): Promise<Page> {
  const server = await serve(folder);
  onTestFinished(() => server.close());
  return openGame(browser, server.url);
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

  test('depends on that tarball, which is well formed and holds no tests of ours', async () => {
    expect(path.resolve(sourceOf(project).replace('file:', ''))).toBe(tarball);
    const installed = path.join(project, 'node_modules/gameflag');
    expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => /^(?!templates|node_modules).*\.test\./.test(file))).toEqual([]);
  });

  test('passes its checks and its test', async () => {
    expect(await run(project, 'npm', 'run', 'check')).not.toContain(': warning: ');
    expect(await run(project, 'npm', 'test')).toContain('1 passed');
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
    const site = temporaryFolder();
    for (const [file, bytes] of Object.entries(
      unzipSync(readFileSync(path.join(project, `${BLANK_NAME}.zip`))),
    )) {
      mkdirSync(path.dirname(path.join(site, file)), { recursive: true });
      writeFileSync(path.join(site, file), bytes);
    }
    const page = await openSite(site);
    expect(await page.title()).toBe(BLANK_NAME);
    await gatherEveryStar(page);
    await expectScreen(page, 'title');
  });

  test('plays under gameflag dev', async () => {
    const page = await openGame(browser, await startDev(project));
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
    const page = await openSite(path.join(project, 'site'));
    await gatherEveryStar(page);
    await expectScreen(page, 'scores');
    await tap(page, 'Enter');
    await expectScreen(page, 'title');
  });
});

test('the demo, from git, depends on that commit, and checks, builds and plays', async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', gitUrl);
  const project = temporaryFolder();
  await run(folder, 'npx', '--no', '--', 'gameflag', 'new', project, '--template', 'demo');
  expect(sourceOf(project)).toBe(`${gitUrl}#${commit}`);
  await run(project, 'npm', 'install');
  for (const script of ['check', 'test', 'build']) await run(project, 'npm', 'run', script);

  const page = await openSite(path.join(project, 'dist'));
  for (const screen of ['title', 'select']) {
    await expectScreen(page, screen);
    await runFrames(page, 60);
    await tap(page, 'Enter');
  }
  await expectScreen(page, 'anchor');
}, 240_000);
