// Storage as a shelf of values by key, where every change is all or nothing.

import { getMany, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { leaveSpare, takeSpares } from './spare-writes.ts';

/** New values by key. Undefined deletes. */
export type Changes = Record<string, unknown>;

export interface Shelf {
  keys(): Promise<string[]>;
  read(names: string[]): Promise<unknown[]>;
  /** Reads and writes in one transaction, so no other tab comes between. If `decide` throws, nothing changes. */
  change(names: string[], decide: (values: unknown[]) => Changes): Promise<void>;
  /** Begins a write before it returns, for a page that is closing. Does nothing unless the storage is open. */
  putAtOnce(name: string, value: unknown): void;
  /** Any later use opens it again. */
  close(): void;
}

const STORE = 'saves';

/** A full disk has no message of its own, and a plain abort has no error at all. */
function explained(error: unknown): Error {
  const { name, message } = (error ?? {}) as Partial<Error>;
  if (name === 'QuotaExceededError')
    return new Error('the browser has no storage space left', { cause: error });
  return message ? (error as Error) : new Error('the browser cancelled the write', { cause: error });
}

/** Like idb-keyval's own store, but a write counts as done only once it has reached the disk. */
function durableStore(database: string): { useStore: UseStore } & Pick<Shelf, 'putAtOnce' | 'close'> {
  let opening: Promise<IDBDatabase> | undefined;
  let opened: IDBDatabase | undefined;

  async function open(): Promise<IDBDatabase> {
    const request = indexedDB.open(database);
    request.addEventListener('upgradeneeded', () => request.result.createObjectStore(STORE));
    const connection = await promisifyRequest(request);
    connection.addEventListener('versionchange', () => connection.close());
    await takeSpares(connection, STORE).catch(() => {});
    return (opened = connection);
  }

  const useStore: UseStore = async (mode, use) => {
    const begin = async (): Promise<IDBTransaction> =>
      (await (opening ??= open())).transaction(STORE, mode, { durability: 'strict' });
    // The browser may close a connection at any time, so a failure is worth one fresh start.
    const transaction = await begin().catch(() => {
      opening = undefined;
      return begin();
    });
    return use(transaction.objectStore(STORE));
  };

  function close(): void {
    // Transactions that have begun still finish.
    opening?.then(
      (connection) => connection.close(),
      () => {},
    );
    opening = opened = undefined;
  }

  function putAtOnce(name: string, value: unknown): void {
    try {
      const transaction = opened?.transaction(STORE, 'readwrite', { durability: 'strict' });
      transaction?.objectStore(STORE).put(value, name);
      transaction?.addEventListener('complete', leaveSpare(database, name, value));
      transaction?.commit();
    } catch {
      // The browser has closed the connection. If the page lives on, its usual autosave opens another.
    }
  }

  return { useStore, putAtOnce, close };
}

export function databaseShelf(database: string): Shelf {
  const { useStore, ...rest } = durableStore(database);

  async function changeIn(
    store: IDBObjectStore,
    names: string[],
    decide: (values: unknown[]) => Changes,
  ): Promise<void> {
    const { transaction } = store;
    const ended = new Promise((resolve) =>
      ['complete', 'abort'].forEach((type) => transaction.addEventListener(type, () => resolve(type))),
    );
    try {
      const values = await Promise.all(
        names.map((name) => store.get(name)).map((request) => promisifyRequest(request)),
      );
      for (const [name, value] of Object.entries(decide(values))) {
        if (value === undefined) store.delete(name);
        else store.put(value, name);
      }
      // Without this, a write begun as the page is hidden waits for a turn that may never come.
      transaction.commit();
    } catch (error) {
      // Left alone, the transaction would commit the writes made before the one that threw.
      await Promise.allSettled([(async (): Promise<void> => transaction.abort())(), ended]);
      throw error;
    }
    if ((await ended) === 'abort') throw transaction.error;
  }

  return {
    ...rest,
    keys: () => keys<string>(useStore),
    read: (names) => getMany(names, useStore),
    change: (names, decide) =>
      useStore('readwrite', (store) => changeIn(store, names, decide)).catch((error) =>
        Promise.reject(explained(error)),
      ),
  };
}

/** For a browser that denies storage. It lasts as long as the page. */
export function memoryShelf(): Shelf {
  const values = new Map<string, unknown>();
  return {
    putAtOnce: (name, value) => void values.set(name, value),
    close(): void {},
    keys: async () => [...values.keys()].filter((name) => values.get(name) !== undefined),
    read: async (names) => names.map((name) => values.get(name)),
    async change(names, decide): Promise<void> {
      for (const [name, value] of Object.entries(decide(names.map((each) => values.get(each)))))
        values.set(name, value);
    },
  };
}
