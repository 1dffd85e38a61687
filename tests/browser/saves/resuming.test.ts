// What a save holds, and where play goes on from it.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../run-cli.ts';
import { observe, runFrames, settle, statusOf } from '../harness/index.ts';
import {
  answer,
  autosavedCoins,
  click,
  describeGame,
  idleUntilAutosaved,
  load,
  notice,
  openTab,
  reload,
  save,
  slot,
  stored,
  type,
} from '../saves-player.ts';
import { downloadFrom } from '../downloaded-saves.ts';
import { useQuest } from './quest.ts';

const quest = useQuest();

test('what a screen wrote before it threw is not stored, and Load, Export and the replay work', async () => {
  await type(quest.page, 'mm');
  await idleUntilAutosaved(quest.page, 2);
  await type(quest.page, 'b');
  await runFrames(quest.page, 200, 10);
  await quest.page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await quest.page.getByRole('alert').innerText()).toContain('the <b>tent</b> fell down');

  writeFileSync(path.join(quest.game, 'fault.json'), await downloadFrom(quest.page, 'Download replay'));
  const { code, err } = await gameflagIn(quest.game, 'run', '--replay', 'fault.json');
  expect({ code, err }).toEqual({ code: 1, err: expect.stringContaining('the <b>tent</b> fell down') });

  await click(quest.page, 'Load');
  const { slots, player } = JSON.parse(await downloadFrom(quest.page, 'Export everything'));
  expect([Object.keys(slots), player.flags]).toEqual([[expect.stringMatching(/^auto-/)], { best: 2 }]);
  expect(await quest.page.getByRole('button', { name: 'Save', exact: true }).count()).toBe(0);
  await load(quest.page, Object.keys(slots)[0]);
  expect(await describeGame(quest.page)).toBe('2 coins, best 2, stick');
});

test('an update keeps the meaning of a save in mid-event, and the older game refuses its saves', async () => {
  await type(quest.page, 'mke');
  await runFrames(quest.page, 20);
  await save(quest.page, '1');
  const original = (await stored(quest.page))['slot/1'];
  quest.server.folder = quest.sites.updated;
  await reload(quest.page);
  await load(quest.page, '1');
  expect(await describeGame(quest.page)).toBe('101 coins, best 1, sword, 7 apples');
  await runFrames(quest.page, 60);
  expect(await describeGame(quest.page)).toBe('1101 coins, best 1, sword, 8 apples');
  await save(quest.page, '2');
  const newer = (await stored(quest.page))['slot/2'];

  quest.server.folder = quest.sites.first;
  await reload(quest.page);
  await openTab(quest.page, 'Load');
  await slot(quest.page, '2').click();
  expect(await answer(quest.page)).toMatch(/^Not loaded: .*newer/);
  expect(await stored(quest.page)).toMatchObject({ 'slot/1': original, 'slot/2': newer });
});

test('a game that is redeployed before its first save still autosaves and opens its menu', async () => {
  await reload(quest.page);
  const isFetched = () =>
    performance.getEntriesByType('resource').filter(({ name }) => /\/(menu|slots)-/.test(name)).length === 2;
  await expect.poll(() => runFrames(quest.page, 1).then(() => quest.page.evaluate(isFetched))).toBe(true);
  quest.server.fail(/\/(slots|menu)-/);
  await type(quest.page, 'nm');
  await save(quest.page, '1');
  await idleUntilAutosaved(quest.page, 1);
});

test('a fight resumes on its very frame, paused and in silence; after an update, from its start', async () => {
  await type(quest.page, 'fhh');
  await expect.poll(async () => (await observe(quest.page)).soundsDecoding).toBe(0);
  await type(quest.page, 'hh');
  await runFrames(quest.page, 100);
  await save(quest.page, '1');
  const straightThrough = await describeGame(quest.page);
  expect(straightThrough).toMatch(/^frame 104, damage [1-9]/);
  await expect
    .poll(() => type(quest.page, 'h').then(async () => (await observe(quest.page)).voices.length))
    .toBeGreaterThan(0);

  // The fight reads the high score, so a new one must not change how the saved part went.
  await stored(quest.page, { player: { flags: { best: 50 } } });
  await quest.page.evaluate(() => dispatchEvent(new Event('focus')));
  const voices = (await observe(quest.page)).voices.length;
  await load(quest.page, '1');
  await runFrames(quest.page, 10);
  expect(await statusOf(quest.page)).toMatchObject({ screen: 'fight', state: 'paused' });
  expect((await observe(quest.page)).voices).toHaveLength(voices);
  await quest.page.keyboard.press('Enter');
  expect(await describeGame(quest.page)).toBe(straightThrough);

  quest.server.folder = quest.sites.updated;
  await reload(quest.page);
  await load(quest.page, '1');
  expect(await notice(quest.page)).toMatch(/has been updated.*last checkpoint/);
  expect(await describeGame(quest.page)).toBe('frame 0, damage 0');
});

