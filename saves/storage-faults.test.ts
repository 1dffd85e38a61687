// Fails the first call of a storage operation, then the second, and so on until an action runs out of them.

import { afterEach, expect, test, vi } from 'vitest';
import {
  bytesOf,
  freshBrowser,
  openTab,
  stored,
  SUMMARY,
  type Tab,
  version,
  withGold,
} from '../tests/fixtures/saves/versions.ts';
import { openSaves } from './index.ts';

const game = version();

const OPERATIONS = {
  open: IDBFactory,
  transaction: IDBDatabase,
  get: IDBObjectStore,
  put: IDBObjectStore,
  delete: IDBObjectStore,
  commit: IDBTransaction,
};

/** Returns whether the fault was reached. */
function failCall(operation: keyof typeof OPERATIONS, how: string, nth: number): () => boolean {
  const owner = OPERATIONS[operation].prototype as any;
  const real = owner[operation];
  const earlier: IDBRequest[] = [];
  let calls = 0;
  vi.spyOn(owner, operation).mockImplementation(function (this: any, ...args: unknown[]) {
    if (++calls !== nth) return (earlier[calls] = real.apply(this, args));
    // The reads begun before one that throws have nobody left to await them, which Node takes for a crash.
    if (operation === 'get')
      for (const request of earlier.filter(
        (each) => each.transaction === this.transaction && how === 'thrown',
      ))
        Object.assign(request, { onerror: null });
    if (how === 'thrown') throw new DOMException('it failed', 'UnknownError');
    if (operation === 'commit') return this.abort();
    const result = real.apply(this, args);
    // An open can be aborted only while it upgrades, so it asks for another version.
    if (operation === 'open') {
      const upgrade = real.call(this, 'another database', 1);
      upgrade.addEventListener('upgradeneeded', () => queueMicrotask(() => upgrade.transaction.abort()));
      return upgrade;
    }
    // Reads are begun together, and a browser aborts them only afterwards.
    if (operation === 'get') queueMicrotask(() => this.transaction.abort());
    else (operation === 'transaction' ? result : this.transaction).abort();
    return result;
  });
  return () => calls >= nth;
}

async function backup(): Promise<Uint8Array> {
  freshBrowser();
  const tab = await openTab(game);
  await tab.put('1', 70);
  await tab.put('5', 80);
  await openSaves(game).updatePlayer({ flags: { best: 900 } });
  return bytesOf(await tab.exportAll());
}

const file = await backup();

const ACTIONS: Record<string, (tab: Tab) => Promise<unknown>> = {
  save: (tab) => tab.put('2', 30),
  overwrite: (tab) => tab.put('1', 30),
  autosave: (tab) => tab.autosave({ id: 'b', playthrough: { id: 'a' } }, withGold(game, 30), SUMMARY),
  delete: async (tab) => tab.remove(await tab.slot('1')),
  undo: async (tab) => tab.undo(await tab.slot('1')),
  import: async (tab) => (await tab.prepareImport('all.json', file)).apply(true),
};

/** A tab whose connection the browser has closed, so that the action must open one too. */
async function prepare(): Promise<Tab> {
  freshBrowser();
  const opening = vi.spyOn(IDBFactory.prototype, 'open');
  const tab = await openTab(game);
  await tab.put('1', 10);
  await tab.put('1', 20);
  for (const { value } of opening.mock.results) value.result.close();
  opening.mockRestore();
  return tab;
}

afterEach(() => void vi.restoreAllMocks());

test.each(Object.keys(ACTIONS))('%s is all or nothing, and says which', { tags: 'slow' }, async (name) => {
  const act = ACTIONS[name];
  const clean = await prepare();
  const before = await stored();
  await act(clean);
  const after = await stored();
  expect(after).not.toEqual(before);

  const failed = new Set<string>();
  for (const operation of Object.keys(OPERATIONS) as (keyof typeof OPERATIONS)[]) {
    for (const how of ['thrown', 'aborted']) {
      for (let nth = 1, isReached = true; isReached; nth++) {
        // An import reads a hundred slots alike.
        if (nth > 15) nth += 60;
        const tab = await prepare();
        const wasReached = failCall(operation, how, nth);
        const isDone = await act(tab).then(
          () => true,
          () => false,
        );
        isReached = wasReached();
        vi.restoreAllMocks();
        expect(await stored(), `${operation} ${nth} ${how}`).toEqual(isDone ? after : before);
        if (isDone) continue;
        failed.add(operation);
        await act(tab);
        expect(await stored(), `a retry after ${operation} ${nth} ${how}`).toEqual(after);
      }
    }
  }
  expect([...failed]).toEqual(expect.arrayContaining(['open', 'get', 'put', 'commit']));
  expect(failed.has('delete')).toBe(name === 'delete' || name === 'autosave');
});
