// The lines that the player has read. They have a key of their own on the shelf, since the rest of the player's
// record is read before the first frame and these can run to hundreds of kilobytes. They are only ever added to.

import { decodeKeys, encodeKeys } from '../runtime/reading/read-lines.ts';
import type { Slots } from '../runtime/runner/save-store.ts';
import type { Shelf } from './shelf.ts';

export const READ_KEY = 'read';

/** Additions are appended, which is quick. Past this many they are sorted in, which is compact. */
const MOST_ADDITIONS = 500;

const textOf = (stored: unknown): string => (typeof stored === 'string' ? stored : '');

/** The union of stored texts, in its shortest form. */
export function unitedReadLines(...stored: unknown[]): string {
  return encodeKeys(decodeKeys(stored.map(textOf).join(';')));
}

export function createReadLineStore(shelf: Shelf): Pick<Slots, 'readLines' | 'addReadLines'> {
  return {
    readLines: async () => textOf((await shelf.read([READ_KEY]))[0]),
    addReadLines: (added) =>
      shelf.change([READ_KEY], ([stored]) => {
        const joined = `${textOf(stored)};${added}`;
        return { [READ_KEY]: joined.split(';').length > MOST_ADDITIONS ? unitedReadLines(joined) : joined };
      }),
  };
}
