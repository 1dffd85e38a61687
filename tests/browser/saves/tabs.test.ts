// Two tabs of one game, and two games on one origin.

import path from 'node:path';
import { expect, test } from 'vitest';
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
import { flagsInSave } from '../downloaded-saves.ts';
import { useQuest } from './quest.ts';

const quest = useQuest();

test("two tabs that play from one slot do not silently replace each other's saves", async () => {
  await save(quest.page, '1');
  const other = await quest.secondTab();
  await load(other, '1');
  await type(quest.page, 'mm');
  await save(quest.page, '1');

  await type(other, 'm');
  await openTab(other, 'Save');
  await slot(other, '1').click();
  expect(await other.getByRole('group').innerText()).toMatch(/^Another tab has saved to Slot 1/);
  await type(quest.page, 'm');
  await save(quest.page, '1');
  await click(other, 'Overwrite');
  expect(await answer(other)).toBe('Not saved: another tab has just changed this slot');
  expect(flagsInSave((await stored(quest.page))['slot/1']).coins).toBe(3);
});

test('two tabs that continue one autosave each end up with their own', async () => {
  await type(quest.page, 'm');
  await idleUntilAutosaved(quest.page, 1);
  const other = await quest.secondTab();
  await type(other, 'cm');
  await idleUntilAutosaved(other, 2);
  await type(quest.page, 'mm');
  await idleUntilAutosaved(quest.page, 3);
  expect(await notice(quest.page)).toMatch(/^Another tab/);
  expect(await autosavedCoins(quest.page)).toEqual([2, 3]);
});

test('neither an old slot nor a tab that was left open lowers a high score', async () => {
  await save(quest.page, '1');
  const other = await quest.secondTab();
  await type(other, 'n');
  await type(quest.page, 'mmm');
  await expect.poll(() => describeGame(other)).toMatch(/best 3/);
  await type(other, 'm');
  await save(other, '2');
  await load(quest.page, '1');
  await type(quest.page, 'm');
  await save(quest.page, '3');
  await reload(quest.page);
  await load(quest.page, '1');
  expect(await describeGame(quest.page)).toBe('0 coins, best 3, stick');
});

test("saves stay apart from another game's, and follow the game to a new path", async () => {
  await type(quest.page, 'm');
  await save(quest.page, '1');
  quest.server.folder = quest.sites.other;
  await reload(quest.page);
  await type(quest.page, 'n');
  expect(await describeGame(quest.page)).toBe('0 coins, best 0, stick');
  await openTab(quest.page, 'Save');
  expect(await slot(quest.page, '1').innerText()).toContain('Empty');
  await save(quest.page, '1');

  quest.server.folder = path.dirname(quest.sites.first);
  const moved = await quest.secondTab(`${quest.server.url}${path.basename(quest.sites.first)}/index.html`);
  await load(moved, '1');
  expect(await describeGame(moved)).toBe('1 coins, best 1, stick');
});
