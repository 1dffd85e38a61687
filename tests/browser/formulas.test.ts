import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { serveProject } from '../serve-project.ts';
import { tempProject } from '../temp-project.ts';
import { buildSite, openGame, openSite, runFrames, sharedBrowser } from './harness/index.ts';

const RULES = 'stages/_data/rules.json';
const GAME = {
  'index.html': readFileSync(path.join(import.meta.dirname, '../fixtures/games/index.html')),
  'screens/title.ts': `import { dataFile, defineScreen, evaluateFormula, formula } from 'gameflag';
import * as z from 'zod';
export default defineScreen({
  tables: {
    rules: dataFile(z.object({ hit: formula('number', () => ({ power: 'number' })) })),
    absent: dataFile(z.object({ power: z.number() }), { power: 3 }),
  },
  main: (context) => ({
    draw: (g) => g.announce('Deals ' + evaluateFormula(context.tables.rules.hit, context, context.tables.absent)),
  }),
});`,
  [RULES]: '{ "hit": "$power * 2" }',
};

function announced(page: Page) {
  return expect.poll(
    async () => {
      await runFrames(page, 40);
      return (await page.locator('.gameflag [aria-live]').allTextContents()).join(' ');
    },
    { timeout: 20_000 },
  );
}

test('a built game works out a formula that was written as text', async () => {
  const site = await buildSite(tempProject(GAME).root);
  await announced(await openSite(site.folder)).toContain('Deals 6');
});

test('the dev server follows an edit to a formula, and shows a slip in one', async () => {
  const { root, write } = tempProject(GAME);
  const server = await serveProject(root);
  onTestFinished(() => server.close());
  const page = await openGame(await sharedBrowser(), server.resolvedUrls!.local[0]);
  await announced(page).toContain('Deals 6');
  write({ [RULES]: '{ "hit": "$powr * 5" }' });
  await page.getByText('rules.json:1:10: no variable "$powr"; did you mean "$power"?').first().waitFor();
  write({ [RULES]: '{ "hit": "$power * 5" }' });
  await announced(page).toContain('Deals 15');
});
