// WebDriver keeps no storage, so these tests start the browser as a player would, and the page plays itself.

import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fixtureSite, serve, type Server, temporaryFolder } from '../browser/harness/index.ts';
import { PATIENCE } from './launch.ts';
import { findMiniBrowser, runOnDisplay } from './processes.ts';

interface Robot {
  find(selector: string): Promise<HTMLElement>;
  press(key: string): void;
  /** What the screen says of itself. */
  describe(): Promise<string>;
}

/** Runs in the page. The result goes to the test as the name of a file that is asked for. */
async function runRobot(script: (robot: Robot) => Promise<unknown>): Promise<void> {
  const robot: Robot = {
    async find(selector) {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
      return document.querySelector<HTMLElement>(selector)!;
    },
    press(key) {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(
          new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
        );
    },
    describe: () =>
      new Promise((resolve) => {
        console.info = resolve;
        robot.press('i');
      }),
  };
  await robot.find('[data-state=playing] .gameflag-touch');
  await fetch(`result/${encodeURIComponent(JSON.stringify(await script(robot).catch(String)))}`);
}

async function serveQuest(script: (robot: Robot) => Promise<unknown>): Promise<Server> {
  const server = await serve(temporaryFolder());
  onTestFinished(() => server.close());
  cpSync((await fixtureSite('quest')).folder, server.folder, { recursive: true });
  appendFileSync(path.join(server.folder, 'index.html'), `<script>(${runRobot})(${script})</script>`);
  return server;
}

/** Starts the browser, waits for the page's result, and quits. */
async function visit(server: Server, url: string, home: string): Promise<any> {
  server.requests.length = 0;
  const browser = await runOnDisplay(findMiniBrowser(), [url], home);
  const result = () => server.requests.find((file) => file.startsWith('result/'));
  await expect.poll(result, PATIENCE).toBeDefined();
  await browser.stop();
  return JSON.parse(result()!.slice('result/'.length));
}

async function saveIfEmpty({ find, press }: Robot): Promise<object> {
  const notice = document.querySelector('.gameflag-notice')!.textContent;
  press('n');
  await find('[data-screen=camp][data-state=playing]');
  press('Escape');
  const slot = await find('[name=slot-1]');
  if (!slot.innerText.includes('Empty')) return { notice, isKept: true };
  slot.click();
  return { notice, isKept: false, answer: (await find('.gameflag-status:not(:empty)')).textContent };
}

test('in WebKit, a game in its own tab gives no warning, and keeps a save across a restart', async () => {
  const server = await serveQuest(saveIfEmpty);
  const home = temporaryFolder();
  expect(await visit(server, server.url, home)).toEqual({
    notice: '',
    isKept: false,
    answer: 'Saved to Slot 1.',
  });
  expect(await visit(server, server.url, home)).toEqual({ notice: '', isKept: true });
}, 300_000);

test('in WebKit, a game that is embedded in another site warns, and does lose its save on a restart', async () => {
  const server = await serveQuest(saveIfEmpty);
  writeFileSync(
    path.join(server.folder, 'portal.html'),
    `<iframe src="${server.url}" width="640" height="400"></iframe>`,
  );
  const portal = `${server.url.replace('127.0.0.1', 'localhost')}portal.html`;
  const home = temporaryFolder();
  const warned = {
    notice: expect.stringContaining('saves are erased when the browser quits'),
    isKept: false,
    answer: expect.stringContaining('Slot 1 will last only until the browser quits'),
  };
  expect(await visit(server, portal, home)).toEqual(warned);
  expect(await visit(server, portal, home)).toEqual(warned);
}, 300_000);

async function reloadInMidFight({ find, press, describe }: Robot): Promise<string[][]> {
  const rounds: string[][] = JSON.parse(sessionStorage.rounds ?? '[]');
  if (rounds.length === 0) {
    press('n');
    await find('[data-screen=camp][data-state=playing]');
    press('m');
    press('f');
  } else {
    press('c');
    await find('[data-screen=fight][data-state=paused]');
    press('Enter');
  }
  await find('[data-screen=fight][data-state=playing]');
  rounds.at(-1)?.push(await describe());
  if (rounds.length === 5) return rounds;
  for (let frame = 0; frame < 90; frame++) await new Promise(requestAnimationFrame);
  press('h');
  sessionStorage.rounds = JSON.stringify([...rounds, [await describe()]]);
  location.reload();
  return new Promise(() => {});
}

test('in WebKit, a reload in mid-fight loses no blow and no frame', async () => {
  const server = await serveQuest(reloadInMidFight);
  const rounds: string[][] = await visit(server, server.url, temporaryFolder());
  expect(rounds).toHaveLength(5);
  for (const round of rounds) {
    const [before, after] = round.map((line) => line.match(/\d+/g)!.map(Number));
    expect(after[0], 'frame').toBeGreaterThan(before[0]);
    expect(after[1], 'damage').toBe(before[1]);
  }
}, 300_000);
