// Runs one migration. It gets the names of the release that brought it. An author who renames a flag or
// a key may or may not edit the migration to match, so the names from just before and after work in it too.

import type { Moves, Update } from '../runtime/project/update.ts';
import type { Migrations } from '../runtime/screen/migrations.ts';
import { isTable, optionSpellings, type Values, withOptions } from './renames.ts';

/** Not enumerable, so that a loop over the values meets each once, and a copy has only the real names. */
function addAliases(values: Record<string, unknown>, aliases: [name: string, alias: string][]): void {
  for (const [name, alias] of aliases) {
    if (!Object.hasOwn(values, name) || Object.hasOwn(values, alias)) continue;
    Object.defineProperty(values, alias, {
      configurable: true,
      get: () => values[name],
      set(value): void {
        values[name] = value;
      },
    });
  }
}

/** A text cannot have two spellings, so an option is renamed early if the code quotes only a later name. */
function renameQuotedOptions(values: Values, later: readonly Update[], code: string): void {
  const quotes = (name: string): boolean => [...`'"\``].some((mark) => code.includes(mark + name + mark));
  for (const [at, { options = {} }] of later.entries()) {
    for (const [flag, moves] of Object.entries(options)) {
      const early = Object.entries(moves).filter(
        ([old, name]) => !quotes(old) && optionSpellings(later.slice(at + 1), flag, name).some(quotes),
      );
      if (values[flag] !== undefined) values[flag] = withOptions(values[flag], Object.fromEntries(early));
    }
  }
}

/**
 * The first of `updates` brought the migration, and the values already have its names. Edits `values`, and
 * returns a copy without the aliases.
 */
export function migrated(values: Values, migration: Migrations[number], updates: readonly Update[]): Values {
  const [own, ...later] = updates;
  const aliasesIn = (update: Update, moves: Moves = {}): [string, string][] =>
    Object.entries(moves).map(([old, name]) => (update === own ? [name, old] : [old, name]));
  for (const update of updates) addAliases(values, aliasesIn(update, update.flags));
  renameQuotedOptions(values, later, String(migration));
  for (const update of updates) {
    for (const [name, moves] of Object.entries(update.keys ?? {})) {
      const table = values[name];
      if (isTable(table)) addAliases(table, aliasesIn(update, moves));
    }
  }
  migration(values);
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, isTable(value) ? { ...value } : value]),
  );
}
