// Warnings about the sounds and Aseprite sheets that a game declares. A file that cannot be loaded at all is a
// fault, which loading its screen reports. These load, but do not sound or look as their maker meant.

import path from 'node:path';
import {
  type Asset,
  type Assets,
  assetPath,
  fileOf,
  folderOf,
  isSound,
  resolvePath,
} from '../../runtime/assets/asset.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { type AsepriteExport, readExport } from '../../runtime/loading/aseprite/read-export.ts';
import { VOICE_FOLDER } from '../../runtime/reading/voice-names.ts';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { createFileCache } from '../project/file-cache.ts';
import { readExactly, readStage } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { voiceFiles } from '../voice/voice-files.ts';
import { inspectPicture, type PictureFacts } from './inspect-picture.ts';
import { soundProblem } from './inspect-sound.ts';

const sounds = createFileCache<string | undefined>();
const pictures = createFileCache<PictureFacts>();
const sheets = createFileCache<SheetFacts>();

interface SheetFacts extends Pick<AsepriteExport, 'image' | 'size' | 'warnings'> {
  tags: string[];
}

function readSheet(root: string, file: string): SheetFacts {
  return sheets(path.join(root, file), (): SheetFacts => {
    const { image, size, warnings, sheet } = readExport(parseJson(file, readExactly(root, file)));
    return { image, size, warnings, tags: Object.keys(sheet.tags) };
  });
}

/** The tags of an asset that is named in this folder. Undefined if its file is at fault. */
export function tagsOf(root: string, folder: string, asset: Asset): string[] | undefined {
  try {
    const file = assetPath(folder, fileOf(asset));
    return /\.json$/i.test(file) ? readSheet(root, file).tags : [];
  } catch {
    return undefined;
  }
}

function warningAt(file: string, message: string): Fault {
  return { file, line: 1, column: 1, message, isWarning: true };
}

function checkSound(root: string, file: string): Fault[] {
  const problem = sounds(path.join(root, file), () => soundProblem(readExactly(root, file)));
  return problem ? [warningAt(file, `this file ${problem}`)] : [];
}

function checkSheet(root: string, file: string): Fault[] {
  const { image, size, warnings } = readSheet(root, file);
  const picture = assetPath(folderOf(file), image);
  const { width, height, problem } = pictures(path.join(root, picture), () =>
    inspectPicture(readExactly(root, picture)),
  );
  if (problem || !size || (size.w === width && size.h === height)) return warnings;
  const message = `this was exported with a picture of ${size.w} × ${size.h}, but ${image} is ${width} × ${height}; export both again`;
  return [...warnings, warningAt(file, message)];
}

export function checkAssets({ root, project, screens }: LoadedProject): Fault[] {
  const files = new Set(voiceFiles(root).map((file) => `${VOICE_FOLDER}/${file}`));
  const add = (folder: string, assets: Assets = {}): void => {
    for (const asset of Object.values(assets)) files.add(resolvePath(folder, fileOf(asset)));
  };
  for (const { name, definition } of screens) add(project.screens[name].folder, definition?.assets);
  const stages = screens.flatMap(({ name, stages: names }) => names.map((stage) => stageFile(name, stage)));
  for (const file of [...stages, ...Object.keys(project.tables).map(tableFile)])
    add(folderOf(file), readStage(root, file)?.header.$assets);

  return [...files].flatMap((file) => {
    try {
      if (isSound(file)) return checkSound(root, assetPath('', file));
      return /\.json$/i.test(file) ? checkSheet(root, assetPath('', file)) : [];
    } catch {
      // Loading the screen reports it.
      return [];
    }
  });
}
