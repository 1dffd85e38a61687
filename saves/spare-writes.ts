// WebKit drops an IndexedDB write that begins as the page is reloaded, but keeps one to `localStorage`.
// So a closing page writes there too, and the next page to open the database finishes the job.

import { promisifyRequest } from 'idb-keyval';

/** Call the result once the database has the value. */
export function leaveSpare(database: string, name: string, value: unknown): () => void {
  const key = `${database}\n${name}`;
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
  } catch {
    // It is full or denied, which leaves the database's own write.
    return () => {};
  }
  return () => void (localStorage.getItem(key) === text && localStorage.removeItem(key));
}

export async function takeSpares(connection: IDBDatabase, store: string): Promise<void> {
  const prefix = `${connection.name}\n`;
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(prefix))) {
    const value: unknown = JSON.parse(localStorage.getItem(key)!);
    const transaction = connection.transaction(store, 'readwrite', { durability: 'strict' });
    transaction.objectStore(store).put(value, key.slice(prefix.length));
    await promisifyRequest(transaction);
    localStorage.removeItem(key);
  }
}
