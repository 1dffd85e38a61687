// Values that an older build saved are renamed, migrated, and then written to today's flags by name.

import { latestMigration, type Migrations } from '../runtime/screen/migrations.ts';
import type { Scalar } from '../runtime/flags/declare.ts';
import type { PlacedFlag } from '../runtime/flags/layout.ts';
import { writeFlag } from '../runtime/flags/paths.ts';
import type { FlagValue, FlagView } from '../runtime/flags/view.ts';
import type { Project } from '../runtime/project/project.ts';
import { refuse } from './envelope.ts';
import { fitsFlag } from './player-record.ts';
import { renamed, type Values } from './renames.ts';

/** Runs the migrations numbered above `done`, in order, on values that have today's names. */
export function updated(project: Project, values: Values, migrations: Migrations, done: number): Values {
  const result = renamed(project, values);
  for (let number = done + 1; number <= latestMigration(migrations); number++) {
    try {
      migrations[number]?.(result);
    } catch (error) {
      refuse('stranded', `the game's migration ${number} failed on this save: ${(error as Error).message}`);
    }
  }
  return result;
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
