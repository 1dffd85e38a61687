import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { startNewGame } from '../../rpg-project.ts';
import { gameflagIn } from '../../run-cli.ts';
import { storyBot } from '../../story-bot.ts';
import { newProject, openEditor } from './open-editor.ts';

const [STAGE, SCRIPT, MAP] = ['village.json', 'village.yarn', 'maps/village.tmx'].map(
  (name) => `stages/field/${name}`,
);
const TILE = 32;
const CLEAN = 'Found no faults and no warnings.';

async function openVillage() {
  const root = await newProject('rpg');
  const editor = await openEditor(root, 'screen=field&stage=village');
  const clickTile = (x: number, y: number) =>
    editor.page.locator('.sheet').click({ position: { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE } });
  return { root, clickTile, ...editor };
}

test('a person with a choice and a chest are added to the RPG template, and played', async () => {
  const { root, page, button, field, clickTile, read, fileText, drag, expectAccessible } =
    await openVillage();
  const map = read(MAP);
  await clickTile(8, 11);
  await button('Add a person').click();
  await page.keyboard.type('miller');
  await expectAccessible();
  await page.keyboard.press('Enter');
  await page.getByText('Good day to you.').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\n-> Spare a penny?\n');
  await page.keyboard.press('Tab');
  await page.keyboard.type('<<set $gol');
  await page.getByRole('option', { name: '$gold' }).click();
  await page.keyboard.type(' += 7>>\n');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('-> Goodbye.');
  await fileText(SCRIPT).toContain(
    'title: Miller\n---\nGood day to you.\n-> Spare a penny?\n    <<set $gold += 7>>\n-> Goodbye.\n===\n',
  );
  await expectAccessible();

  await clickTile(9, 10);
  await button('Add a chest').click();
  await field('item').selectOption('cardigan');
  await button('Add').click();
  await page.getByText('Got cardigan!').waitFor();
  await drag(button('chest'), TILE, 0);
  await page.keyboard.press('ArrowDown');
  const objects = `  <object id="13" name="miller" x="256" y="352" width="32" height="32"/>
  <object id="14" name="chest" x="320" y="352" width="32" height="32"/>
 </objectgroup>`;
  await fileText(MAP).toBe(
    map.replace('nextobjectid="13"', 'nextobjectid="15"').replace(' </objectgroup>', objects),
  );
  expect(read(STAGE)).toContain(
    '    "chest": { "sprite": "basket", "look": "thing", "once": true, "do": "Chest" }\n',
  );

  expect((await gameflagIn(root, 'check')).out).toBe(CLEAN);
  const game = await play({ root });
  await startNewGame(game);
  const bot = storyBot(game);
  await bot.settle();
  await bot.visit('miller', 'chest');
  expect(game.flags).toMatchObject({ gold: 37, items: { cardigan: 1 } });
});

test('a door is added by keyboard, linked again, walked through and undone', async () => {
  const { page, button, field, read, fileText, game } = await openVillage();
  const before = [STAGE, SCRIPT, MAP].map(read);
  await page.getByRole('group', { name: /^Map/ }).focus();
  await page.keyboard.press('ArrowDown');
  await button('Add a door').press('Enter');
  await expect.poll(() => field('place').inputValue()).toBe('entrance');
  await page.keyboard.press('Enter');
  await fileText(SCRIPT).toContain('<<transfer cave entrance>>\n===');
  await button('Link: cave, entrance').press('Enter');
  await field('place').selectOption('campfire');
  await button('Link').press('Enter');
  await fileText(SCRIPT).toContain('<<transfer cave campfire>>\n===');

  await page.getByRole('group', { name: /^Map/ }).focus();
  await page.keyboard.press('ArrowDown');
  await button('Play from here').press('Enter');
  await page.locator('.gameflag:focus').waitFor();
  await page.keyboard.down('ArrowUp');
  await game().toMatchObject({ stage: 'cave' });
  await page.keyboard.up('ArrowUp');

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => [STAGE, SCRIPT, MAP].map(read)).toEqual(before);
});

test('a table is a grid whose faults show at their cells, and a rename reaches the scripts', async () => {
  const { root, page, button, field, type, read, fileText, expectAccessible } = await openVillage();
  const items = read('stages/_data/items.json');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('items\n');
  await page.getByRole('table').getByLabel('pepper price').click();
  await type('pepper price', '-4');
  await page.locator('table [aria-invalid=true]').waitFor();
  await page
    .locator('.form')
    .getByText(/at least 1/)
    .waitFor();
  await expectAccessible();
  await button('Undo').click();
  await fileText('stages/_data/items.json').toBe(items);

  await button('Rename the row').click();
  await page.keyboard.type('black-pepper\n');
  await fileText(SCRIPT).toContain('<<give black-pepper>>');
  await field('black-pepper price').first().waitFor();
  expect((await gameflagIn(root, 'check')).out).toBe(CLEAN);

  writeFileSync(
    path.join(root, 'stages/_data/items.json'),
    read('stages/_data/items.json').replace('"Pepper"', '"<b>Hot</b>"'),
  );
  await expect.poll(() => field('black-pepper name').first().inputValue()).toBe('<b>Hot</b>');
});
