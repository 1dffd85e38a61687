// What every save file has around its contents: the format's version, the game's id, and a checksum.

import type { $ZodType, output } from 'zod/v4/core';
import { hashText } from '../runtime/array/ids.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Refusal } from '../runtime/runner/save-store.ts';
import { faultsOf } from '../runtime/faults/fault.ts';
import { type JsonFile, readJson } from '../runtime/stages/json.ts';
import { validate } from '../runtime/stages/validate.ts';
import type { Wording } from '../runtime/stages/wording.ts';

/** A game on an engine that knows only the first refuses the second as newer, and so never saves over it. */
export const FORMAT = { whole: 1, abridged: 1.1 } as const;

export function refuse(kind: Refusal['kind'], message: string): never {
  throw Object.assign(new Error(message), { kind });
}

/** JSON in the one spelling of RFC 8785. Written out, since an object would put keys like "12" first. */
export function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .toSorted(([a], [b]) => (a < b ? -1 : 1));
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`).join()}}`;
}

/** Of the values and not of the text, so that an editor may re-save the file in any style. */
export function checksumOf(contents: object): string {
  return (hashText(canonical(contents)) >>> 0).toString(16).padStart(8, '0');
}

export function seal(project: Project, contents: object): string {
  const sealed = { format: FORMAT.whole, game: project.game.id, ...contents };
  return JSON.stringify({ ...sealed, checksum: checksumOf(sealed) });
}

function damagedAt({ file, line, column, message }: ReturnType<JsonFile['faultAt']>): never {
  refuse('damaged', `${file}:${line}:${column}: ${message}`);
}

/** Parses a file, and refuses it unless it is an unaltered save of this game in a format that we know. */
export function unseal(project: Project, file: string, bytes: Uint8Array, wording: Wording): JsonFile {
  let json: JsonFile;
  try {
    json = readJson(file, bytes, wording);
  } catch (error) {
    damagedAt(faultsOf(error, (message) => ({ file, line: 1, column: 1, message }))[0]);
  }
  json.faults.forEach(damagedAt);
  const { checksum, ...sealed } = Object(json.value) as Record<string, unknown>;
  const { format, game } = sealed;
  if (typeof format !== 'number' || typeof game !== 'string')
    refuse('damaged', `${file} is not a save file: it has no "format" and "game"`);
  // Asked first, since a later format may work out its checksum in another way.
  if (format > FORMAT.abridged)
    refuse('newer', `${file} is in a newer save format (${format}); update the game to open it`);
  if (game !== project.game.id && checksum === checksumOf(sealed))
    refuse('foreign', `${file} belongs to another game, ${JSON.stringify(game.slice(0, 60))}`);
  if (checksum !== checksumOf(sealed)) {
    const hint = game === project.game.id ? '' : ', or belongs to another game';
    refuse('damaged', `${file} is damaged or has been edited${hint}: its checksum does not match`);
  }
  return json;
}

export function contentsOf<Schema extends $ZodType>(json: JsonFile, schema: Schema): output<Schema> {
  const { data, faults } = validate(json, schema);
  faults.forEach(damagedAt);
  return data;
}
