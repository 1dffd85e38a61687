import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../runtime/stages/limits.ts';
import { gameflagIn } from '../run-cli.ts';
import {
  buildSite,
  copyFixtureGame,
  installProbes,
  launchChromium,
  observe,
  openGame,
  runFrames,
  serve,
  type Server,
  settle,
  statusOf,
  temporaryFolder,
} from './harness/index.ts';
import {
  answer,
  click,
  describeGame,
  load,
  notice,
  openTab,
  reload,
  save,
  slot,
  stored,
  trySaving,
  type,
} from './saves-player.ts';
import { downloadFrom, flagsInSave } from './twin.ts';

type Edits = Record<string, [before: string, after: string][]>;

const UPDATE: Edits = {
  'game.ts': [['width:', 'migrations: { 1() {} }, width:']],
  'screens/camp.ts': [
    ['coins: int(),', 'apples: int({ default: 7 }), coins: int(), dates: int(),'],
    ["['stick', 'sword', 'bow']", "['bow', 'axe', 'stick', 'sword']"],
    ['yield* wait(30);', 'yield* wait(5); flags.apples++; yield* wait(10);'],
    ['${flags.weapon}', '${flags.weapon}, ${flags.apples} apples'],
  ],
};

let browser: Browser;
let game: string;
let sites: Record<'first' | 'updated' | 'other', string>;
let server: Server;
let page: Page;
let uncaught: Error[];

async function buildEdited(edits: Edits): Promise<string> {
  const copy = copyFixtureGame('quest');
  for (const [name, pairs] of Object.entries(edits)) {
    const file = path.join(copy, name);
    for (const [before, after] of pairs) {
      const source = readFileSync(file, 'utf8');
      expect(source).toContain(before);
      writeFileSync(file, source.replace(before, after));
    }
  }
  return (await buildSite(copy)).folder;
}

/** A new browser profile, in a new game. */
async function startPlaying(initScript?: () => void): Promise<Page> {
  const opened = await openGame(browser, server.url, { initScript });
  opened.on('pageerror', (error) => uncaught.push(error));
  await opened.evaluate(installProbes);
  await opened.context().addInitScript(installProbes);
  await type(opened, 'n');
  return opened;
}

async function secondTab(url: string = server.url): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await settle(tab);
  return tab;
}

/** Plays idle seconds until an autosave holds this many coins. */
async function idleUntilAutosaved(tab: Page, coins: number): Promise<void> {
  await expect.poll(() => runFrames(tab, 10, 10).then(() => autosavedCoins(tab))).toContain(coins);
}

async function autosavedCoins(tab: Page): Promise<number[]> {
  const entries = Object.entries(await stored(tab));
  return entries.filter(([key]) => /^slot\/auto-\d$/.test(key)).map(([, text]) => flagsInSave(text).coins);
}

/** Starts a new game on a disk that can be filled, so that the browser itself refuses every write. */
async function playOnSmallDisk(): Promise<Record<'fill' | 'clear', () => Promise<unknown>>> {
  // Chromium remembers how much room a site had, so this must be one that has not yet stored anything.
  const used = server;
  server = await serve(sites.first);
  await used.close();
  const { origin } = new URL(server.url);
  const devTools = await page.context().newCDPSession(page);
  const allow = (quotaSize: number) => devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await allow(500_000);
  await page.goto(server.url);
  await settle(page);
  await type(page, 'n');
  return {
    clear: () => allow(50_000_000),
    async fill() {
      await allow(1);
      // Asking for more than it remembers makes it look again.
      await expect(stored(page, { ballast: randomBytes(600_000).toString('base64') })).rejects.toThrow(
        /QuotaExceededError/,
      );
    },
  };
}

async function pick(tab: Page, contents: string): Promise<string> {
  await openTab(tab, 'Load');
  const [chooser] = await Promise.all([tab.waitForEvent('filechooser'), click(tab, 'Import a file')]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
  return answer(tab);
}

async function drop(tab: Page, contents: string): Promise<string> {
  const file = path.join(temporaryFolder(), 'mine.json');
  writeFileSync(file, contents);
  const devTools = await tab.context().newCDPSession(tab);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const step of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type: step, x: 320, y: 180, data });
  return answer(tab);
}

beforeAll(async () => {
  game = copyFixtureGame('quest');
  sites = {
    first: (await buildSite(game)).folder,
    updated: await buildEdited(UPDATE),
    other: await buildEdited({ 'game.ts': [['test.quest', 'test.other']] }),
  };
  browser = await launchChromium({ webgl2: false });
});
afterAll(() => browser?.close());

beforeEach(async () => {
  uncaught = [];
  server = await serve(sites.first);
  page = await startPlaying();
});
afterEach(async () => {
  await server.close();
  expect(uncaught).toEqual([]);
});

