// Decides which files under screens/ and stages/ go into a build. Each keeps its path, so it can be replaced there.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isSound } from '../../runtime/assets/asset.ts';
import { COPY_ENDING, isOgg } from '../../runtime/assets/sound-copy.ts';
import { convertAll, isConverterSource } from '../convert/project-files.ts';
import { shippedFormulas, shippedStages } from '../project/converted-stages.ts';
import { filesUnder, isCode, isSetAside } from '../project/files.ts';
import { isYarn } from '../project/yarn-files.ts';
import { compressWav, copyOfSound, isWav } from '../sound/sound-copies.ts';
import { filesNamedIn } from './page-files.ts';

const PICTURE_OR_JSON = /\.(a?png|jpe?g|webp|gif|avif|bmp|svg|json)$/i;
/** A font's or a picture's licence may say that its text must go wherever the work does. */
const LICENCE =
  /(^|[^a-z])(licen[cs]es?|copying|copyright|notice|credits|attributions?|authors|ofl)(?![a-z])[^.]*(\.\d[^.]*)*(\.(txt|md|html?|pdf|rtf))?$/i;

export interface Needs {
  /** What the game's screens and stages load, as they spell it. */
  reads?: ReadonlySet<string>;
  /** The page around the game, and its code. */
  pageTexts?: readonly string[];
  /** Whether the author has asked for a file untouched. */
  isAsIs?(file: string): boolean;
  warn?(message: string): void;
  /** Hears of the files that are not shipped in any form. */
  onLeftOut?(files: string[]): void;
}

/** A stage that is replaced in the built game may name it, even if none does today. */
function isStageMaterial(file: string): boolean {
  return (
    file.startsWith('stages/') && (PICTURE_OR_JSON.test(file) || isSound(file) || isConverterSource(file))
  );
}

/** A page asks for every file by its composed name (NFC), which no host, zip or git on macOS respells. */
function withComposedNames(
  files: [string, Uint8Array][],
  warn: (message: string) => void,
): Map<string, Uint8Array> {
  const spellings = new Map<string, string>();
  for (const [file] of files) {
    if ((spellings.get(file.normalize()) ?? file) !== file)
      warn(
        `Two files are named ${file}, in different Unicode forms, and only one is shipped. Rename the other.`,
      );
    spellings.set(file.normalize(), file);
  }
  return new Map(files.map(([file, bytes]) => [file.normalize(), bytes]));
}

/** A map, a chart or Yarn ships in its converted form, a WAV is compressed, and an Ogg is joined by its MP3 copy. */
export async function shippedFiles(root: string, needs: Needs = {}): Promise<Map<string, Uint8Array>> {
  const { reads = [], pageTexts = [], isAsIs = () => false, warn = console.warn, onLeftOut } = needs;
  const read = (file: string): Uint8Array => readFileSync(path.join(root, file));
  const all = [...filesUnder(root, 'screens'), ...filesUnder(root, 'stages')];
  const files = all.filter((file) => !isCode(file) && !isYarn(file));
  const asIs = filesNamedIn(pageTexts, root, files);
  for (const file of files) if (isAsIs(file) || LICENCE.test(path.posix.basename(file))) asIs.add(file);

  const used = new Set([...reads].map((file) => file.normalize()));
  const isWanted = (file: string): boolean =>
    used.has(file.normalize()) || isStageMaterial(file) || asIs.has(file);
  const conversions = await convertAll(root, files.filter(isWanted));
  for (const file of conversions.flatMap(({ assets }) => [...assets])) used.add(file.normalize());
  const consumed = new Set(
    conversions.flatMap(({ sources }) => [...sources].map((file) => file.normalize())),
  );
  const isSource = (file: string): boolean => consumed.has(file.normalize()) || isConverterSource(file);

  const shipped: [string, Uint8Array][] = [];
  for (const file of files.filter((each) => asIs.has(each) || (isWanted(each) && !isSource(each)))) {
    shipped.push([
      file,
      isWav(file) && !asIs.has(file) ? await compressWav(file, read(file), warn) : read(file),
    ]);
    if (isOgg(file)) shipped.push([file + COPY_ENDING, await copyOfSound(root, file, warn)]);
  }
  onLeftOut?.([
    ...files.filter((file) => !isWanted(file) && !consumed.has(file.normalize())),
    ...all.filter((file) => isCode(file) && isSetAside(file)),
  ]);
  const converted = conversions.flatMap(({ outputs }) => [...outputs]);
  return new Map([
    ...withComposedNames([...shipped, ...converted, ...shippedStages(root), ...shippedFormulas(root)], warn),
    // A link asks for the name as it is written.
    ...shipped.filter(([file]) => asIs.has(file)),
  ]);
}
