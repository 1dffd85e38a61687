// Values that an older build saved are renamed, migrated, and then written to today's flags by name.

import type { Scalar } from '../runtime/flags/declare.ts';
import type { PlacedFlag } from '../runtime/flags/layout.ts';
import { writeFlag } from '../runtime/flags/paths.ts';
import type { FlagValue, FlagView } from '../runtime/flags/view.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Update } from '../runtime/project/update.ts';
import { refuse } from './envelope.ts';
import { migrated } from './migrate.ts';
import { fitsFlag } from './player-record.ts';
import { isTable, renamed, updatesSince, type Values } from './renames.ts';

/** Drops the keys that the update merged into others, and starts what it added. */
function settle(values: Values, { merged = {} }: Update, added: Update['added'] = {}): void {
  for (const [name, keys] of Object.entries(merged)) {
    const table = values[name];
    if (isTable(table)) for (const key of keys) delete table[key];
  }
  for (const [name, start] of Object.entries(structuredClone(added))) {
    const value = values[name];
    values[name] = isTable(start) && isTable(value) ? { ...start, ...value } : (value ?? start);
  }
}

/**
 * Takes values through each release since their own: first its renames, then the migrations that it brought.
 * `of` is `keepMigration` for the player's record, which holds no starting values.
 */
export function updated(
  project: Project,
  saved: Values,
  from: { release: number; migration: number },
  of: 'migration' | 'keepMigration',
): Values {
  const migrations = project.game[`${of}s`];
  const updates = updatesSince(project, from.release);
  let values = structuredClone(saved);
  let number = from.migration + 1;
  for (const [at, update] of updates.entries()) {
    values = renamed(values, update);
    for (; number <= update[of]; number++) {
      try {
        if (migrations[number]) values = migrated(values, migrations[number], updates.slice(at));
      } catch (error) {
        refuse('stranded', `the game's migration ${number} failed on this save: ${(error as Error).message}`);
      }
    }
    settle(values, update, of === 'migration' ? update.added : {});
  }
  return values;
}

function shapeOf(value: FlagValue): string {
  return Array.isArray(value) ? 'list' : typeof value === 'object' ? 'table' : 'single value';
}

function writeValue(flags: FlagView, path: string, flag: PlacedFlag, value: Scalar): void {
  if (fitsFlag(flag, value)) return writeFlag(flags, path, value);
  const isLostOption = flag.options && typeof value === 'string';
  const shown = typeof value === 'number' ? value : JSON.stringify(value);
  refuse(
    'stranded',
    `the save's "${path}" is ${shown}, which ${isLostOption ? 'is no longer one of its options' : `is not a valid ${flag.type}`}`,
  );
}

function writeWhole(flags: FlagView, name: string, flag: PlacedFlag, value: FlagValue): void {
  const today = flags[name];
  if (shapeOf(value) !== shapeOf(today))
    refuse('stranded', `the save's "${name}" is a ${shapeOf(value)}, but the game's is a ${shapeOf(today)}`);
  if (typeof value !== 'object') return writeValue(flags, name, flag, value);
  for (const [key, member] of Object.entries(value))
    if (Object.hasOwn(today as object, key)) writeValue(flags, `${name}.${key}`, flag, member);
}

/** What today's game no longer has is left out; what it has gained keeps its default. */
export function writeValues(project: Project, flags: FlagView, values: Values): void {
  for (const [name, flag] of Object.entries(project.flags)) {
    try {
      if (values[name] !== undefined) writeWhole(flags, name, flag, values[name]);
    } catch (error) {
      // The player's own record has the last word on a `keep` flag, so an old value here strands nothing.
      if (!flag.keep) throw error;
    }
  }
}
