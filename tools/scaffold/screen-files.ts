// Everything that a screen needs in order to run in another game.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseSync } from 'vite';
import { type Assets, assetPath, fileOf, folderOf } from '../../runtime/assets/asset.ts';
import type { FlagDescription } from '../../runtime/flags/declare.ts';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import { splitHeader } from '../../runtime/stages/header.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { filesUnder, isCode, isGameCode, readExactly } from '../project/files.ts';
import type { ScreenSource } from '../project/load-project.ts';
import { resolveImport } from '../source/imports.ts';
import type { FileSet } from './write-files.ts';

/** Imports of types count too: without them the copy would run, but not compile. */
function importsOf(root: string, file: string, code: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, code).module;
  const requests = [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ),
    ...dynamicImports.map(({ moduleRequest }) => code.slice(moduleRequest.start + 1, moduleRequest.end - 1)),
  ];
  return requests.flatMap((request) => resolveImport(root, file, request) ?? []);
}

/** Tables whose rows are a flag's options or keys. */
function tablesBehind(flags: Record<string, Pick<FlagDescription, 'options' | 'keys'>> = {}): string[] {
  return Object.values(flags)
    .flatMap(({ options, keys }) => [options, keys])
    .flatMap((names) => (names && 'rowsOf' in names ? tableFile(names.rowsOf) : []));
}

/** Gathers files of the game in `root`, each with those that it imports or names. */
function gatherer(root: string): {
  files: Map<string, Buffer>;
  addFile(file: string): Buffer;
  addAssets(namedIn: string, assets?: Assets): void;
} {
  const files = new Map<string, Buffer>();

  function addFile(file: string): Buffer {
    if (files.has(file)) return files.get(file)!;
    // `assetPath` refuses a path that leaves the game's folder, as an import or a table's name could.
    const bytes = Buffer.from(readExactly(root, assetPath('', file)));
    files.set(file, bytes);
    if (isCode(file)) importsOf(root, file, bytes.toString()).forEach(addFile);
    return bytes;
  }

  function addAssets(namedIn: string, assets: Assets = {}): void {
    for (const asset of Object.values(assets)) {
      const file = assetPath(folderOf(namedIn), fileOf(asset));
      const bytes = addFile(file);
      if (!/\.json$/i.test(file)) continue;
      const sheet = parseJson(file, bytes).value as { meta?: { image?: string } } | undefined;
      if (sheet?.meta?.image) addFile(assetPath(folderOf(file), sheet.meta.image));
    }
  }

  return { files, addFile, addAssets };
}

/** The files of the tables that a screen cannot do without. */
export function neededTables({ definition }: ScreenSource): string[] {
  const rows = Object.entries(definition?.tables ?? {}).filter(([, schema]) => !('fallback' in schema));
  return [...rows.map(([table]) => tableFile(table)), ...tablesBehind(definition?.flags)];
}

/** A screen's code, with the pictures and sounds that the code names. */
export function screenFiles(root: string, { name, file: module, definition }: ScreenSource): FileSet {
  const { files, addFile, addAssets } = gatherer(root);
  // The screen's tests are not copied, because they play the game that it came from.
  const own = filesUnder(root, `screens/${name}`).filter((file) => !isCode(file) || isGameCode(file));
  [module, ...own].forEach(addFile);
  addAssets(module, definition?.assets);
  return files;
}

/** A screen's stages and tables, with the pictures and sounds that they name. */
export function stageFiles(root: string, screen: ScreenSource): FileSet {
  const { files, addFile, addAssets } = gatherer(root);
  const read = Object.keys(screen.definition?.tables ?? {}).map(tableFile);
  const tables = [...neededTables(screen), ...read.filter((file) => existsSync(path.join(root, file)))];
  filesUnder(root, `stages/${screen.name}`).forEach(addFile);
  for (const file of [...screen.stages.map((stage) => stageFile(screen.name, stage)), ...tables]) {
    const { $assets, $flags } = splitHeader(parseJson(file, addFile(file))).header;
    addAssets(file, $assets);
    tablesBehind($flags).forEach(addFile);
  }
  return files;
}
