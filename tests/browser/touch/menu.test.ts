// The runtime's own menu, pause card and error page on a phone. `SHOTS=folder` keeps a picture of each.

import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { JAPANESE } from '../../../runtime/browser/words/japanese.ts';
import { openSite, ourSite, runFrames, statusOf, tap } from '../harness/index.ts';
import { answer, slot } from '../saves-player.ts';
import { Fingers, middleOf, onPhone } from './finger.ts';

/** In the page: whatever in the panel is too small, cut off or overlapped. */
function faultsInPanel(): string[] {
  const panel = document.querySelector('.gameflag-panel')!;
  const faults: string[] = [];
  const report = (part: Element, fault: string) => faults.push(`"${part.textContent}" ${fault}`);
  const { top, left, bottom, right } = panel.getBoundingClientRect();
  if (Math.min(top, left, innerHeight - bottom, innerWidth - right) < 0) faults.push('the panel is cut off');
  if (panel.scrollHeight > panel.clientHeight) faults.push('the way out can scroll out of sight');
  for (const part of [panel, ...panel.querySelectorAll('*')].filter((each) => each.checkVisibility())) {
    const hasText = [...part.childNodes].some((node) => node instanceof Text);
    if (hasText && Number.parseFloat(getComputedStyle(part).fontSize) < 14) report(part, 'has small text');
    if (part.scrollWidth > part.clientWidth + 1) report(part, 'is cut off at the side');
  }
  const targets = [...panel.querySelectorAll('button, label')];
  targets.forEach((target, index) => {
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 44) report(target, 'is too small to tap');
    if (target.scrollHeight > target.clientHeight + 1) report(target, 'spills over');
    for (const other of targets.slice(index + 1)) {
      // Rows scroll out of sight behind the tabs.
      if (target.closest('.gameflag-page') !== other.closest('.gameflag-page')) continue;
      const its = other.getBoundingClientRect();
      if (its.left < box.right && box.left < its.right && its.top < box.bottom && box.top < its.bottom)
        report(target, `is under "${other.textContent}"`);
    }
  });
  return faults;
}

async function openPhone(shape: 'upright' | 'wide', locale: string) {
  const page = await openSite((await ourSite()).folder, {
    ...onPhone(shape),
    locale,
    serviceWorkers: 'block',
  });
  const fingers = await Fingers.on(page);
  // Touches carry their own times, so that how quick a tap is does not depend on the machine.
  let time = 0;
  const say = (english: string): string => (locale === 'ja' ? JAPANESE[english] : english);
  return {
    page,
    say,
    button: (english: string) => page.getByRole('button', { name: say(english), exact: true }),
    touch: (target: Parameters<Fingers['tap']>[0], delay = 1000) => fingers.tap(target, (time += delay)),
    async dragTo(target: Locator): Promise<void> {
      const list = (await page.locator('.gameflag-page').boundingBox())!;
      const isInSight = async () => {
        const { y, height } = (await target.boundingBox())!;
        return y + height <= list.y + list.height + 1;
      };
      for (let drags = 0; drags < 20 && !(await isInSight()); drags++) {
        await fingers.press(middleOf(list));
        for (let step = 0; step < 4; step++) await fingers.slide({ x: 0, y: -30 });
        await fingers.lift();
      }
      expect(await isInSight()).toBe(true);
    },
    async look(name: string): Promise<void> {
      const { SHOTS } = process.env;
      if (SHOTS) await page.screenshot({ path: `${SHOTS}/menu-${name}-${shape}-${locale}.png` });
      expect.soft(await page.evaluate(faultsInPanel), name).toEqual([]);
    },
  };
}

/** By the keys, counting up from the last row of the title's menu. */
async function chooseOnTitle(page: Page, rowsUp: number): Promise<void> {
  await runFrames(page, 30);
  for (let row = 0; row < rowsUp; row++) await tap(page, 'ArrowUp');
  await tap(page, 'Enter');
  await runFrames(page, 30);
}

const cases = (['upright', 'wide'] as const).flatMap((shape) =>
  ['en', 'ja'].map((locale) => ({ shape, locale })),
);

