// Opens a stage of our shooter in a page, and looks into it through its saves.

import type { Page } from 'playwright-core';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import { play, type TestGame } from '../../tools/testing/index.ts';
import { downloadFrom } from './downloaded-saves.ts';
import { openSite, ourSite, runFrames, settle } from './harness/index.ts';
import type { OpenOptions } from './harness/open-game.ts';
import { click, pick, slot, trySaving } from './saves-player.ts';

/** The stage is about to play its first update, in the page and in a headless twin. */
export async function openStage(
  stage: string,
  options: OpenOptions = {},
): Promise<{ page: Page; twin: TestGame }> {
  const page = await openSite((await ourSite()).folder, options);
  const device = { width: 640, height: 360, ...options.viewport, touch: options.hasTouch };
  const twin = await play({ screen: 'anchor', stage, device });
  const summary = { place: stage, playTime: 0, savedAt: 0 };
  await pick(page, writeRecord(twin.driver.project, { gameflag: twin.driver.visit!.entry }, summary));
  await loadSlot(page, '1', options.hasTouch);
  return { page, twin };
}

/** From the open Load tab. */
export async function loadSlot(page: Page, id: string, byTouch = false): Promise<void> {
  if (byTouch) {
    // The game learns of the finger in the next frame.
    await page.locator('.gameflag-status').dispatchEvent('pointerdown', { pointerType: 'touch' });
    await runFrames(page, 1);
  }
  await slot(page, id).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await settle(page);
}

/** Saves the page's game, and plays that save's recorded input in Node. */
export async function replayInNode(page: Page, id: string): Promise<{ game: TestGame; hash: string }> {
  await trySaving(page, id);
  const text = await downloadFrom(page, `Export Slot ${id}`);
  await click(page, 'Resume');
  const game = await play();
  const { project } = game.driver;
  const snapshot = snapshotOf(project, readRecord(project, 'page.save', Buffer.from(text)));
  await game.driver.load(snapshot);
  return { game, hash: snapshot.replay!.hash };
}
