// A model's file, and the files that it names.

import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

export interface ModelSource {
  /** Its full path. */
  file: string;
  read(file: string): Uint8Array;
  warn(message: string): void;
}

/** Follows a path as Windows does, whatever the case of its letters. */
function followPath(folder: string, [name, ...rest]: string[]): string | undefined {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (name === undefined) return stats?.isFile() ? folder : undefined;
  if (!stats?.isDirectory()) return undefined;
  const names = ['.', '..', ...readdirSync(folder)];
  const folded = (each: string): string => each.normalize().toLowerCase();
  const found = names.includes(name) ? name : names.find((each) => folded(each) === folded(name));
  return found && followPath(path.join(folder, found), rest);
}

/**
 * Exporters often write a path that was true only on the artist's machine, such as `C:\art\maps\Skin.TGA`. So
 * ever shorter ends of it are tried from the model's folder, and then its name in `textures/`.
 */
export function findNamedFile({ file }: ModelSource, written: string): string | undefined {
  const parts = written.split(/[\\/]/).filter(Boolean);
  const candidates = [...parts.map((_, i) => parts.slice(i)), ['textures', ...parts.slice(-1)]];
  return candidates.map((each) => followPath(path.dirname(file), each)).find(Boolean);
}

/** assimp takes a byte order mark for part of the first word. */
export function withoutBom(bytes: Uint8Array): Buffer {
  const buffer = Buffer.from(bytes);
  if (/^(fffe|feff)/.test(buffer.toString('hex', 0, 2)))
    throw new Error('this is in UTF-16; save it as UTF-8');
  return buffer.toString('utf8', 0, 3) === '\uFEFF' ? buffer.subarray(3) : buffer;
}
