import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Result } from 'axe-core';
import { parse } from 'jsonc-parser';
import type { Locator } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { serveProject } from '../../serve-project.ts';
import { writeTemplate } from '../../large-project.ts';
import { tempProject } from '../../temp-project.ts';
import { OUR_GAME, sharedBrowser, temporaryFolder } from '../harness/index.ts';

const AXE = readFileSync(path.join(OUR_GAME, 'node_modules/axe-core/axe.min.js'), 'utf8');

export async function newProject(template: string): Promise<string> {
  const root = temporaryFolder();
  await writeTemplate(root, template);
  return root;
}

/** A copy of one of this repository's games, such as `'examples/sokoban'`, or `''` for our own. */
export function copyOf(folder: string): string {
  const { root, write } = tempProject({ 'screens/title.ts': undefined });
  for (const part of ['game.ts', 'index.html', 'icon.png', 'screens', 'stages'].filter(
    (each) => folder === '' || each !== 'icon.png',
  ))
    cpSync(path.join(OUR_GAME, folder, part), path.join(root, part), { recursive: true });
  if (folder === '') cpSync(path.join(OUR_GAME, 'released.json'), path.join(root, 'released.json'));
  write({ 'style.css': '' });
  return root;
}

/** Serves a project and opens its editor, as in `openEditor(root, 'screen=meadow')`. Time runs by the clock. */
export async function openEditor(root: string, query: string = '') {
  const server = await serveProject(root);
  onTestFinished(() => server.close());
  const browser = await sharedBrowser();
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${server.resolvedUrls!.local[0]}?edit&${query}`);
  await page.locator('.gfe [data-state=playing], .gfe [data-state=error]').waitFor({ timeout: 90_000 });

  const read = (file: string) => readFileSync(path.join(root, file), 'utf8');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  return {
    page,
    read,
    button,
    field,
    /** As in `await fileText('stages/a/b.json').toContain('"x": 4')`. */
    fileText: (file: string) => expect.poll(() => read(file)),
    fileValue: (file: string) => expect.poll(() => parse(read(file))),
    /** The game's `data-screen`, `data-stage` and `data-state`. */
    game: () =>
      expect.poll(() => page.locator('.gameflag').evaluate((node) => ({ ...(node as HTMLElement).dataset }))),
    /** Replaces what a field holds, key by key. */
    async type(name: string, text: string) {
      await field(name).last().click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    async drag(target: Locator, x: number, y: number) {
      const box = (await target.boundingBox())!;
      const from = [box.x + Math.min(box.width / 2, 14), box.y + box.height / 2];
      await page.mouse.move(from[0], from[1]);
      await page.mouse.down();
      await page.mouse.move(from[0] + x, from[1] + y, { steps: 5 });
      await page.mouse.up();
    },
    /** CSS pixels for each of the game's. */
    scale: async (width: number = 640) => (await page.locator('.frame').boundingBox())!.width / width,
    async expectAccessible() {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate<{ violations: Result[] }>('axe.run()');
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    },
  };
}