test('a write refused for want of space is told, and the earlier save loads', async () => {
  const disk = await playOnSmallDisk();
  await type(page, 'm');
  await save(page, '1');
  await type(page, 'm');
  await disk.fill();
  expect(await trySaving(page, '1')).toBe('Not saved: the browser has no storage space left');
  await load(page, '1');
  expect(await describeGame(page)).toMatch(/^1 coins/);
});

test('a refused write is told even if the player has left the menu', async () => {
  const disk = await playOnSmallDisk();
  await idleUntilAutosaved(page, 0);
  await disk.fill();
  await openTab(page, 'Save');
  await slot(page, '1').evaluate((button: HTMLElement) => {
    button.click();
    document.querySelector<HTMLElement>('.gameflag-tabs > :last-child')!.click();
    document.querySelector('.gameflag-notice')!.textContent = '';
  });
  expect(await notice(page)).toBe('Not saved: the browser has no storage space left');
});

test('a refused autosave and high score are stored once there is room', async () => {
  const disk = await playOnSmallDisk();
  await idleUntilAutosaved(page, 0);
  await disk.fill();
  await type(page, 'm');
  await runFrames(page, 20, 10);
  expect(await stored(page)).not.toHaveProperty('player');
  expect(await notice(page)).toMatch(/^Not saved/);
  await disk.clear();
  await idleUntilAutosaved(page, 1);
  await expect.poll(async () => (await stored(page)).player?.flags).toEqual({ best: 1 });
});

test('what a screen wrote before it threw is not stored, and Load, Export and the replay work', async () => {
  await type(page, 'mm');
  await idleUntilAutosaved(page, 2);
  await type(page, 'b');
  await runFrames(page, 200, 10);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await page.getByRole('alert').innerText()).toContain('the <b>tent</b> fell down');

  writeFileSync(path.join(game, 'fault.json'), await downloadFrom(page, 'Download replay'));
  const { code, err } = await gameflagIn(game, 'run', '--replay', 'fault.json');
  expect({ code, err }).toEqual({ code: 1, err: expect.stringContaining('the <b>tent</b> fell down') });

  await click(page, 'Load');
  const { slots, player } = JSON.parse(await downloadFrom(page, 'Export everything'));
  expect([Object.keys(slots), player.flags]).toEqual([['auto-1'], { best: 2 }]);
  expect(await page.getByRole('button', { name: 'Save', exact: true }).count()).toBe(0);
  await load(page, 'auto-1');
  expect(await describeGame(page)).toBe('2 coins, best 2, stick');
});

test('empty, cut off and damaged slots are named and kept, and the others load', async () => {
  await type(page, 'm');
  await save(page, '5');
  await type(page, 'm');
  await save(page, '5');
  await save(page, '1');
  const good: string = (await stored(page))['slot/1'];
  const cut = good.slice(0, 900);
  const bad = {
    'slot/2': '',
    'slot/3': cut,
    'slot/4': good.replace('Camp', 'Damp'),
    'slot/5': cut,
    'slot/6': null,
  };
  await stored(page, bad);
  await reload(page);

  await openTab(page, 'Load');
  for (const id of '2346') {
    expect(await slot(page, id).innerText()).toMatch(new RegExp(`^Slot ${id}\\s+Cannot be loaded`));
    await slot(page, id).click();
    expect(await answer(page)).toMatch(/^Not loaded/);
  }
  await load(page, '5');
  expect(await notice(page)).toMatch(/damaged, so the one before it/);
  expect(await describeGame(page)).toMatch(/^1 coins/);
  await load(page, '1');
  expect(await describeGame(page)).toMatch(/^2 coins/);
  expect(await stored(page)).toMatchObject(bad);
});

test("two tabs that play from one slot do not silently replace each other's saves", async () => {
  await save(page, '1');
  const other = await secondTab();
  await load(other, '1');
  await type(page, 'mm');
  await save(page, '1');

  await type(other, 'm');
  await openTab(other, 'Save');
  await slot(other, '1').click();
  expect(await other.getByRole('group').innerText()).toMatch(/^Another tab has saved to Slot 1/);
  await type(page, 'm');
  await save(page, '1');
  await click(other, 'Overwrite');
  expect(await answer(other)).toBe('Not saved: another tab has just changed this slot');
  expect(flagsInSave((await stored(page))['slot/1']).coins).toBe(3);
});

test('two tabs that continue one autosave each end up with their own', async () => {
  await type(page, 'm');
  await idleUntilAutosaved(page, 1);
  const other = await secondTab();
  await type(other, 'cm');
  await idleUntilAutosaved(other, 2);
  await type(page, 'mm');
  await idleUntilAutosaved(page, 3);
  expect(await notice(page)).toMatch(/^Another tab/);
  expect(await autosavedCoins(page)).toEqual([2, 3]);
});

