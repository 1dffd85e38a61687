// Storage that is full, damaged or denied.

import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { runFrames, serve, settle } from '../harness/index.ts';
import {
  answer,
  click,
  describeGame,
  idleUntilAutosaved,
  load,
  notice,
  openTab,
  pick,
  reload,
  save,
  slot,
  stored,
  trySaving,
  type,
} from '../saves-player.ts';
import { downloadFrom } from '../downloaded-saves.ts';
import { useQuest } from './quest.ts';

const quest = useQuest();

/** Starts a new game on a disk that can be filled, so that the browser itself refuses every write. */
async function playOnSmallDisk(): Promise<Record<'fill' | 'clear', () => Promise<unknown>>> {
  // Chromium remembers how much room a site had, so this must be one that has not yet stored anything.
  const used = quest.server;
  quest.server = await serve(quest.sites.first);
  await used.close();
  const { origin } = new URL(quest.server.url);
  const devTools = await quest.page.context().newCDPSession(quest.page);
  const allow = (quotaSize: number) => devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await allow(500_000);
  await quest.page.goto(quest.server.url);
  await settle(quest.page);
  await type(quest.page, 'n');
  return {
    clear: () => allow(50_000_000),
    async fill() {
      await allow(1);
      // Asking for more than it remembers makes it look again.
      await expect(stored(quest.page, { ballast: randomBytes(600_000).toString('base64') })).rejects.toThrow(
        /QuotaExceededError/,
      );
    },
  };
}

test('a write refused for want of space is told, and the earlier save loads', async () => {
  const disk = await playOnSmallDisk();
  await type(quest.page, 'm');
  await save(quest.page, '1');
  await type(quest.page, 'm');
  await disk.fill();
  expect(await trySaving(quest.page, '1')).toBe('Not saved: the browser has no storage space left');
  await load(quest.page, '1');
  expect(await describeGame(quest.page)).toMatch(/^1 coins/);
});

test('a refused write is told even if the player has left the menu', async () => {
  const disk = await playOnSmallDisk();
  await type(quest.page, 'k');
  await idleUntilAutosaved(quest.page, 0);
  await disk.fill();
  await openTab(quest.page, 'Save');
  await slot(quest.page, '1').evaluate((button: HTMLElement) => {
    button.click();
    document.querySelector<HTMLElement>('.gameflag-tabs > :last-child')!.click();
    document.querySelector('.gameflag-notice')!.textContent = '';
  });
  expect(await notice(quest.page)).toBe('Not saved: the browser has no storage space left');
});

test('a refused autosave and high score are stored once there is room', async () => {
  const disk = await playOnSmallDisk();
  await type(quest.page, 'k');
  await idleUntilAutosaved(quest.page, 0);
  await disk.fill();
  await type(quest.page, 'm');
  await runFrames(quest.page, 20, 10);
  expect(await stored(quest.page)).not.toHaveProperty('player');
  expect(await notice(quest.page)).toMatch(/^Not saved/);
  await disk.clear();
  await idleUntilAutosaved(quest.page, 1);
  await expect.poll(async () => (await stored(quest.page)).player?.flags).toEqual({ best: 1 });
});

test('empty, cut off and damaged slots are named and kept, and the others load', async () => {
  await type(quest.page, 'm');
  await save(quest.page, '5');
  await type(quest.page, 'm');
  await save(quest.page, '5');
  await save(quest.page, '1');
  const good: string = (await stored(quest.page))['slot/1'];
  const cut = good.slice(0, 900);
  const bad = {
    'slot/2': '',
    'slot/3': cut,
    'slot/4': good.replace('Camp', 'Damp'),
    'slot/5': cut,
    'slot/6': null,
  };
  await stored(quest.page, bad);
  await reload(quest.page);

  await openTab(quest.page, 'Load');
  for (const id of '2346') {
    expect(await slot(quest.page, id).innerText()).toMatch(new RegExp(`^Slot ${id}\\s+Cannot be loaded`));
    await slot(quest.page, id).click();
    expect(await answer(quest.page)).toMatch(/^Not loaded/);
  }
  await load(quest.page, '5');
  expect(await notice(quest.page)).toMatch(/damaged, so the one before it/);
  expect(await describeGame(quest.page)).toMatch(/^1 coins/);
  await load(quest.page, '1');
  expect(await describeGame(quest.page)).toMatch(/^2 coins/);
  expect(await stored(quest.page)).toMatchObject(bad);
});

test('an overwrite and a delete can be undone', async () => {
  await type(quest.page, 'm');
  await save(quest.page, '1');
  await type(quest.page, 'm');
  await trySaving(quest.page, '1');
  await click(quest.page, 'Undo Slot 1');
  expect(await answer(quest.page)).toMatch(/back to its previous version/);
  await click(quest.page, 'Delete Slot 1');
  await click(quest.page, 'Delete');
  expect(await answer(quest.page)).toMatch(/is deleted/);
  expect(await slot(quest.page, '1').innerText()).toContain('Empty');

  await reload(quest.page);
  await openTab(quest.page, 'Load');
  await click(quest.page, 'Undo Slot 1');
  await answer(quest.page);
  await load(quest.page, '1');
  expect(await describeGame(quest.page)).toMatch(/^1 coins/);
});

test('persistent storage is asked for once, when there is first something to lose', async () => {
  await reload(quest.page);
  const asked = await quest.page.evaluateHandle(() => {
    const calls: unknown[] = [];
    navigator.storage.persist = async () => calls.push('persist') < 0;
    return calls;
  });
  await runFrames(quest.page, 30, 10);
  expect(await asked.jsonValue()).toEqual([]);
  await type(quest.page, 'n');
  await save(quest.page, '1');
  await save(quest.page, '2');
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
  const denied = await quest.startPlaying(deny);
  expect(await notice(denied)).toMatch(/saves will not last/);
  await type(denied, 'mm');
  expect(await trySaving(denied, '1')).toMatch(/only until this page closes. Export it/);
  expect(await pick(quest.page, await downloadFrom(denied, 'Export everything'))).toMatch(/^Imported/);
  await load(quest.page, '1');
  expect(await describeGame(quest.page)).toBe('2 coins, best 2, stick');
});
