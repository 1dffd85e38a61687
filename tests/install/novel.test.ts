// A writer follows docs/novel.md, far from this repository, and edits no TypeScript.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { po } from 'gettext-parser';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  coloursOf,
  nextPicture,
  openGame,
  openSite,
  runFrames,
  sharedBrowser,
  statusOf,
  tap,
  temporaryFolder,
} from '../browser/harness/index.ts';
import { GUIDE_FILES, guidePictures, writeFiles } from '../novel-project.ts';
import { packedEngine } from './packed-engine.ts';
import { run, startDev } from './shell.ts';
import { unzipToFolder } from './unzip.ts';

const SPANISH: Record<string, string> = {
  Begin: 'Empezar',
  'Offer him a sandwich.': 'Ofrecerle un bocadillo.',
  'Aunt Ida': 'Tía Ida',
  '{player}! The pot is still warm.': '¡{player}! La tetera sigue caliente.',
  'Home for Tea': 'A casa para el té',
};

/** Plays on until a screen reader would be told this. */
async function waitFor(page: Page, words: string): Promise<void> {
  await expect
    .poll(async () => {
      await runFrames(page, 20);
      return (await page.locator('[aria-live]').allTextContents()).join(' ');
    })
    .toContain(words);
}

/** Lets the line type itself out, and goes on from it. */
async function pass(page: Page, words: string, ...keys: string[]): Promise<void> {
  await waitFor(page, words);
  await runFrames(page, 90);
  for (const key of [...keys, 'Enter']) await tap(page, key);
}

async function expectColour(page: Page, colour: string): Promise<void> {
  await runFrames(page, 30);
  expect(coloursOf(await nextPicture(page))).toContain(colour);
}

test('a novel is written, played, rolled back, translated and zipped', async () => {
  const host = temporaryFolder();
  writeFileSync(path.join(host, 'package.json'), '{}');
  await run(host, 'npm', 'install', (await packedEngine()).tarball);
  const project = path.join(temporaryFolder(), 'my-novel');
  await run(host, 'npx', '--no', '--', 'gameflag', 'new', project, '--template', 'novel');
  await run(project, 'npm', 'install');
  const gameflag = (...words: string[]) => run(project, 'npx', '--no', '--', 'gameflag', ...words);

  // The files arrive while the page is open, as a writer's do.
  const draft = await openGame(await sharedBrowser({ webgl2: true }), await startDev(project));
  await waitFor(draft, 'One Eighth of the Sky');
  writeFiles(project, [...guidePictures(), ...GUIDE_FILES]);
  await pass(draft, 'Begin');
  await pass(draft, 'The last car leaves');
  await pass(draft, 'Offer him a sandwich', 'ArrowDown');
  await pass(draft, 'The box for those');
  await waitFor(draft, 'You walked?');
  await expectColour(draft, 'ff0000');

  await draft.locator('.gameflag-reading').waitFor({ state: 'attached' });
  await tap(draft, 'PageUp');
  await waitFor(draft, 'The box for those');
  await tap(draft, 'PageUp');
  await pass(draft, 'Offer him a sandwich');
  await pass(draft, 'that clock is often fast');
  await waitFor(draft, 'Robin! The pot is still warm.');
  await expectColour(draft, '0000ff');
  await draft.close();
  expect(await run(project, 'npm', 'run', 'check')).not.toContain('warning:');

  await gameflag('tag');
  await gameflag('translate', 'es');
  const file = path.join(project, 'translations/es.po');
  const catalogue = po.parse(readFileSync(file));
  for (const entry of Object.values(catalogue.translations).flatMap((entries) => Object.values(entries)))
    if (entry.msgid in SPANISH) entry.msgstr = [SPANISH[entry.msgid]];
  writeFileSync(file, po.compile(catalogue));

  await gameflag('build', '--zip', '--release');
  const page = await openSite(unzipToFolder(path.join(project, 'my-novel.zip')), { locale: 'es' });
  await pass(page, 'Empezar');
  await pass(page, 'The last car leaves');
  await pass(page, 'Ofrecerle un bocadillo.');
  await pass(page, 'that clock is often fast');
  await waitFor(page, 'Tía Ida');
  await pass(page, '¡Robin! La tetera sigue caliente.');
  await pass(page, 'A casa para el té');
  await waitFor(page, 'The Last Car');
  expect(await statusOf(page)).toMatchObject({ screen: 'title' });
}, 600_000);
