// Saves and replays as files.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../runtime/stages/limits.ts';
import { gameflagIn } from '../../run-cli.ts';
import { temporaryFolder } from '../harness/index.ts';
import {
  answer,
  click,
  describeGame,
  load,
  openTab,
  pick,
  reload,
  slot,
  stored,
  trySaving,
  type,
} from '../saves-player.ts';
import { downloadFrom } from '../downloaded-saves.ts';
import { useQuest } from './quest.ts';

const quest = useQuest();

async function drop(tab: Page, contents: string): Promise<string> {
  const file = path.join(temporaryFolder(), 'mine.json');
  writeFileSync(file, contents);
  const devTools = await tab.context().newCDPSession(tab);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const step of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type: step, x: 320, y: 180, data });
  return answer(tab);
}

test("the menu's replay ends as the game stood, and markup in a save is shown as text", async () => {
  await type(quest.page, 'mfhh');
  await trySaving(quest.page, '1');
  expect(await slot(quest.page, '1').innerText()).toContain('<img src=x onerror=alert(1)>Fight');
  expect(await slot(quest.page, '1').locator('img').count()).toBe(1);
  const replay = await downloadFrom(quest.page, 'Download replay');
  writeFileSync(path.join(quest.game, 'replay.json'), replay);
  const { out, err } = await gameflagIn(quest.game, 'run', '--replay', 'replay.json');
  expect(err).toBe('');
  expect(JSON.parse(out)).toMatchObject({ screen: 'fight', frame: 2, hash: JSON.parse(replay).replay.hash });
});

test('by picker and by drop, a good file imports, and a bad one is explained and changes nothing', async () => {
  async function exportFrom(site: string): Promise<string> {
    quest.server.folder = site;
    const source = await quest.startPlaying();
    await type(source, 'mk');
    await trySaving(source, '1');
    return downloadFrom(source, 'Export Slot 1');
  }
  const [foreign, newer, good] = [
    await exportFrom(quest.sites.other),
    await exportFrom(quest.sites.updated),
    await exportFrom(quest.sites.first),
  ];
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(good), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const refusals: [string, RegExp][] = [
    [good.replace('Camp', 'Damp'), /damaged/],
    [good.slice(0, 900), /mine\.json:1:\d+/],
    [foreign, /another game, "test.other"/],
    [newer, /newer/],
    [good.padEnd(MAX_FILE_BYTES + 1), /large|MB|MiB/],
  ];

  for (const [bring, file] of [
    [pick, good],
    [drop, resaved],
  ] as const) {
    await quest.page.close();
    quest.page = await quest.startPlaying();
    await type(quest.page, 't');
    await reload(quest.page);
    const before = await stored(quest.page);
    for (const [contents, cause] of refusals) {
      expect(await bring(quest.page, contents)).toMatch(new RegExp(`^Not imported: .*(${cause.source})`));
      await click(quest.page, 'Resume');
    }
    expect(await stored(quest.page)).toEqual(before);
    expect(await bring(quest.page, file)).toBe('Imported into slot 1.');
    await load(quest.page, '1');
    expect(await describeGame(quest.page)).toMatch(/^1 coins, .*sword/);
  }
});

test("an import says what the file's values would replace, and can be undone", async () => {
  await type(quest.page, 'm');
  await openTab(quest.page, 'Load');
  const backup = await downloadFrom(quest.page, 'Export everything');
  await click(quest.page, 'Resume');
  await type(quest.page, 'mm');
  await openTab(quest.page, 'Load');
  const buffer = Buffer.from(backup);
  await quest.page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  await quest.page.getByText('Using it replaces 1 of your high scores').waitFor();
  await click(quest.page, "Use the file's");
  expect(await answer(quest.page)).toMatch(/Undo import brings your own values back/);
  await click(quest.page, 'Resume');
  expect(await describeGame(quest.page)).toMatch(/best 1/);

  await openTab(quest.page, 'Load');
  await click(quest.page, 'Undo import');
  expect(await answer(quest.page)).toBe('Your own values are back.');
  await click(quest.page, 'Resume');
  expect(await describeGame(quest.page)).toMatch(/best 3/);
});
