import { onTestFinished, test } from 'vitest';
import { sharedBrowser } from './harness/index.ts';
import { expectLateFontIsUsed } from './late-font.ts';

test('text is painted again when its font arrives late', () =>
  expectLateFontIsUsed(async (url) => {
    const page = await (await sharedBrowser()).newPage();
    onTestFinished(() => page.close());
    await page.goto(url);
    return page;
  }));
