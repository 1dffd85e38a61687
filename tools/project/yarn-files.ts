// Finds and parses the `.yarn` files that a stage's `$yarn` names.

import { statSync } from 'node:fs';
import path from 'node:path';
import { assetPath, folderOf } from '../../runtime/assets/asset.ts';
import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import type { SplitStage } from '../../runtime/stages/header.ts';
import { decodeText } from '../../runtime/stages/json.ts';
import { MAX_FILE_BYTES } from '../../runtime/stages/limits.ts';
import { parse } from '../yarn/syntax/parse.ts';
import type { YarnFile } from '../yarn/syntax/tree.ts';
import { createFileCache } from './file-cache.ts';
import { filesUnder, readExactly } from './files.ts';

export interface StageFiles {
  /** Every file that the stage names, whether or not it could be read. */
  paths: string[];
  files: YarnFile[];
  faults: Fault[];
}

export function isYarn(file: string): boolean {
  return /\.yarn$/i.test(file);
}

function pathsUnder(root: string, stageFile: string, written: string): string[] {
  const named = assetPath(folderOf(stageFile), written).replace(/\/$/, '');
  if (isYarn(named)) return [named];
  const found = filesUnder(root, named).filter(isYarn);
  if (found.length === 0) throw new Error(`${named} is not a .yarn file, or a folder that has one`);
  return found;
}

const trees = createFileCache<YarnFile>();

function readYarn(root: string, file: string): YarnFile {
  // `decodeText` refuses a file over the limit by its length, so a huge one need not be read.
  const isHuge = (statSync(path.join(root, file), { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES;
  return parse(file, decodeText(file, isHuge ? new Uint8Array(MAX_FILE_BYTES + 1) : readExactly(root, file)));
}

/** `parsed` holds the files read so far, so that one which serves several stages is the same tree in each. */
export function readStageFiles(
  root: string,
  { header, body }: SplitStage,
  parsed: Map<string, YarnFile>,
): StageFiles {
  const paths = new Set<string>();
  const faults: Fault[] = [];
  for (const [i, written] of [header.$yarn ?? []].flat().entries()) {
    try {
      for (const file of pathsUnder(root, body.file, written)) {
        paths.add(file);
        if (!parsed.has(file))
          parsed.set(
            file,
            trees(path.join(root, file), () => readYarn(root, file)),
          );
      }
    } catch (error) {
      faults.push(...faultsOf(error, (message) => body.faultAt(['$yarn', i], message)));
    }
  }
  return { paths: [...paths], files: [...paths].flatMap((file) => parsed.get(file) ?? []), faults };
}
