// Finds out which flags and keys a game's migrations use, by running them and watching.

import type { Migrations } from '../../runtime/screen/migrations.ts';
import { escapeRegExp } from '../project/files.ts';

export interface MigrationUse {
  /** The same migrations, which note what they touch as they run. */
  migrations: Migrations;
  /** It is read, and not written back as if it still existed. Both take `flag` or `flag.key`. */
  mayMove(path: string): boolean;
  /** It is given a value that does not depend on one it had, so it is not an old flag renamed. */
  fills(path: string): boolean;
}

/** Watches the migrations numbered above `done`. */
export function watchMigrations(migrations: Migrations, done: number): MigrationUse {
  const read = new Set<string>();
  const written = new Set<string>();

  function watched<Values extends object>(values: Values, prefix: string): Values {
    return new Proxy(values, {
      get(target, key): unknown {
        const value = Reflect.get(target, key);
        read.add(prefix + String(key));
        const isTable = !prefix && value?.constructor === Object;
        return isTable ? watched(value, `${String(key)}.`) : value;
      },
      set(target, key, value): boolean {
        if (value !== undefined) written.add(prefix + String(key));
        return Reflect.set(target, key, value?.constructor === Object ? { ...value } : value);
      },
    });
  }

  const isKept = (path: string): boolean => [...written].some((each) => `${each}.`.startsWith(`${path}.`));
  const fresh = Object.entries(migrations).filter(([number]) => Number(number) > done);
  const code = fresh.map(([, migration]) => String(migration)).join('\n');
  return {
    migrations: Object.fromEntries(
      fresh.map(([number, migration]) => [number, (flags: object) => migration(watched(flags, ''))]),
    ) as Migrations,
    // The code is searched too, since a read may be in a branch that this run did not take.
    mayMove: (path) => !isKept(path) && (read.has(path) || spelledIn(code, path.replace(/^[^.]*\./, ''))),
    fills: (path) => written.has(path) && !read.has(path),
  };
}

function spelledIn(code: string, name: string): boolean {
  return new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`).test(code);
}
