import { onTestFinished, test } from 'vitest';
import { serve } from '../browser/harness/index.ts';
import { buildToneSite, expectInTimeAndGapless, measureInPage } from '../browser/sound-copies/tone-site.ts';
import { openInWebKit } from './launch.ts';

test('in WebKit, the MP3 of any Ogg or WAV starts on its sample, is as long, and loops with no gap', async () => {
  const { folder, copies } = await buildToneSite();
  const server = await serve(folder);
  onTestFinished(() => server.close());
  const page = await openInWebKit(server.url);
  for (const file of copies) expectInTimeAndGapless(file, await page.evaluate(measureInPage, file));
}, 300_000);
