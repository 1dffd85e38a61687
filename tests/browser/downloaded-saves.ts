// Reads the save files that a page downloads.

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { viewFlags } from '../../runtime/flags/view.ts';

/** Clicks a button of the menu, and reads the file that it downloads. */
export async function downloadFrom(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export function flagsInSave(text: string): Record<string, any> {
  const { gameflag, flags } = JSON.parse(text);
  return structuredClone(viewFlags(Int32Array.from(gameflag), flags));
}