test('neither an old slot nor a tab that was left open lowers a high score', async () => {
  await save(page, '1');
  const other = await secondTab();
  await type(other, 'n');
  await type(page, 'mmm');
  await expect.poll(() => describeGame(other)).toMatch(/best 3/);
  await type(other, 'm');
  await save(other, '2');
  await load(page, '1');
  await type(page, 'm');
  await save(page, '3');
  await reload(page);
  await load(page, '1');
  expect(await describeGame(page)).toBe('0 coins, best 3, stick');
});

test("saves stay apart from another game's, and follow the game to a new path", async () => {
  await type(page, 'm');
  await save(page, '1');
  server.folder = sites.other;
  await reload(page);
  await type(page, 'n');
  expect(await describeGame(page)).toBe('0 coins, best 0, stick');
  await openTab(page, 'Save');
  expect(await slot(page, '1').innerText()).toContain('Empty');
  await save(page, '1');

  server.folder = path.dirname(sites.first);
  const moved = await secondTab(`${server.url}${path.basename(sites.first)}/index.html`);
  await load(moved, '1');
  expect(await describeGame(moved)).toBe('1 coins, best 1, stick');
});

test('an update keeps the meaning of a save in mid-event, and the older game refuses its saves', async () => {
  await type(page, 'mke');
  await runFrames(page, 20);
  await save(page, '1');
  const original = (await stored(page))['slot/1'];
  server.folder = sites.updated;
  await reload(page);
  await load(page, '1');
  expect(await describeGame(page)).toBe('101 coins, best 1, sword, 7 apples');
  await runFrames(page, 60);
  expect(await describeGame(page)).toBe('1101 coins, best 1, sword, 8 apples');
  await save(page, '2');
  const newer = (await stored(page))['slot/2'];

  server.folder = sites.first;
  await reload(page);
  await openTab(page, 'Load');
  await slot(page, '2').click();
  expect(await answer(page)).toMatch(/^Not loaded: .*newer/);
  expect(await stored(page)).toMatchObject({ 'slot/1': original, 'slot/2': newer });
});

test('a game that is redeployed before its first save still autosaves and opens its menu', async () => {
  await reload(page);
  const isFetched = () =>
    performance.getEntriesByType('resource').filter(({ name }) => /\/(menu|slots)-/.test(name)).length === 2;
  await expect.poll(() => runFrames(page, 1).then(() => page.evaluate(isFetched))).toBe(true);
  server.fail(/\/(slots|menu)-/);
  await type(page, 'nm');
  await save(page, '1');
  await idleUntilAutosaved(page, 1);
});

test('a fight resumes on its very frame, paused and in silence; after an update, from its start', async () => {
  await type(page, 'fhh');
  await expect.poll(async () => (await observe(page)).soundsDecoding).toBe(0);
  await type(page, 'hh');
  await runFrames(page, 100);
  await save(page, '1');
  const straightThrough = await describeGame(page);
  expect(straightThrough).toMatch(/^frame 104, damage [1-9]/);
  await expect
    .poll(() => type(page, 'h').then(async () => (await observe(page)).voices.length))
    .toBeGreaterThan(0);

  // The fight reads the high score, so a new one must not change how the saved part went.
  await stored(page, { player: { flags: { best: 50 } } });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  const voices = (await observe(page)).voices.length;
  await load(page, '1');
  await runFrames(page, 10);
  expect(await statusOf(page)).toMatchObject({ screen: 'fight', state: 'paused' });
  expect((await observe(page)).voices).toHaveLength(voices);
  await page.keyboard.press('Enter');
  expect(await describeGame(page)).toBe(straightThrough);

  server.folder = sites.updated;
  await reload(page);
  await load(page, '1');
  expect(await notice(page)).toMatch(/has been updated.*last checkpoint/);
  expect(await describeGame(page)).toBe('frame 0, damage 0');
});

test("the menu's replay ends as the game stood, and markup in a save is shown as text", async () => {
  await type(page, 'mfhh');
  await trySaving(page, '1');
  expect(await slot(page, '1').innerText()).toContain('<img src=x onerror=alert(1)>Fight');
  expect(await slot(page, '1').locator('img').count()).toBe(1);
  const replay = await downloadFrom(page, 'Download replay');
  writeFileSync(path.join(game, 'replay.json'), replay);
  const { out, err } = await gameflagIn(game, 'run', '--replay', 'replay.json');
  expect(err).toBe('');
  expect(JSON.parse(out)).toMatchObject({ screen: 'fight', frame: 2, hash: JSON.parse(replay).replay.hash });
});