test.each(cases)('the panels fit a phone and its fingers: $shape, $locale', async ({ shape, locale }) => {
  const { page, say, button, touch, dragTo, look } = await openPhone(shape, locale);
  const question = page.locator('.gameflag-question');
  async function openMenu(): Promise<void> {
    await touch({ x: 200, y: 16 });
    await runFrames(page, 2);
    await touch(page.locator('[data-action=menu]'));
    await page.locator('[aria-current=true]').waitFor();
  }
  async function openTab(tab: string): Promise<void> {
    await touch(page.locator(`[name=${tab}]`));
    await page.locator(`[name=${tab}][aria-current=true]:focus`).waitFor();
  }

  // Three playthroughs: a voyage, a story and the festival.
  for (const [id, rowsUp] of [
    ['1', 6],
    ['2', 5],
    ['3', 4],
  ] as const) {
    await chooseOnTitle(page, rowsUp);
    await openMenu();
    await dragTo(slot(page, id));
    await touch(slot(page, id));
    expect(await answer(page)).toBe(say('Saved to {}.').replace('{}', say('Slot {}').replace('{}', id)));
    if (id === '3') break;
    await openTab('options');
    await dragTo(button('Back to title'));
    await touch(button('Back to title'));
    await question.waitFor();
    await look('leave');
    await touch(button('Back to title'));
    await expect.poll(() => runFrames(page, 1).then(() => statusOf(page))).toMatchObject({ screen: 'title' });
  }
  await look('save');

  await openTab('options');
  await look('options');
  expect(await page.locator('.gameflag-binding').count()).toBe(0);

  await openTab('load');
  expect(await page.locator('.gameflag-page h3').count()).toBe(3);
  await look('load');
  await dragTo(button('Download replay'));
  await look('load-end');
  const resumePlace = await button('Resume').boundingBox();
  await touch(button('Resume'));
  await expect.poll(() => statusOf(page)).toMatchObject({ state: 'playing' });

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.getByText(say('Tap to go on.')).waitFor();
  await look('pause');
  await touch(page.locator('.gameflag-panel'));
  await expect.poll(() => statusOf(page)).toMatchObject({ state: 'playing' });

  await page.route('**/*.png', (route) => route.abort());
  await tap(page, 'Enter');
  await expect.poll(() => runFrames(page, 1).then(() => statusOf(page))).toMatchObject({ state: 'error' });
  await button('Retry').waitFor();
  await look('error');
  await page.locator('pre').evaluate((details: HTMLElement) => {
    details.hidden = false;
    details.textContent = `${'stages/field/'.repeat(9)}town.json\n`.repeat(30);
  });
  await look('long-error');

  await page.unrouteAll();
  await touch(button('Retry'));
  await expect.poll(() => runFrames(page, 1).then(() => statusOf(page))).toMatchObject({ screen: 'rhythm' });
  await openMenu();
  await look('song');
  // Give up must not take the place where the thumb expects Resume.
  expect(await button('Resume').boundingBox()).toEqual(resumePlace);
});

test('a double tap neither answers the question that it brings up, nor chooses what the answer uncovers', async () => {
  const { page, button, touch } = await openPhone('wide', 'en');
  await chooseOnTitle(page, 4);
  await page.keyboard.press('Escape');
  await touch(slot(page, '1'));
  await answer(page);
  await touch(slot(page, '2'));
  await page.getByText('Saved to Slot 2.').waitFor();

  // The place on the row where the answer will be.
  await touch(slot(page, '2'));
  const place = middleOf((await button('Overwrite').boundingBox())!);
  await touch(button('Cancel'));
  await slot(page, '2').waitFor();

  await touch(place);
  await button('Overwrite').waitFor();
  await touch(place, 200);
  await page.waitForTimeout(300);
  expect(await button('Overwrite').isVisible()).toBe(true);

  await touch(place);
  await page.getByText('Saved to Slot 2.').waitFor();
  await touch(place, 200);
  await page.waitForTimeout(300);
  expect(await button('Overwrite').isVisible()).toBe(false);

  await page.mouse.dblclick(place.x, place.y);
  await page.waitForTimeout(300);
  expect(await button('Overwrite').isVisible()).toBe(true);
});
