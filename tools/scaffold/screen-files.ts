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

export function screenFiles(root: string, { name, file: module, stages, definition }: ScreenSource): FileSet {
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

  // The screen's tests are not copied, because they play the game that it came from.
  const own = filesUnder(root, `screens/${name}`).filter((file) => !isCode(file) || isGameCode(file));
  const tables = [
    ...Object.entries(definition?.tables ?? {})
      .filter(([table, schema]) => !('fallback' in schema) || existsSync(path.join(root, tableFile(table))))
      .map(([table]) => tableFile(table)),
    ...tablesBehind(definition?.flags),
  ];
  [module, ...own, ...filesUnder(root, `stages/${name}`), ...tables].forEach(addFile);
  addAssets(module, definition?.assets);
  for (const file of [...stages.map((stage) => stageFile(name, stage)), ...tables]) {
    const { $assets, $flags } = splitHeader(parseJson(file, addFile(file))).header;
    addAssets(file, $assets);
    tablesBehind($flags).forEach(addFile);
  }
  return files;
}
