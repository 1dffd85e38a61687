// What a player does with the fixture game "quest": types its commands, and works its menu.

import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { runFrames, settle, takeReports, tap } from './harness/index.ts';
import { flagsInSave } from './downloaded-saves.ts';

export async function type(page: Page, letters: string): Promise<void> {
  for (const letter of letters) await tap(page, letter);
}

/** What the running screen says of itself. It takes one frame. */
export async function describeGame(page: Page): Promise<string | undefined> {
  await tap(page, 'i');
  return (await takeReports(page)).at(-1);
}

export async function click(page: Page, name: string | RegExp): Promise<void> {
  await page.bringToFront();
  await page.getByRole('button', { name, exact: true }).click();
}

export function slot(page: Page, id: string): Locator {
  return page.locator(`[name=slot-${id}]`);
}

export async function openTab(page: Page, tab: 'Save' | 'Load'): Promise<void> {
  // A tab in the background is drawn once a second, and each click would wait for that.
  await page.bringToFront();
  if (!(await page.getByRole('dialog').isVisible())) await page.keyboard.press('Escape');
  const button = page.locator(`[name=${tab.toLowerCase()}]`);
  if ((await button.getAttribute('aria-current')) === 'true') return;
  await button.click();
  await page.locator(`[name=${tab.toLowerCase()}][aria-current=true]:focus`).waitFor();
}

/** The menu's answer to what was last done in it. */
export function answer(page: Page): Promise<string> {
  return page.locator('.gameflag-status:not(:empty)').innerText();
}

export function notice(page: Page): Promise<string> {
  return page.locator('.gameflag-notice:not(:empty)').innerText();
}

/** Leaves the menu open. */
export async function trySaving(page: Page, id: string): Promise<string> {
  await openTab(page, 'Save');
  const isEmpty = (await slot(page, id).innerText()).includes('Empty');
  await slot(page, id).click();
  if (!isEmpty) await click(page, 'Overwrite');
  return answer(page);
}

export async function save(page: Page, id: string): Promise<void> {
  expect(await trySaving(page, id)).toBe(`Saved to Slot ${id}.`);
  await click(page, 'Resume');
}

export async function load(page: Page, id: string): Promise<void> {
  await openTab(page, 'Load');
  await slot(page, id).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await settle(page);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await settle(page);
}

/** All that the game has stored, by key, after making these changes behind its back. */
export function stored(
  page: Page,
  changes: Record<string, unknown> = {},
  game: string = 'test.quest',
): Promise<Record<string, any>> {
  return page.evaluate(
    async ([values, id]) => {
      const opening = indexedDB.open(`gameflag:${id}`);
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
      for (const [key, value] of Object.entries(values)) store.put(value, key);
      const [keys, all] = [store.getAllKeys(), store.getAll()];
      const { transaction } = store;
      await new Promise((resolve, reject) => {
        transaction.addEventListener('complete', resolve);
        transaction.addEventListener('abort', () => reject(new Error(transaction.error?.name)));
      });
      opening.result.close();
      return Object.fromEntries(keys.result.map((key, i) => [key, all.result[i]]));
    },
    [changes, game] as const,
  );
}

/** Plays idle seconds until an autosave holds this many coins. */
export async function idleUntilAutosaved(page: Page, coins: number): Promise<void> {
  await expect.poll(() => runFrames(page, 10, 10).then(() => autosavedCoins(page))).toContain(coins);
}

export async function autosavedCoins(page: Page): Promise<number[]> {
  const entries = Object.entries(await stored(page));
  return entries
    .filter(([key]) => /^slot\/auto-\w+$/.test(key))
    .map(([, text]) => flagsInSave(text).coins)
    .toSorted();
}

export async function pick(page: Page, contents: string): Promise<string> {
  await openTab(page, 'Load');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Import a file')]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
  return answer(page);
}
