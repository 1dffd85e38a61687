import { readdirSync } from 'node:fs';
import path from 'node:path';
import { memo } from '../../runtime/caching/memo.ts';
import { createFileCache, type FileCache } from '../project/file-cache.ts';

/** By ending, so that a folder of thousands of maps is not searched again for each. */
const listings = new Map<string, FileCache<string[]>>();

/** A folder above the project may be closed to this user. */
function namesIn(folder: string, ending: string): string[] {
  try {
    const listing = memo(listings, ending, createFileCache<string[]>);
    return listing(folder, () =>
      readdirSync(folder).filter((name) => !name.startsWith('.') && name.endsWith(ending)),
    );
  } catch {
    return [];
  }
}

/**
 * The files with this ending in the nearest folder that has any, from that of `file` up to `top` or the
 * disk's root. Like `file`, they are given as paths from `base`.
 */
export function nearestFiles(base: string, file: string, ending: string, top?: string): string[] {
  const last = top && path.resolve(top);
  for (let folder = path.resolve(base, file); folder !== last && folder !== path.dirname(folder);) {
    folder = path.dirname(folder);
    const found = namesIn(folder, ending);
    if (found.length > 0)
      return found
        .toSorted()
        .map((name) => path.relative(base, path.join(folder, name)).split(path.sep).join('/'));
  }
  return [];
}
