// What one release changed, as tables from the names that a save had before it to those that it has after.
// The tools work these out from `released.json` and `game.ts`, and `saves/` applies them in order.

import type { Scalar } from '../flags/declare.ts';
import type { FlagValue } from '../flags/view.ts';

export type Moves = Readonly<Record<string, string>>;

/** A JSON merge patch of flags' values: `null` removes a flag or a key. */
export interface ValuePatch {
  readonly [name: string]: Scalar | Scalar[] | null | ValuePatch;
}

export interface Update {
  /** Edits since the last release count as the next one. */
  release: number;
  /** By `screen/stage`, or by `screen` for any other stage of a screen that is gone. */
  places?: Moves;
  /** By the new name of a stage or, for the labels in its code, of a screen. */
  labels?: Readonly<Record<string, Moves>>;
  events?: Readonly<Record<string, Moves>>;
  flags?: Moves;
  /** These two are by the flag's new name. */
  options?: Readonly<Record<string, Moves>>;
  keys?: Readonly<Record<string, Moves>>;
  /** Old flags, and keys as `flag.key`, whose value wins if the save also has one under the new name. */
  winners?: readonly string[];
  /** By flag: keys that were merged into another. They are dropped once the migrations have seen them. */
  merged?: Readonly<Record<string, readonly string[]>>;
  /** The starting values of new flags and keys, if a later release has a migration that may read them. */
  added?: Readonly<Record<string, FlagValue>>;
  /** In a large game: what turns this release's starting values into those of the one before. */
  formerStarts?: ValuePatch;
  /** The last of the game's `migrations` and `keepMigrations` in this release. */
  migration: number;
  keepMigration: number;
}

export function lookUp<Value>(
  table: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}