test('Continue has all that was done before leaving for the title, however soon it comes', async () => {
  await idleUntilAutosaved(page, 0);
  // In one go, so that the writes are still queued when Continue is chosen.
  await page.evaluate(async () => {
    for (const key of 'mpmpmtc') {
      if (key === 'p') {
        dispatchEvent(new Event('blur'));
        document.querySelector<HTMLElement>('.gameflag')!.click();
      } else document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      showFrame(1000 / 60);
      if (key === 't') await finishLoading();
    }
  });
  await settle(page);
  expect(await describeGame(page)).toMatch(/^3 coins/);
  await reload(page);
  await type(page, 'c');
  expect(await describeGame(page)).toMatch(/^3 coins/);
});

test('leaving the page with the menu open autosaves', async () => {
  await idleUntilAutosaved(page, 0);
  // The second coin comes too soon after the first for an autosave of its own.
  await runFrames(page, 20, 10);
  await type(page, 'mm');
  await expect.poll(() => autosavedCoins(page)).toEqual([1]);
  await openTab(page, 'Save');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => autosavedCoins(page)).toEqual([2]);
});

test('an overwrite and a delete can be undone', async () => {
  await type(page, 'm');
  await save(page, '1');
  await type(page, 'm');
  await trySaving(page, '1');
  await click(page, 'Undo Slot 1');
  expect(await answer(page)).toMatch(/back to its previous version/);
  await click(page, 'Delete Slot 1');
  await click(page, 'Delete');
  expect(await answer(page)).toMatch(/is deleted/);
  expect(await slot(page, '1').innerText()).toContain('Empty');

  await reload(page);
  await openTab(page, 'Load');
  await click(page, 'Undo Slot 1');
  await answer(page);
  await load(page, '1');
  expect(await describeGame(page)).toMatch(/^1 coins/);
});

test('persistent storage is asked for once, when there is first something to lose', async () => {
  await reload(page);
  const asked = await page.evaluateHandle(() => {
    const calls: unknown[] = [];
    navigator.storage.persist = async () => calls.push('persist') < 0;
    return calls;
  });
  await runFrames(page, 30, 10);
  expect(await asked.jsonValue()).toEqual([]);
  await type(page, 'n');
  await save(page, '1');
  await save(page, '2');
  expect(await asked.jsonValue()).toEqual(['persist']);
});

test.each<[string, () => void]>([
  [
    'open throws',
    () => {
      indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    },
  ],
  [
    'open ends in an error',
    () => {
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (name) => {
        const request = open(name);
        request.addEventListener('upgradeneeded', () => queueMicrotask(() => request.transaction!.abort()));
        return request;
      };
    },
  ],
  [
    'the property throws',
    () => {
      const deny = (): never => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['indexedDB', 'sessionStorage', 'BroadcastChannel'])
        Object.defineProperty(window, name, { get: deny });
    },
  ],
])('where IndexedDB is denied (%s), the game plays, says so and exports', async (_, deny) => {
  const denied = await startPlaying(deny);
  expect(await notice(denied)).toMatch(/saves will not last/);
  await type(denied, 'mm');
  expect(await trySaving(denied, '1')).toMatch(/only until this page closes. Export it/);
  expect(await pick(page, await downloadFrom(denied, 'Export everything'))).toMatch(/^Imported/);
  await load(page, '1');
  expect(await describeGame(page)).toBe('2 coins, best 2, stick');
});

test('by picker and by drop, a good file imports, and a bad one is explained and changes nothing', async () => {
  async function exportFrom(site: string): Promise<string> {
    server.folder = site;
    const source = await startPlaying();
    await type(source, 'mk');
    await trySaving(source, '1');
    return downloadFrom(source, 'Export Slot 1');
  }
  const [foreign, newer, good] = [
    await exportFrom(sites.other),
    await exportFrom(sites.updated),
    await exportFrom(sites.first),
  ];
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(good), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const refusals: [string, RegExp][] = [
    [good.replace('Camp', 'Damp'), /damaged/],
    [good.slice(0, 900), /mine\.json:1:\d+/],
    [foreign, /another game, "test.other"/],
    [newer, /newer/],
    [good.padEnd(MAX_FILE_BYTES + 1), /large|MB|MiB/],
  ];

  for (const [bring, file] of [
    [pick, good],
    [drop, resaved],
  ] as const) {
    await page.close();
    page = await startPlaying();
    await type(page, 't');
    await reload(page);
    const before = await stored(page);
    for (const [contents, cause] of refusals) {
      expect(await bring(page, contents)).toMatch(new RegExp(`^Not imported: .*(${cause.source})`));
      await click(page, 'Resume');
    }
    expect(await stored(page)).toEqual(before);
    expect(await bring(page, file)).toBe('Imported into slot 1.');
    await load(page, '1');
    expect(await describeGame(page)).toMatch(/^1 coins, .*sword/);
  }
});
