// A game that shows what is typed. The font for "A" is fetched on first use, and the server holds it back.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempProject } from '../temp-project.ts';
import { buildSite, OUR_GAME, serve } from './harness/index.ts';

interface AnyPage {
  evaluate(script: () => any): Promise<any>;
}

const read = (file: string): Buffer => readFileSync(path.join(OUR_GAME, file));

/** It notes, for each glyph that is painted, whether the font was there. */
const HEAD = `<style>
@font-face { font-family: Late; src: url(./late.woff2); unicode-range: U+41 }
#game { --gameflag-font: Late, serif }
</style><script>
const { fillText } = CanvasRenderingContext2D.prototype;
window.painted = [];
CanvasRenderingContext2D.prototype.fillText = function (...args) {
  painted.push([...document.fonts][0].status);
  fillText.apply(this, args);
};
</script></head>`;

export async function expectLateFontIsUsed(open: (url: string) => Promise<AnyPage>): Promise<void> {
  const { root } = tempProject({
    'index.html': String(read('tests/fixtures/games/index.html')).replace('</head>', HEAD),
    'late.woff2': read('node_modules/@fontsource/dotgothic16/files/dotgothic16-latin-400-normal.woff2'),
    'screens/title.ts': `import { defineScreen } from 'gameflag';
export default defineScreen({
  main({ input }) {
    let text = '';
    return { update: () => void (text += input.typed()), draw: (g) => g.text(text, 8, 8) };
  },
});`,
  });
  const server = await serve((await buildSite(root)).folder);
  onTestFinished(() => server.close());
  const sendFont = server.delay(/woff2$/);
  const page = await open(server.url);
  const lastPainted = () => page.evaluate(() => (window as any).painted?.at(-1));
  await expect.poll(() => page.evaluate(() => !!document.querySelector('.gameflag-touch'))).toBe(true);
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'A', bubbles: true })),
  );
  await expect.poll(lastPainted).toBe('loading');
  sendFont();
  await expect.poll(lastPainted).toBe('loaded');
}
