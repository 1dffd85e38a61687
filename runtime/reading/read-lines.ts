// Which lines the player has read, in any playthrough. Each is a 40-bit hash, so that a script of 50,000 lines
// has one chance in a thousand of any two being taken for each other.

import { hashText } from '../array/ids.ts';
import type { ShownLine } from '../runner/shown-line.ts';

const RADIX = 36;
const KEY_LIMIT = 2 ** 40;

/** Goes by the line's id, else by its text in the first language. Stored records hold the result, so it can never change. */
export function lineKey({ id, text = '' }: Pick<ShownLine, 'id' | 'text'>): number {
  const name = id === undefined ? `"${typeof text === 'string' ? text : Object.values(text)[0]}` : `#${id}`;
  return (hashText(name) >>> 0) * 256 + (hashText(name + name) >>> 24);
}

/** The gaps between the sorted keys, about six characters a line. Two such texts are merged by joining them with `;`. */
export function encodeKeys(keys: Iterable<number>): string {
  const sorted = Float64Array.from(keys).toSorted();
  return Array.from(sorted, (key, i) => (key - (sorted[i - 1] ?? 0)).toString(RADIX)).join();
}

/** Keeps what it can of a damaged text: losing some only means that those lines are not skipped. */
export function decodeKeys(text: string): Set<number> {
  const keys = new Set<number>();
  for (const run of text.split(';')) {
    let key = 0;
    for (const gap of run.split(',')) if ((key += parseInt(gap, RADIX)) < KEY_LIMIT) keys.add(key);
  }
  return keys;
}

export class ReadLines {
  readonly #keys = new Set<number>();
  #unstored: number[] = [];

  has(key: number): boolean {
    return this.#keys.has(key);
  }

  add(key: number): void {
    if (!this.#keys.has(key)) this.#unstored.push(key);
    this.#keys.add(key);
  }

  /** Takes in what is stored, which other tabs and imports add to. */
  merge(stored: string): void {
    for (const key of decodeKeys(stored)) this.#keys.add(key);
  }

  /** Hands `write` the lines that are new since it last succeeded, if there are any. */
  async store(write: (added: string) => Promise<void>): Promise<void> {
    const added = this.#unstored;
    if (added.length === 0) return;
    this.#unstored = [];
    try {
      await write(encodeKeys(added));
    } catch (error) {
      this.#unstored = added.concat(this.#unstored);
      throw error;
    }
  }
}
