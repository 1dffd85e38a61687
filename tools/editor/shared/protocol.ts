// What the editor's page and the dev server say to each other. Paths are from the project's root.

import type { Asset } from '../../../runtime/assets/asset.ts';
import type { Schema } from './schema.ts';

/** Each request is a POST of JSON to this address, followed by the request's name. */
export const EDITOR_ADDRESS = '__gameflag/editor/';

export type FileKind = 'stage' | 'table' | 'script' | 'map';

export interface Outline {
  title: string;
  /** `stages` are names, in the game's order. `takesStages` is false for a screen with no schema. */
  screens: { name: string; stages: string[]; takesStages: boolean }[];
  tables: string[];
  /** The `.yarn` files. */
  scripts: string[];
}

/** What the project knows about one file, beyond its text. */
export interface Description {
  kind: FileKind;
  /** Where the game shows this file: the stage itself, or the first stage that uses the script. */
  place?: { screen: string; stage: string };
  /** Absent for a script, and for a file that no screen reads. */
  schema?: Schema;
  /** The sprites and sounds that the file may name, with paths from the project's root. */
  assets: Record<string, Exclude<Asset, string>>;
}

/** A file's whole text, with its BOM, before and after. Null is no file. */
export interface Change {
  file: string;
  before: string | null;
  after: string | null;
}

export interface Requests {
  outline(nothing: object): Outline;
  read(asked: { file: string }): { text: string | null };
  describe(asked: { file: string }): Description;
  /** Writes all or none. It is refused if any file no longer holds its `before`. */
  write(asked: { changes: Change[] }): object;
}
