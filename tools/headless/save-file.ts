// Saves and replays as files on disk.

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PLAY_TIME } from '../../runtime/array/cells.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Snapshot } from '../../runtime/runner/snapshot.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { MAX_FILE_BYTES } from '../../runtime/stages/limits.ts';
import { readRecord, type SaveRecord, writeRecord } from '../../saves/record.ts';

function bytesOf(full: string): Uint8Array {
  const stats = statSync(full, { throwIfNoEntry: false });
  if (!stats) throw new Error('no such file');
  // A device or a pipe has no size to check, and may never end.
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'a folder, not a file' : 'not a plain file');
  // A huge file is not read. A buffer just over the limit makes the reader refuse it in its usual words.
  return stats.size > MAX_FILE_BYTES ? new Uint8Array(MAX_FILE_BYTES + 1) : readFileSync(full);
}

/** Reads a record and hands it to `interpret`. Any refusal names the file, as it was typed. */
export function readSaveFile<Contents>(
  project: Project,
  cwd: string,
  file: string,
  interpret: (project: Project, record: SaveRecord) => Contents,
): Contents {
  try {
    return interpret(project, readRecord(project, file, bytesOf(path.resolve(cwd, file))));
  } catch (error) {
    const { message } = error as Error;
    throw new Error(message.startsWith(file) ? message : `${file}: ${message}`, { cause: error });
  }
}

function isSaveOrEmpty(full: string): boolean {
  try {
    const bytes = bytesOf(full);
    return bytes.length === 0 || Object.hasOwn(parseJson(full, bytes).value as object, 'gameflag');
  } catch {
    return false;
  }
}

/** Refuses a `--save` path that holds anything but a save, so that a mistyped name cannot overwrite a stage. */
export function refuseToReplace(cwd: string, file: string): void {
  const full = path.resolve(cwd, file);
  if (existsSync(full) && statSync(full).isDirectory())
    throw new Error(`--save takes a file, and "${file}" is a folder`);
  if (existsSync(full) && statSync(full).isFile() && !isSaveOrEmpty(full))
    throw new Error(`--save would overwrite ${file}, which is not a save file; name another`);
}

export function writeSaveFile(project: Project, full: string, snapshot: Snapshot, place: string): void {
  const playTime = snapshot.gameflag[PLAY_TIME] + (snapshot.replay?.ticks ?? 0);
  mkdirSync(path.dirname(full), { recursive: true });
  writeFileSync(full, writeRecord(project, snapshot, { place, playTime, savedAt: Date.now() }));
}
