// The browser's database as our game left it at format 1: a voyage in mid-fight, a story and a look at the
// festival. Never edit or remake the fixture.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openSite, ourSite, runFrames, statusOf, tap } from '../harness/index.ts';
import { click, load, openTab, reload, stored } from '../saves-player.ts';

const GAME = 'gameflag.anchors-away';
const old = JSON.parse(
  readFileSync(path.join(import.meta.dirname, '../../fixtures/saves/format-1.database'), 'utf8'),
);

test('every old slot and autosave is listed and loads, and playing on loses none', async () => {
  const page = await openSite((await ourSite()).folder);
  await stored(page, old, GAME);
  await reload(page);
  await expect
    .poll(() => runFrames(page, 1).then(() => page.locator('.gameflag-spoken').textContent()))
    .toMatch(/Continue.*Festival/);

  const places = { 1: 'anchor', 'auto-1': 'anchor', 2: 'field', 'auto-3': 'songs', 'auto-2': 'field' };
  for (const [id, screen] of Object.entries(places)) {
    await load(page, id);
    expect(await statusOf(page)).toMatchObject({ screen });
  }
  await page.keyboard.press('Escape');
  await click(page, 'Options');
  expect(await page.locator('[name=musicVolume]').inputValue()).toBe('30');
  const { player: _, ...saves } = old;
  expect(await stored(page, {}, GAME)).toMatchObject(saves);

  await click(page, 'Resume');
  await load(page, 'auto-1');
  await page.keyboard.press('Enter');
  await tap(page, 'ArrowLeft');
  await runFrames(page, 120, 10);
  await openTab(page, 'Load');
  const { 'slot/auto-1': moved, 'slot/auto-1/previous': itsPrevious, ...others } = saves;
  const now = await stored(page, {}, GAME);
  expect(now).toMatchObject(others);
  const [successor] = Object.keys(now).filter((key) => /^slot\/auto-\w+$/.test(key) && !(key in old));
  expect(successor).toBe(`slot/auto-${JSON.parse(moved).checksum}`);
  expect(JSON.parse(now[successor]).summary.playTime).toBeGreaterThan(JSON.parse(moved).summary.playTime);
  expect(Object.values(now)).not.toContain(itsPrevious);
});
