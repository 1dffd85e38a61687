// Finds a project's files by the folder convention. Paths are from the root, with forward slashes.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Fault, faultsIn } from '../../runtime/faults/fault.ts';
import { type SplitStage, splitHeader } from '../../runtime/stages/header.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { MAX_FILE_BYTES } from '../../runtime/stages/limits.ts';
import { closest } from '../../runtime/faults/suggest.ts';
import { createFileCache, stampOf } from './file-cache.ts';

/** Not `.tsx`, which in a game is one of Tiled's tilesets. */
const CODE = /\.([cm]?[jt]s|jsx)$/;
const TEST_OR_TYPES = /\.(test|spec|d)\.[cm]?[jt]sx?$/;
/** What editors and systems leave: `.DS_Store`, `a.json~` and `#a.json#`. */
const HIDDEN = /^\.|~$|^#.*#$/s;
/** Vite cannot import from a path with a "#", so a leading one sets a screen or its code aside. */
const SET_ASIDE = /(^|\/)#/;

/** Sorts "2" before "10", in the same order on every machine, whatever its locale. */
function inNaturalOrder(names: string[]): string[] {
  const keyOf = (name: string): string =>
    name.replaceAll(/\d+/g, (digits) => digits.padStart(12, '0')) + `\0${name}`;
  return names
    .map((name) => ({ name, key: keyOf(name) }))
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ name }) => name);
}

interface Listing {
  /**
   * Each name as it is on disk, by itself and by its composed form (NFC). macOS may spell "é" or "が" in a file's
   * name with two code points, where a keyboard types one.
   */
  names: ReadonlyMap<string, string>;
  /** In order, without the hidden files that editors and systems leave. */
  shown: readonly string[];
  folders: ReadonlySet<string>;
}

const listings = createFileCache<Listing>();

function listingOf(root: string, folder: string): Listing {
  const full = path.join(root, folder);
  const isFolder = (name: string): boolean =>
    !!statSync(path.join(full, name), { throwIfNoEntry: false })?.isDirectory();
  return listings(full, (): Listing => {
    const entries = isFolder('') ? readdirSync(full, { withFileTypes: true }) : [];
    const names = entries.map(({ name }) => name);
    const folders = entries.filter((each) =>
      each.isSymbolicLink() ? isFolder(each.name) : each.isDirectory(),
    );
    return {
      names: new Map([
        ...names.map((name) => [name.normalize(), name] as const),
        ...names.map((name) => [name, name] as const),
      ]),
      shown: inNaturalOrder(names.filter((name) => !HIDDEN.test(name))),
      folders: new Set(folders.map(({ name }) => name)),
    };
  });
}

/** Names inside a folder, without hidden ones. */
export function namesIn(root: string, folder: string): readonly string[] {
  return listingOf(root, folder).shown;
}

export function filesUnder(root: string, folder: string): string[] {
  const { shown, folders } = listingOf(root, folder);
  return shown.flatMap((name) =>
    folders.has(name) ? filesUnder(root, `${folder}/${name}`) : `${folder}/${name}`,
  );
}

export function isGameCode(file: string): boolean {
  return CODE.test(file) && !TEST_OR_TYPES.test(file) && !isSetAside(file);
}

export function isSetAside(code: string): boolean {
  return SET_ASIDE.test(code);
}

export function isCode(file: string): boolean {
  return CODE.test(file);
}

/** Each screen's name and module. */
export function findScreens(root: string): [name: string, file: string][] {
  return namesIn(root, 'screens')
    .filter((name) => !name.startsWith('_') && !isSetAside(name))
    .flatMap((name): [string, string][] => {
      if (isGameCode(name)) return [[name.replace(CODE, ''), `screens/${name}`]];
      const index = ['ts', 'js']
        .map((ending) => `screens/${name}/index.${ending}`)
        .find((file) => existsSync(path.join(root, file)));
      return index ? [[name, index]] : [];
    });
}

/** The names of the JSON files directly inside `stages/<folder>`. */
export function findJsonNames(root: string, folder: string): string[] {
  const files = namesIn(root, `stages/${folder}`).filter((name) => name.endsWith('.json'));
  return inNaturalOrder(files.map((name) => name.slice(0, -'.json'.length)));
}

function noSuchFile(file: string, part: string, siblings: readonly string[]): Error {
  const guess = siblings.find((name) => name.normalize().toLowerCase() === part.normalize().toLowerCase());
  const near = guess ?? closest(part, siblings);
  const hint =
    near === undefined ? '' : `; did you mean "${near}"?${guess ? ' Letter case matters on the web.' : ''}`;
  return new Error(`no file ${file}${hint}`);
}

/** Whichever Unicode form its name is in on disk. Throws if there is no file with just this letter case. */
function fullPathOf(root: string, file: string): string {
  let onDisk = '';
  for (const part of file.split('/')) {
    const { names } = listingOf(root, onDisk);
    const name = names.get(part) ?? names.get(part.normalize());
    if (name === undefined) throw noSuchFile(file, part, [...new Set(names.values())]);
    onDisk += `/${name}`;
  }
  return path.join(root, onDisk);
}

/** A text that changes whenever what `readExactly` would give does. */
export function stampOfFile(root: string, file: string): string {
  try {
    // A name in ASCII has only one form.
    return stampOf(/[^\0-\x7f]/.test(file) ? fullPathOf(root, file) : path.join(root, file));
  } catch {
    return 'missing';
  }
}

/** Reads a file, insisting on its exact letter case as a web server will, even on a disk that does not. */
export function readExactly(root: string, file: string, jsonLimit: number = MAX_FILE_BYTES): Uint8Array {
  const full = fullPathOf(root, file);
  // The parser refuses anything over the limit by its length, so a huge file need not be read.
  if (file.endsWith('.json') && statSync(full).size > jsonLimit) return new Uint8Array(jsonLimit + 1);
  return readFileSync(full);
}

/** The source of a pattern that matches just this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/\W/g, '\\$&');
}

/** A fault at the first of these files to contain `needle`, or else at the top of the first file. */
export function faultInSource(
  root: string,
  files: readonly string[],
  needle: string | RegExp,
  message: string,
): Fault {
  for (const file of files.filter((each) => existsSync(path.join(root, each)))) {
    const text = new TextDecoder().decode(readFileSync(path.join(root, file)));
    const found = typeof needle === 'string' ? needle : needle.exec(text)?.[0];
    const offset = typeof needle === 'string' ? text.indexOf(needle) : text.search(needle);
    if (offset >= 0) return faultsIn(file, text)(offset, found!.length, message);
  }
  return { file: files[0], line: 1, column: 1, message };
}

const stages = createFileCache<SplitStage>();

/**
 * Parses a stage or a table. Undefined if it does not parse, which is reported when it is loaded or checked.
 */
export function readStage(root: string, file: string): SplitStage | undefined {
  try {
    return stages(path.join(root, file), () => splitHeader(parseJson(file, readExactly(root, file))));
  } catch {
    return undefined;
  }
}
