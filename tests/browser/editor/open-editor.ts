import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { gameflag } from '../../../tools/vite/index.ts';
import { sharedBrowser } from '../harness/index.ts';

/** Serves a project and opens its editor, as in `openEditor(root, 'screen=meadow')`. Time runs by the clock. */
export async function openEditor(root: string, query: string = '') {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [gameflag()],
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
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
  await page.locator('.gfe [data-screen]').waitFor({ timeout: 90_000 });
  const read = (file: string) => readFileSync(path.join(root, file), 'utf8');
  /** As in `await fileText('stages/a/b.json').toContain('"x": 4')`. */
  const fileText = (file: string) => expect.poll(() => read(file));
  return { page, read, fileText };
}
