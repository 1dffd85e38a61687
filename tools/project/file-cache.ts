// Keeps what was worked out from a file until the file changes. The dev server reads the whole project after
// every edit, and this is what lets that cost little more than the file that was edited.

import { statSync } from 'node:fs';

/** A disk's clock ticks coarsely, so a file this young could change again and keep its times. */
const TOO_YOUNG_MS = 30;

/** A text that changes whenever the file or folder does. */
export function stampOf(fullPath: string): string {
  const { size, mtimeMs, ctimeMs = 0 } = statSync(fullPath, { throwIfNoEntry: false }) ?? {};
  const isTooYoung = Math.abs(Date.now() - ctimeMs) < TOO_YOUNG_MS;
  return `${size} ${mtimeMs} ${ctimeMs} ${isTooYoung && performance.now()}`;
}

export type FileCache<Value> = (fullPath: string, make: () => Value) => Value;

/** Nothing is kept if `make` throws. Callers share the value, so none may change it. */
export function createFileCache<Value>(): FileCache<Value> {
  const kept = new Map<string, { stamp: string; value: Value }>();
  return (fullPath, make): Value => {
    const stamp = stampOf(fullPath);
    if (kept.get(fullPath)?.stamp !== stamp) kept.set(fullPath, { stamp, value: make() });
    return kept.get(fullPath)!.value;
  };
}
