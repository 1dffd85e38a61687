// The editor's own packages have to be found from wherever an author's project has installed them.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sharedBrowser, temporaryFolder } from '../browser/harness/index.ts';
import { packedEngine } from './packed-engine.ts';
import { run, startDev } from './shell.ts';

test('an installed `gameflag edit` changes a map and a script, by touch', async () => {
  const host = temporaryFolder();
  writeFileSync(path.join(host, 'package.json'), '{}');
  await run(host, 'npm', 'install', (await packedEngine()).tarball);
  const project = path.join(temporaryFolder(), 'my rpg');
  await run(host, 'npx', '--no', '--', 'gameflag', 'new', project, '--template', 'rpg');
  await run(project, 'npm', 'install');

  const url = await startDev(project, 'edit');
  const page = await (
    await sharedBrowser()
  ).newPage({ viewport: { width: 1180, height: 820 }, hasTouch: true, isMobile: true });
  onTestFinished(() => page.close());
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${url}?edit&screen=field&stage=village`);
  await page.locator('[data-stage=village][data-state=playing]').waitFor({ timeout: 90_000 });
  await page.locator('.sheet').tap({ position: { x: 8.5 * 32, y: 11.5 * 32 } });
  await page.getByRole('button', { name: 'Add a person' }).tap();
  await page.getByRole('button', { name: 'Add', exact: true }).tap();
  await page.getByRole('button', { name: 'Play its script' }).tap();
  await page.locator('.gameflag-spoken').getByText('Good day to you.').waitFor({ state: 'attached' });
  expect(readFileSync(path.join(project, 'stages/field/maps/village.tmx'), 'utf8')).toContain(
    'name="person" x="256" y="352"',
  );
  expect(errors).toEqual([]);
}, 600_000);