test('Continue has all that was done before leaving for the title, however soon it comes', async () => {
  await type(quest.page, 'k');
  await idleUntilAutosaved(quest.page, 0);
  // In one go, so that the writes are still queued when Continue is chosen.
  await quest.page.evaluate(async () => {
    for (const key of 'mpmpmtc') {
      if (key === 'p') {
        dispatchEvent(new Event('blur'));
        document.querySelector<HTMLElement>('.gameflag')!.click();
      } else document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      showFrame(1000 / 60);
      if (key === 't') await finishLoading();
    }
  });
  await settle(quest.page);
  expect(await describeGame(quest.page)).toMatch(/^3 coins/);
  await reload(quest.page);
  await type(quest.page, 'c');
  expect(await describeGame(quest.page)).toMatch(/^3 coins/);
});

test('opening the menu autosaves, since a page is often closed from there', async () => {
  await type(quest.page, 'm');
  await expect.poll(() => autosavedCoins(quest.page)).toEqual([1]);
  // The second coin comes too soon after the first for an autosave of its own.
  await type(quest.page, 'm');
  await openTab(quest.page, 'Save');
  await expect.poll(() => autosavedCoins(quest.page)).toEqual([2]);
});

test.each(['reloaded', 'closed'])('a page that is %s in mid-fight loses no frame', async (how) => {
  await type(quest.page, 'mf');
  await idleUntilAutosaved(quest.page, 1);
  for (let round = 0; round < 3; round++) {
    await type(quest.page, 'hh');
    await runFrames(quest.page, 50);
    const [, frame, damage] = /frame (\d+), (damage \d+)/.exec((await describeGame(quest.page))!)!;
    if (how === 'reloaded') await reload(quest.page);
    else {
      const context = quest.page.context();
      await Promise.all([quest.page.waitForEvent('close'), quest.page.close({ runBeforeUnload: true })]);
      quest.page = await context.newPage();
      await quest.page.goto(quest.server.url);
      await settle(quest.page);
    }
    await type(quest.page, 'c');
    await quest.page.keyboard.press('Enter');
    expect(await describeGame(quest.page)).toBe(`frame ${Number(frame) + 1}, ${damage}`);
  }
  expect(await autosavedCoins(quest.page)).toEqual([1]);
});

test.each([
  ['sound', /blip/],
  ['code', /fight-/],
])('when Continue cannot download the fight’s %s, Retry resumes it in mid-fight', async (_, file) => {
  await type(quest.page, 'fhhh');
  const [, frame, damage] = /frame (\d+), (damage \d+)/.exec((await describeGame(quest.page))!)!;
  await openTab(quest.page, 'Load');
  await quest.page.getByText('Continue goes here').waitFor();
  const before = await stored(quest.page);
  await quest.page.route(file, (route) => route.abort());
  await reload(quest.page);
  await type(quest.page, 'c');
  // For code, a second failure makes the page reload itself.
  await click(quest.page, 'Retry');
  await quest.page.getByRole('button', { name: 'Retry' }).waitFor();
  await quest.page.unroute(file);
  await click(quest.page, 'Retry');
  await expect.poll(() => statusOf(quest.page)).toMatchObject({ screen: 'fight', state: 'paused' });
  expect(await stored(quest.page)).toEqual(before);
  await quest.page.keyboard.press('Enter');
  expect(await describeGame(quest.page)).toBe(`frame ${Number(frame) + 1}, ${damage}`);
});
