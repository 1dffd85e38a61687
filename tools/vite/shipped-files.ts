import { readFileSync } from 'node:fs';
import path from 'node:path';
import { COPY_ENDING, isOgg } from '../../runtime/assets/sound-copy.ts';
import { convertAll, isConverterSource } from '../convert/project-files.ts';
import { shippedFormulas, shippedStages } from '../project/converted-stages.ts';
import { filesUnder, isCode } from '../project/files.ts';
import { isYarn } from '../project/yarn-files.ts';
import { copyOfSound } from '../sound/sound-copies.ts';

const ARTISTS_SOURCES = /\.(ase|aseprite|psd|xcf|kra|md|snap|bak|tiled-project|tiled-session)$/i;

/**
 * Stages, art and sound go into a build as they are and where they are, so each can be replaced there.
 * A map, a chart or Yarn is replaced by its converted form, and an Ogg sound is joined by its MP3 copy.
 */
export async function shippedFiles(
  root: string,
  warn: (message: string) => void = console.warn,
): Promise<Map<string, Uint8Array>> {
  const files = [...filesUnder(root, 'screens'), ...filesUnder(root, 'stages')].filter(
    (file) => !isCode(file) && !isYarn(file) && !ARTISTS_SOURCES.test(file),
  );
  const conversions = await convertAll(root, files);
  const consumed = new Set(conversions.flatMap(({ sources }) => [...sources]));
  const copies = new Map<string, Uint8Array>();
  for (const file of files.filter(isOgg)) copies.set(file + COPY_ENDING, await copyOfSound(root, file, warn));
  return new Map([
    ...files
      .filter((file) => !consumed.has(file) && !isConverterSource(file))
      .map((file): [string, Uint8Array] => [file, readFileSync(path.join(root, file))]),
    ...conversions.flatMap(({ outputs }) => [...outputs]),
    ...shippedStages(root),
    ...shippedFormulas(root),
    ...copies,
  ]);
}
