import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newProject, openEditor } from './open-editor.ts';

const SCRIPT = 'stages/novel/story.yarn';

test('a script is written with completion and faults, beside its graph, and played from a node', async () => {
  const root = await newProject('novel');
  const { page, button, read, fileText, game, expectAccessible } = await openEditor(root, `file=${SCRIPT}`);
  const before = read(SCRIPT);
  expect(await page.locator('.graph path').count()).toBeGreaterThan(3);
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('\ntitle: Extra\n---\nTob');
  await page.getByRole('option', { name: /Tobbe/ }).click();
  await page.keyboard.type('A word more.\n===');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('End');
  await page.keyboard.type('\n<<jump Strat>>');
  await page
    .getByRole('group', { name: 'Problems' })
    .getByText('no node "Strat"; did you mean "Start"?')
    .waitFor();
  await page.locator('.cm-lintRange-error').waitFor();
  await page.locator('.node.faulty', { hasText: 'Extra' }).waitFor();
  await expectAccessible();

  for (let letters = 0; letters < 'rat>>'.length; letters++) await page.keyboard.press('Backspace');
  await page.keyboard.type('art>>');
  await fileText(SCRIPT).toBe(`${before}\ntitle: Extra\n---\nTobbe: A word more.\n<<jump Start>>\n===`);
  await button('Play from here').click();
  await page
    .locator('.gameflag-spoken')
    .getByText(/A word more/)
    .waitFor({ state: 'attached' });
  await game().toMatchObject({ screen: 'novel', state: 'playing' });

  await button('Start').click();
  await expect.poll(() => page.locator('.cm-activeLine').innerText()).toBe('title: Start');
});

test('Solve marks a dead end, the endings and what is never seen on the graph', async () => {
  const root = await newProject('novel');
  const file = path.join(root, SCRIPT);
  writeFileSync(file, readFileSync(file, 'utf8').replace('<<jump Vacancy>>', 'Silence.'));
  const { page, button, expectAccessible } = await openEditor(root, `file=${SCRIPT}`);
  await button('Solve').click();
  await page.getByText('A player can get stuck.').waitFor();
  const marked = (kind: string) => page.locator(`.node.${kind}`).allInnerTexts();
  expect(await Promise.all(['stuck', 'ending', 'unseen'].map(marked))).toEqual([
    ['Finding'],
    ['Present', 'Clear'],
    ['Vacancy'],
  ]);
  await page.getByRole('button', { name: /^Dead end/ }).click();
  await expect.poll(() => page.locator('.cm-activeLine').innerText()).toContain('found a vacancy');
  await expectAccessible();

  await page.locator('.cm-activeLine').click();
  await page.keyboard.type('!');
  await page.getByText('The script has changed since.').waitFor();
  expect(await marked('stuck')).toEqual([]);
});

test('a stage is duplicated, renamed and deleted, and Undo brings it back', async () => {
  const root = await newProject('rpg');
  const { page, button, read, fileText, game } = await openEditor(root, 'screen=field&stage=cave');
  await button('Rename this file').click();
  await page.keyboard.type('village\n');
  await page.getByRole('alert').getByText('stages/field/village.json exists already').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('ice cave');
  await page.keyboard.press('Enter');
  await game().toMatchObject({ stage: 'ice cave', state: 'playing' });
  expect(read('stages/field/village.yarn')).toContain('<<transfer "ice cave" entrance up>>');
  expect(read('game.ts')).toContain(`redirects: { 'field/cave': 'field/ice cave' },`);

  await button('Duplicate this file').click();
  await page.keyboard.type('deep\n');
  await game().toMatchObject({ stage: 'deep', state: 'playing' });
  const deep = read('stages/field/deep.json');
  expect(deep).toContain('"map": "maps/deep.tmx"');
  await button('Delete this file').click();
  await button('Delete').click();
  await game().toMatchObject({ stage: 'ice cave' });
  expect(() => read('stages/field/deep.json')).toThrow('ENOENT');
  await button('Undo').click();
  await fileText('stages/field/deep.json').toBe(deep);
  await game().toMatchObject({ stage: 'deep', state: 'playing' });
});
