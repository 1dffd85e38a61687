import { onTestFinished, test } from 'vitest';
import { expectWholeFontOnlyOnNeed } from '../browser/cut-font.ts';
import { serve } from '../browser/harness/index.ts';
import { buildToneSite, expectInTimeAndGapless, measureInPage } from '../browser/sound-copies/tone-site.ts';
import { launchFirefox, openInFirefox } from './launch.ts';

test('in Firefox, the MP3 of any Ogg or WAV starts on its sample, is as long, and loops with no gap', async () => {
  const { folder, copies } = await buildToneSite();
  const server = await serve(folder);
  onTestFinished(() => server.close());
  const page = await openInFirefox(await launchFirefox(), server.url);
  for (const file of copies) expectInTimeAndGapless(file, await page.evaluate(measureInPage, file));
}, 300_000);

test(
  'in Firefox, the whole font is fetched only for a typed character that the cut lacks',
  () => expectWholeFontOnlyOnNeed(async (url) => openInFirefox(await launchFirefox(), url)),
  300_000,
);
