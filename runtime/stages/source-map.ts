// Says where each part of converted data was written, so that a fault names the author's file and not ours.

import type { Fault } from '../faults/fault.ts';
import type { Path } from './wording.ts';

/** `file` is a position in the map's `files`. */
export type SourcePlace = [file: number, line: number, column: number, length: number];

/** Has the shape of the data, but only where it adds something. `@` is the place of the value itself. */
export interface PlaceTree {
  [key: string]: PlaceTree | SourcePlace | undefined;
  '@'?: SourcePlace;
}

export interface SourceMap {
  files: string[];
  places: PlaceTree;
  /** The text of each file, to quote in a fault. A build leaves it out. */
  texts?: string[];
}

/** Each file's lines, split once, since a tool may ask for the place of every step. */
const splitTexts = new WeakMap<SourceMap, string[][] | undefined>();

/** A fault at the value that `path` leads to, or at the nearest one around it that has a place. */
export function faultByMap(map: SourceMap, path: Path, message: string): Fault | undefined {
  let tree: PlaceTree | undefined = map.places;
  let place: SourcePlace | undefined;
  for (const key of path) {
    tree = tree && Object.hasOwn(tree, key) ? (tree[key as string] as PlaceTree) : undefined;
    place = tree?.['@'] ?? place;
  }
  if (!place) return undefined;
  const [file, line, column, length] = place;
  if (!splitTexts.has(map))
    splitTexts.set(
      map,
      map.texts?.map((text) => text.split(/\r\n?|\n/)),
    );
  const source = splitTexts.get(map)?.[file][line - 1];
  return { file: map.files[file], line, column, message, source, length };
}
