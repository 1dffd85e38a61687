// What the editor's page and the dev server say to each other. Paths are from the project's root.

import type { Area } from '../../../runtime/math/numbers.ts';
import type { Place } from '../../../runtime/project/places.ts';
import type { Path } from '../../../runtime/stages/json.ts';
import type { Schema } from './schema.ts';
import type { Report } from '../../solve/report-format.ts';

/** Each request is a POST of JSON to this address, followed by the request's name. */
export const EDITOR_ADDRESS = '__gameflag/editor/';

export type FileKind = 'stage' | 'table' | 'script' | 'other';

export interface Outline {
  title: string;
  firstScreen: string;
  /** `stages` are names, in the game's order. `takesStages` is false for a screen with no schema. */
  screens: { name: string; stages: string[]; takesStages: boolean; playsScripts: boolean }[];
  tables: string[];
  /** Those that a screen would read, but that have no file. */
  missingTables: string[];
  /** The `.yarn` files. */
  scripts: string[];
}

/** The first picture of a sprite, as an area of an image. */
export interface Thumbnail extends Area {
  file: string;
}

/** What the Yarn of one stage can name. */
export interface Story {
  stageFile: string;
  files: string[];
  /** By title. `event` is the one that plays it. */
  nodes: Record<string, { file: string; line: number; event: string }>;
  /** By the word that starts each. */
  commands: Record<string, Schema>;
  variables: string[];
  speakers: string[];
}

/** What the project knows about one file, beyond its text. */
export interface Description {
  kind: FileKind;
  /** Where the game shows this file: the stage itself, or the first stage that uses the script or the table. */
  place?: Place;
  /** Absent for a script, and for a file that no screen reads. */
  schema?: Schema;
  /** What each `ref` may name, by `keyOfReference`. */
  names: Record<string, string[]>;
  sprites: Record<string, Thumbnail>;
  /** Their files. */
  sounds: Record<string, string>;
  story?: Story;
}

/** A file's whole text, with its BOM, before and after. Null is no file. */
export interface Change {
  file: string;
  before: string | null;
  after: string | null;
}

/** What it takes to do something. The page makes the changes, as one step that can be undone. */
export interface Plan {
  changes: Change[];
  /** What the author should know afterwards. */
  note?: string;
}

export interface Match {
  file: string;
  line: number;
  text: string;
}

/** Distances are in the map's pixels, and a position is from its top left corner. */
export type MapEdit =
  | { move: number; by: Area }
  | { copy: number; by: Area; name?: string }
  | { add: string; at: Area }
  | { rename: number; to: string }
  | { remove: number };

/** These change no file. */
export interface Plans {
  makeStage(asked: Place): Plan;
  makeTable(asked: { table: string }): Plan;
  makeScript(asked: { stageFile: string; name: string }): Plan;
  duplicateFile(asked: { file: string; name: string }): Plan;
  renameFile(asked: { file: string; name: string; redirects: boolean }): Plan;
  deleteFile(asked: { file: string }): Plan;
  /** Renames the key that ends the path: a row of a table, or one of a stage's kinds, patterns or events. */
  renameKey(asked: { file: string; path: Path; name: string }): Plan;
  editMap(asked: { file: string; edit: MapEdit }): Plan;
  /** Adds an event with a Yarn node for its script and, given an area, an object on the map. */
  addEvent(asked: {
    stageFile: string;
    name: string;
    event: object;
    script: string[];
    map?: { file: string; at: Area };
  }): Plan;
  /** Removes an event, its object, and its node if nothing else plays that. */
  removeEvent(asked: { stageFile: string; name: string; map: { file: string; id: number } }): Plan;
}

export interface Requests extends Plans {
  outline(nothing: object): Outline;
  read(asked: { file: string }): { text: string | null };
  describe(asked: { file: string }): Description;
  search(asked: { text: string }): { matches: Match[] };
  solve(nothing: object): Report;
  /** Writes all or none. It writes none if any file no longer holds its `before`, and names those files. */
  write(asked: { changes: Change[] }): { stale: string[] };
}

export type Asked<Name extends keyof Requests> = Parameters<Requests[Name]>[0];

/** Asks the dev server. Rejects with its reason if it refuses. */
export type Ask = <Name extends keyof Requests>(
  name: Name,
  asked: Asked<Name>,
) => Promise<ReturnType<Requests[Name]>>;

/** The screen and the name of a stage's file, or `_data` and the name of a table's. */
export function placeOfFile(file: string): Place | undefined {
  const [, screen, stage] = /^stages\/([^/]+)\/([^/]+)\.json$/.exec(file) ?? [];
  return stage === undefined ? undefined : { screen, stage };
}

export function kindOfFile(file: string): FileKind {
  if (/\.yarn$/i.test(file)) return 'script';
  const place = placeOfFile(file);
  return !place ? 'other' : place.screen === '_data' ? 'table' : 'stage';
}

/** Without its folder or its ending. */
export function nameOfFile(file: string): string {
  return file.replace(/^.*\/|\.[^./]*$/g, '');
}

/** The path that a file has when it is given another name. */
export function fileNamed(file: string, name: string): string {
  return file.replace(/[^/]*(?=\.[^./]*$)/, () => name);
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is free. */
export function freeName(wanted: string, taken: Iterable<string>, joiner: string = '-'): string {
  const used = new Set(taken);
  let name = wanted;
  for (let count = 2; used.has(name); count++) name = wanted + joiner + count;
  return name;
}
