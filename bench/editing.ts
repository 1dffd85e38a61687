// How long an author waits: `npx tsx bench/editing.ts`. It drives the editor in Chromium, on a copy of our game and
// on an RPG of 2,000 maps. Each figure is the median of five, and is also given as a share of a page reload.

import { appendFileSync, cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../tests/browser/harness/launch.ts';
import { writeLargeProject } from '../tests/large-project.ts';
import { serveProject } from '../tests/serve-project.ts';
import { median } from './harness/results.ts';

const ROUNDS = 5;
const MANY_MAPS = 2000;
/** An author's pause between two edits. The dev server's check of the first is still running after it. */
const PAUSE_MS = 700;
const PLAYING = '.gameflag[data-state=playing]';

type Measure = (name: string, act: (round: number) => Promise<number>) => Promise<void>;

// With no GPU, WebGL would spend most of each figure on drawing in software.
const browser = await launchChromium({ webgl2: false });

/** From the next click or key, or else from now, to the frame after the one that draws a reloaded game. */
async function untilDrawn(page: Page, act: () => unknown): Promise<number> {
  await page.evaluate(`void (window.drawn = new Promise((resolve) => {
    let start = performance.now();
    for (const type of ['pointerup', 'keydown']) addEventListener(type, ({ timeStamp }) => (start = timeStamp), { once: true, capture: true });
    const game = document.querySelector('.gameflag');
    new MutationObserver(() => game.dataset.state === 'playing' && requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))))
      .observe(game, { attributeFilter: ['data-state'] });
  }))`);
  await act();
  return page.evaluate('drawn');
}

async function timed(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

async function inEditor(
  title: string,
  write: (root: string) => unknown,
  query: string,
  run: (page: Page, measure: Measure, root: string) => Promise<void>,
): Promise<void> {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-bench-')));
  await write(root);
  let onChecked: () => void;
  const checked = new Promise<void>((resolve) => (onChecked = resolve));
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  const start = performance.now();
  const server = await serveProject(root);
  // The last thing that the first check does is write VS Code's files.
  server.watcher.on('add', (file) => file.endsWith('settings.json') && onChecked());
  await page.goto(`${server.resolvedUrls!.local[0]}?edit&${query}`);
  await page.waitForSelector(PLAYING);
  console.log(
    `\n${title}: open ${((performance.now() - start) / 1000).toFixed(1)} s after the server starts`,
  );
  await checked;

  let reload: number | undefined;
  const measure: Measure = async (name, act) => {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++)
      times.push(await page.waitForTimeout(PAUSE_MS).then(() => act(round)));
    reload ??= median(times);
    const spread = `(${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))})`;
    console.log(
      `  ${name.padEnd(46)}${Math.round(median(times))} ms ${spread}, ${(median(times) / reload).toFixed(2)} of a reload`,
    );
  };
  await measure('a page reload', () => timed(() => page.reload().then(() => page.waitForSelector(PLAYING))));
  await run(page, measure, root);
  await page.close();
  await server.close();
  rmSync(root, { recursive: true });
}

function copyOurGame(root: string): void {
  for (const part of [
    'game.ts',
    'index.html',
    'style.css',
    'released.json',
    'screens',
    'stages',
    'translations',
  ])
    cpSync(part, path.join(root, part), { recursive: true });
  mkdirSync(path.join(root, 'node_modules'));
  for (const name of ['zod', '@fontsource'])
    symlinkSync(path.resolve('node_modules', name), path.join(root, 'node_modules', name), 'junction');
}

async function openFile(page: Page, name: string): Promise<void> {
  await page.getByLabel('Search the project').fill(`${name}.json`);
  await page.keyboard.press('Enter');
  await page.waitForSelector(`${PLAYING}[data-stage="${name.split('/')[1]}"]`);
}

// The first stage has the longest timeline.
await inEditor('Our game', copyOurGame, 'screen=anchor&stage=01-harbour', async (page, measure, root) => {
  const playhead = page.getByLabel('Playhead', { exact: true });
  const edit = (): Promise<number> =>
    untilDrawn(page, () => page.getByLabel('rain', { exact: true }).click());
  const seek = (frame: number): Promise<number> => untilDrawn(page, () => playhead.fill(String(frame)));
  // The ruler goes on for twenty seconds after the last step.
  const end = Number(await playhead.getAttribute('max')) - 1200;
  await measure(`a seek from the start to the end, at ${Math.round(end / 60)} s`, () =>
    seek(1).then(() => seek(end)),
  );
  await measure('an edit, with the playhead at the end', edit);
  await seek(600);
  await measure('an edit, with the playhead at 10 s', edit);
  const save = (file: string) => (): Promise<number> =>
    untilDrawn(page, () => appendFileSync(path.join(root, file), '\n// edited\n'));
  await measure('a stage saved in another program', save('stages/anchor/01-harbour.json'));
  await measure('a screen saved in another program', save('screens/anchor/ship.ts'));
  await openFile(page, 'field/town');
  await page.getByRole('button', { name: 'captain', exact: true }).click();
  await measure('a person moved on a map', (round) =>
    untilDrawn(page, () => page.keyboard.press(round % 2 ? 'ArrowDown' : 'ArrowUp')),
  );
});

await inEditor(
  `${MANY_MAPS} maps`,
  (root) => writeLargeProject(root, MANY_MAPS),
  'screen=field&stage=field-1000',
  async (page, measure) => {
    await measure('finding and opening a stage', (round) =>
      timed(() => openFile(page, `field/field-${1500 + round}`)),
    );
    await page.getByLabel('pedlar', { exact: true }).click();
    await measure('a person moved on a map', (round) =>
      untilDrawn(page, () => page.keyboard.press(round % 2 ? 'ArrowDown' : 'ArrowUp')),
    );
    await measure('an edit of a field', () =>
      untilDrawn(page, () => page.getByLabel('events pedlar roams').click()),
    );
    await measure('from an edit until check shows its fault', (round) =>
      timed(async (): Promise<void> => {
        await page.getByLabel('events pedlar at', { exact: true }).fill(`nowhere-${round}`);
        await page.keyboard.press('Enter');
        await page.getByRole('group', { name: 'Problems' }).getByText(`nowhere-${round}`).waitFor();
      }),
    );
  },
);

await browser.close();
