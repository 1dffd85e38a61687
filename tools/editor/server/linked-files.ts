// The maps and scripts that a stage names by their paths.

import path from 'node:path';
import { folderOf, resolvePath } from '../../../runtime/assets/asset.ts';
import type { Path } from '../../../runtime/stages/json.ts';
import { allValues } from '../shared/schema.ts';
import type { Draft } from './draft.ts';
import { schemaOfFile } from './schemas.ts';

export interface Link {
  /** Where the stage names it. */
  path: Path;
  /** From the project's root. One of `$yarn` may be a folder. */
  file: string;
}

export function mapsOf(draft: Draft, stageFile: string): Link[] {
  const found = allValues(schemaOfFile(draft.loaded, stageFile)?.schema ?? {}, draft.value(stageFile));
  return found.flatMap(({ path: at, value, schema }) =>
    schema.view === 'map' && typeof value === 'string'
      ? { path: at, file: resolvePath(folderOf(stageFile), value) }
      : [],
  );
}

export function scriptsOf(draft: Draft, stageFile: string): Link[] {
  const { $yarn = [] } = draft.value(stageFile);
  return [$yarn].flat().map((written, i) => ({
    path: Array.isArray($yarn) ? ['$yarn', i] : ['$yarn'],
    file: resolvePath(folderOf(stageFile), String(written)),
  }));
}

export function pathFrom(stageFile: string, file: string): string {
  return path.posix.relative(`/${folderOf(stageFile)}`, `/${file}`);
}

/** Has a stage play one more script, unless it names that file or its folder already. */
export function linkScript(draft: Draft, stageFile: string, file: string): void {
  const links = scriptsOf(draft, stageFile);
  if (links.some((link) => link.file === file || file.startsWith(`${link.file}/`))) return;
  const { $yarn } = draft.value(stageFile);
  const written = pathFrom(stageFile, file);
  if (Array.isArray($yarn)) draft.edit(stageFile, [{ insert: ['$yarn', $yarn.length], value: written }]);
  else draft.edit(stageFile, [{ set: ['$yarn'], to: $yarn === undefined ? written : [$yarn, written] }]);
}
