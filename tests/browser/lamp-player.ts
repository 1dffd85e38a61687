// What a player does with the fixture game "lamp", which announces all that it hears.

import type { Page } from 'playwright-core';
import { runFrames } from './harness/index.ts';

export interface Heard {
  confirms: number;
  held: string[];
  x: number;
  pointer: [number, number];
  prompt: string;
}

/** It takes one frame. */
export async function heard(page: Page): Promise<Heard> {
  await runFrames(page, 1);
  return JSON.parse((await page.locator('.gameflag-spoken').textContent())!);
}

export async function openOptions(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await page.locator('[name=options]').click();
  await page.locator('[name=options][aria-current=true]:focus').waitFor();
}

export async function resume(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await page.locator('[data-state=playing]').waitFor();
}
