import { readFileSync } from 'node:fs';
import path from 'node:path';
import { convertAll, isConverterSource } from '../convert/project-files.ts';
import { filesUnder, isCode } from '../project/files.ts';

const ARTISTS_SOURCES = /\.(ase|aseprite|psd|xcf|kra|md|snap|bak|tiled-project|tiled-session)$/i;

/**
 * Stages, art and sound go into a build as they are and where they are, so each can be replaced there.
 * A map or a chart is replaced by its converted form.
 */
export async function shippedFiles(root: string): Promise<Map<string, Uint8Array>> {
  const files = [...filesUnder(root, 'screens'), ...filesUnder(root, 'stages')].filter(
    (file) => !isCode(file) && !ARTISTS_SOURCES.test(file),
  );
  const conversions = await convertAll(root, files);
  const consumed = new Set(conversions.flatMap(({ sources }) => [...sources]));
  return new Map([
    ...files
      .filter((file) => !consumed.has(file) && !isConverterSource(file))
      .map((file): [string, Uint8Array] => [file, readFileSync(path.join(root, file))]),
    ...conversions.flatMap(({ outputs }) => [...outputs]),
  ]);
}
